"""One player's terminal. It knows the game only through that seat's log, the public feed and the socket."""
