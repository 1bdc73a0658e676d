"""`mtgsim replay`: a saved game on the board's screen. See docs/saved-games.md."""
