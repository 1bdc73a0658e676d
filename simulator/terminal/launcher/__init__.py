"""Opening the terminals around a game process: as desktop windows, in tmux, or by leaving it to the user."""
