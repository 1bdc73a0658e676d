"""Typed lines, for prompts and scenarios alike: what they say, and the answers that they stand for."""
