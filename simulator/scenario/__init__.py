"""Scripted games: a board, a script, and what must then be true."""
