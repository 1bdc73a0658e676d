"""Builds what one seat, or a spectator, may know. Nothing is copied and then redacted."""
