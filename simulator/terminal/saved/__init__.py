"""Games on disk: listing them, going on with one, and copying one. See docs/saved-games.md."""
