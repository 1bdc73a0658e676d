"""The game process: it joins a table to its files, its socket and the shared prompt."""
