# shellcheck shell=bash
# Sourced by the other scripts. `set_up [EXTRA]` makes .venv and installs the project in it, when that is needed.
# It must run under the bash 3.2 of macOS.

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd)
venv=$root/.venv

fail() {
    printf 'mtgsim: %s\n' "$1" >&2
    exit 2
}

is_new_enough() {
    "$1" -c 'import sys; sys.exit(sys.version_info < (3, 11))' >/dev/null 2>&1
}

make_venv() {
    local python found=''
    for python in ${PYTHON:+"$PYTHON"} python3 python3.14 python3.13 python3.12 python3.11 python \
        /opt/homebrew/bin/python3 /usr/local/bin/python3; do
        is_new_enough "$python" || continue
        found=$python
        echo "Making a Python environment in $venv" >&2
        "$python" -m venv --clear "$venv" >&2 && return
    done
    if [ -n "$found" ]; then
        fail "$found could not make an environment. On Debian or Ubuntu: sudo apt install python3-venv"
    fi
    fail "Python 3.11 or newer is needed, and none was found. Install it (python.org, 'brew install python',
or your system's packages), or name it: PYTHON=/path/to/python $0"
}

# What an installation depends on. The folder counts, because an environment can't be moved.
fingerprint() {
    printf '%s\n' "$root"
    cat "$root/pyproject.toml"
}

is_installed() {
    [ -f "$1" ] && [ "$(fingerprint)" = "$(cat "$1")" ]
}

set_up() {
    local extra=${1:-}
    local stamp=$venv/installed${extra:+-$extra}
    if ! is_new_enough "$venv/bin/python"; then
        make_venv
    fi
    is_installed "$stamp" && return
    "$venv/bin/python" -m pip --version >/dev/null 2>&1 || "$venv/bin/python" -m ensurepip >/dev/null 2>&1 || make_venv
    echo "Installing mtgsim and the packages it needs. This happens once." >&2
    (cd "$root" && "$venv/bin/python" -m pip install --quiet --disable-pip-version-check \
        --editable ".${extra:+[$extra]}" >&2) || fail "the installation failed; pip's message is above"
    # An editable install compiles nothing, and four terminals are about to start at once.
    "$venv/bin/python" -m compileall -q "$root/simulator" >&2 || true
    fingerprint >"$stamp"
    fingerprint >"$venv/installed"
}
