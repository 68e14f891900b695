#!/usr/bin/env bash
# Makes local stand-ins for the Dockerfile's two base images, so that it builds with no image registry.
# They stay in buildah's storage; `buildah rmi` them to start afresh.
#
# Usage: stand_ins.sh DEBIAN_NAME SWIFT_NAME    (as root)
# The Swift image holds no toolchain: mount one at /toolchain.
set -euo pipefail
export BUILDAH_ISOLATION=chroot
debian=$1 swift=$2

exists() { buildah inspect --type image "$1" >/dev/null 2>&1; }

make_debian() {
    local container files
    container=$(buildah from scratch)
    files=$(buildah mount "$container")
    debootstrap --variant=minbase bookworm "$files"
    # Drop what the slim image drops, so that the measured size is near the real one.
    rm -rf "$files"/usr/share/{doc,info,locale,man}/* "$files"/var/{cache/apt,lib/apt/lists}/*
    printf 'path-exclude /usr/share/%s/*\n' doc info locale man >"$files/etc/dpkg/dpkg.cfg.d/slim"
    cat >"$files/etc/apt/apt.conf.d/slim" <<'END'
Dir::Cache::pkgcache "";
Dir::Cache::srcpkgcache "";
DPkg::Post-Invoke { "rm -f /var/cache/apt/archives/*.deb"; };
END
    buildah config --env PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin "$container"
    buildah commit --rm "$container" "$debian"
}

# The packages are those of swift:6.3-bookworm, less the ones that only its debugger uses.
make_swift() {
    local container
    container=$(buildah from --pull-never "$debian")
    buildah run "$container" -- sh -c 'apt-get update && apt-get install --yes --no-install-recommends \
        binutils gcc git libc6-dev libcurl4-openssl-dev libicu-dev libncurses-dev libsqlite3-dev \
        libstdc++-12-dev libxml2-dev pkg-config tzdata uuid-dev && rm -rf /var/lib/apt/lists/*'
    buildah config --env PATH=/toolchain/bin:/usr/sbin:/usr/bin:/sbin:/bin "$container"
    buildah commit --rm "$container" "$swift"
}

exists "$debian" || make_debian
exists "$swift" || make_swift
