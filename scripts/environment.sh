# Sourced by ./start and scripts/test.

# prepare_environment CHECKOUT FOLDER LOCK, with the first Python that is new enough
prepare_environment() {
    for python in "$1/$2/bin/python" python3 python3.13 python3.12 python3.11 python3.14 python; do
        if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            "$python" "$1/scripts/environment.py" "$1/$2" "$1/$3"
            return
        fi
    done
    echo "handfoot needs Python 3.11 or newer. Install it from python.org, then try again." >&2
    return 2
}
