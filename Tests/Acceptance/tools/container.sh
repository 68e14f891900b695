#!/usr/bin/env bash
# Builds Docker/Dockerfile from the last commit with no container engine, and checks the image.
# Needs root, swift, buildah, debootstrap, iproute2, jq and curl. Container.md says what it leaves out.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
debian=localhost/frontdesk-stand-in-debian
swift=localhost/frontdesk-stand-in-swift
export IMAGE=localhost/frontdesk-acceptance-$$ BUILDAH_ISOLATION=chroot
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"; buildah rmi --force "$IMAGE" >/dev/null 2>&1 || true' EXIT

"$here/container/stand_ins.sh" "$debian" "$swift"

toolchain=$(dirname "$(swift -print-target-info | jq -r .paths.runtimeResourcePath)")/..
git -C "$here/../../.." archive HEAD | tar -x -C "$scratch"
# The default format, OCI, has no HEALTHCHECK.
buildah build --format docker --pull-never --no-cache --force-rm --volume "$(realpath "$toolchain"):/toolchain:ro" \
    --build-arg BUILD_IMAGE="$swift" --build-arg RUNTIME_IMAGE="$debian" \
    --ignorefile "$scratch/Docker/Dockerfile.dockerignore" --file "$scratch/Docker/Dockerfile" \
    --tag "$IMAGE" "$scratch"

# The image listens on all interfaces, so it gets a network that has only loopback. The process
# namespace ends any container that a failed check leaves running.
unshare --net --pid --mount-proc --kill-child "$here/container/checks.sh"

echo "image: $(buildah images --format '{{.Size}}' "$IMAGE"), on a base of $(buildah images --format '{{.Size}}' "$debian")"
