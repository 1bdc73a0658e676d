"""What `sim`, `gauntlet` and `compare` share."""
