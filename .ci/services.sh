# Sourced by .ci/run. Starts a throwaway PostgreSQL and Redis in $scratch, so that the run neither
# depends on a server of this machine nor touches its data.

free_port() {
    .venv/bin/python -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])'
}

# PostgreSQL refuses to run as root.
as_postgres() {
    if [ "$(id -u)" = 0 ]; then (cd / && runuser -u postgres -- "$@"); else "$@"; fi
}

start_services() {
    if ! command -v redis-server >/dev/null || ! compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null; then
        apt-get update -qq
        DEBIAN_FRONTEND=noninteractive apt-get install -qq -y postgresql redis-server >/dev/null
    fi
    postgres_bin=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)
    local port

    port=$(free_port)
    chmod 755 "$scratch"
    mkdir "$scratch/postgres"
    [ "$(id -u)" != 0 ] || chown postgres "$scratch/postgres"
    as_postgres "$postgres_bin/initdb" --pgdata "$scratch/postgres" --username postgres \
        --auth trust --encoding UTF8 --locale C.UTF-8 --no-sync >/dev/null
    as_postgres "$postgres_bin/pg_ctl" start --pgdata "$scratch/postgres" --silent \
        --log "$scratch/postgres/log" -o "-h 127.0.0.1 -p $port -k '' -c fsync=off"
    postgres_url="postgres://postgres@127.0.0.1:$port/postgres"

    port=$(free_port)
    redis-server --bind 127.0.0.1 --port "$port" --save '' --dir "$scratch" >"$scratch/redis.log" &
    redis_pid=$!
    redis_url="redis://127.0.0.1:$port/0"
    for _ in $(seq 100); do
        redis-cli -p "$port" ping >/dev/null 2>&1 && return
        sleep 0.1
    done
    cat "$scratch/redis.log"
    return 1
}

stop_services() {
    [ -z "${redis_pid:-}" ] || kill "$redis_pid"
    [ ! -e "$scratch/postgres/postmaster.pid" ] ||
        as_postgres "$postgres_bin/pg_ctl" stop --pgdata "$scratch/postgres" --silent --mode immediate
}
