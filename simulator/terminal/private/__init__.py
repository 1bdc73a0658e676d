"""A seat's private log: pages of text that `tail -f` shows well, and that the hand terminal reads back."""
