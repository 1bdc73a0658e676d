"""The journal: a game on disk, from which it can be resumed, shown and forked. See docs/saved-games.md."""
