"""Read-only questions about a game, now or at any earlier time."""
