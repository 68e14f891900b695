#!/usr/bin/env bash
# Stands in for `docker run`: runs $IMAGE in a new container, with the current folder as its volume.
# Arguments replace the image's command. PORT and the FRONTDESK_ variables are passed on.
set -euo pipefail

configuration=$(buildah inspect --type image "$IMAGE" | jq .Docker.config)
mapfile -t command < <(jq -r '.Entrypoint[]' <<<"$configuration")
if (($#)); then
    command+=("$@")
else
    mapfile -t -O "${#command[@]}" command < <(jq -r '.Cmd[]' <<<"$configuration")
fi

volume=$(jq -r '.Volumes | keys[0]' <<<"$configuration")
options=(--volume "$PWD:$volume")
for name in ${PORT:+PORT} "${!FRONTDESK_@}"; do
    options+=(--env "$name=${!name}")
done
chown "$(jq -r .User <<<"$configuration")" .

container=$(buildah from --pull-never "$IMAGE")
# Unlike an engine, buildah would prefer the image's own volume to the one it is given.
buildah config --volume "$volume-" "$container"
buildah run "${options[@]}" "$container" -- "${command[@]}" &
runner=$!

# buildah answers SIGTERM by killing the container, so the signal goes to its last descendant instead.
stop() {
    local process=$runner child
    while child=$(pgrep --parent "$process"); do process=$child; done
    kill -TERM "$process"
    wait "$runner"
    exit
}
trap stop TERM
wait "$runner"
