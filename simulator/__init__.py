"""Magic: The Gathering with enforced rules. docs/api.md describes the public names."""
