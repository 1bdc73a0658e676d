#!/usr/bin/env bash
# Sets up if need be, and opens a game's terminals. It takes the arguments of `mtgsim launch`.
set -eu

# shellcheck source=setup.sh
. "$(dirname -- "$0")/setup.sh"
set_up ''
exec "$venv/bin/python" -P -m simulator launch ${1+"$@"}
