"""The components of a game of Magic, and the records of what happened in it."""
