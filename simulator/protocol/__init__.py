"""Views, decisions and answers as plain data. `msgspec.json` reads and writes all of them."""
