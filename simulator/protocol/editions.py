"""Editions of what the engine decides for a player. A journal doesn't list those decisions, so it keeps its own."""

PAYER = 2
"""Of automatic payment."""
