#!/usr/bin/env bash
# Sets up if need be, and runs the tests. It takes the arguments of pytest.
set -eu

# shellcheck source=setup.sh
. "$(dirname -- "$0")/setup.sh"
set_up dev
cd "$root"
exec "$venv/bin/python" -m pytest -n auto --dist worksteal ${1+"$@"}
