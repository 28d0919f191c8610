#!/bin/sh
# Usage: create-venv.sh DIRECTORY VERSION [INTERPRETER]
#
# Create a virtual environment on Python VERSION, such as 3.14, unless DIRECTORY already is one.
# Use INTERPRETER if it is given. Otherwise find an installed Python, or download one with uv.
set -eu
directory=$1 version=$2 interpreter=${3:-}

fail() {
    echo "$1" >&2
    exit 1
}

has_version() {
    [ "$("$1" -Ic 'import sys; print("%d.%d" % sys.version_info[:2])' 2>/dev/null)" = "$version" ]
}

find_python() {
    for candidate in "python$version" python3 "${PYENV_ROOT:-${HOME:-}/.pyenv}/versions/$version"*/bin/python; do
        if has_version "$candidate"; then
            echo "$candidate"
            return 0
        fi
    done
    return 1
}

# A subshell, outside the checkout: there .python-version would break pyenv's python3 shim.
download_python() (
    cd /
    if ! uv=$(command -v uv); then
        temporary_directory=$(mktemp -d) || exit
        trap 'rm -rf "$temporary_directory"' EXIT
        python3 -m venv "$temporary_directory" >&2 || exit
        "$temporary_directory/bin/python" -m pip install --only-binary :all: uv >&2 || exit
        uv=$temporary_directory/bin/uv
    fi
    "$uv" python find --system "$version" ||
        { "$uv" python install --no-bin "$version" >&2 && "$uv" python find --system "$version"; }
)

if has_version "$directory/bin/python" && [ -x "$directory/bin/pip" ]; then
    exit 0
fi
if [ -e "$directory" ] && [ ! -f "$directory/pyvenv.cfg" ] && [ -n "$(ls -A "$directory")" ]; then
    fail "$directory is not a virtual environment. Move it, or name another with: make VENV=DIRECTORY"
fi
if [ -n "$interpreter" ]; then
    has_version "$interpreter" ||
        fail "PYTHON=$interpreter is not Python $version. Name one that is, or leave PYTHON unset."
else
    interpreter=$(find_python || download_python 2>/dev/null) ||
        fail "Python $version was not found and could not be downloaded. Install it (uv python install $version, or pyenv install $version), or name it with: make PYTHON=/path/to/python$version"
fi
"$interpreter" -m venv --clear "$directory" >/dev/null ||
    fail "$interpreter could not create $directory. On Debian or Ubuntu, run: sudo apt-get install python$version-venv"
