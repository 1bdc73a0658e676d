"""Batches of games between bots."""
