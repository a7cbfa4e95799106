# Sourced by ./start and the scripts beside it.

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

has() { command -v "$1" >/dev/null 2>&1; }

apt_install() {
    has apt-get || return 1
    sudo=
    if [ "$(id -u)" != 0 ]; then
        has sudo || return 1
        sudo=sudo
    fi
    echo "Installing $*"
    $sudo apt-get update -qq || true # one unreachable source must not stop the rest
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@" >/dev/null
}
