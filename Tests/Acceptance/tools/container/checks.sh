#!/usr/bin/env bash
# Checks $IMAGE. container.sh runs this in namespaces of its own, where every port is free.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
ip link set lo up
volume=$(mktemp -d)
trap 'rm -rf "$volume"' EXIT
cd "$volume"
container=$(buildah from --pull-never "$IMAGE")
mapfile -t healthcheck < <(buildah inspect --type image "$IMAGE" | jq -r '.Docker.config.Healthcheck.Test[1:][]')

check() {
    local what=$1
    shift
    "$@" || { echo "FAIL $what" && exit 1; }
    echo "ok   $what"
}
inside() { buildah run "$container" -- sh -c "$1"; }
is_healthy() { buildah run --env PORT=9000 "$container" -- "${healthcheck[@]}"; }
is_unhealthy() { ! is_healthy 2>/dev/null; }

# A server bound to loopback would not answer at this second address.
answers() {
    local status=$1 path=$2
    shift 2
    [[ $(curl --silent --retry 20 --retry-delay 1 --retry-connrefused --output /dev/null \
        --write-out '%{http_code}' "$@" "http://127.0.0.2:9000$path") == "$status" ]]
}

refuses_with() {
    local text=$1 output
    shift
    ! output=$(timeout 30 "$here/run.sh" "$@" 2>&1) && grep --ignore-case --quiet -- "$text" <<<"$output"
}

check "the user is not root" inside 'id -u | grep -qvx 0'
check "it starts in /data, and can write there" inside 'pwd | grep -qx /data && touch probe'
check "it has CA certificates" inside 'test -s /etc/ssl/certs/ca-certificates.crt'
check "it has no compiler" inside '! { command -v swift || command -v cc || command -v clang; }'

check "it tries to reach PostgreSQL" refuses_with "connection refused" --no-auth --store postgres://127.0.0.1/none

PORT=9000 "$here/run.sh" >first-start.log 2>&1 &
server=$!
check "with no token it starts locked" answers 401 /todos
kill -TERM "$server"
wait "$server"
check "it prints the set-up link" grep --quiet '#setup=' first-start.log

PORT=9000 FRONTDESK_TOKEN=secret "$here/run.sh" &
server=$!
check "it listens on PORT, on all interfaces" answers 200 /health
check "it refuses a request without the token" answers 401 /todos
check "it accepts the token" answers 200 /todos --header "Authorization: Bearer secret"
check "the health check passes" is_healthy
check "the store is on the volume" test -s frontdesk.db
kill -TERM "$server"
check "SIGTERM ends it with status 0" wait "$server"
check "the health check then fails" is_unhealthy

FRONTDESK_NO_AUTH=true BINARY=$here/run.sh "$here/../../run.py" api/readme_tour
inside 'stat --format "binary: %s bytes" /usr/local/bin/frontdesk'
