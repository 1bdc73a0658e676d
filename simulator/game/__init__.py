"""One game of Magic, as programs drive it."""
