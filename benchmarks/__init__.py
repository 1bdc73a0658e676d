"""Long runs and measurements. docs/performance.md says how to run them, and what they showed."""
