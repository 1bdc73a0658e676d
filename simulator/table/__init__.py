"""A game as people play it: typed lines, pace, take-backs and what each screen is sent."""
