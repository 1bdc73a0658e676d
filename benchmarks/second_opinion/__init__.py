"""Plays generated positions in this engine and in phase-python, and compares what happens."""
