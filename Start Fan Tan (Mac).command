#!/bin/sh
# Double-click to start Fan Tan.
cd "$(dirname "$0")" || exit 1

stay_open() {
    printf '\nPress Return to close this window.'
    read -r _
    exit 1
}

for python in python3 python3.14 python3.13 python3.12 python3.11 \
    /opt/homebrew/bin/python3 /usr/local/bin/python3; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        "$python" start.py "$@" || stay_open
        exit 0
    fi
done
echo "Fan Tan needs Python 3.11 or newer, and none was found."
echo "Get it from https://www.python.org/downloads/ and then double-click this file again."
stay_open
