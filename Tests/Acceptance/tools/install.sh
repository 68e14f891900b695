#!/usr/bin/env bash
# Installs the last commit outside the checkout, and runs the README's tour against what was installed.
# Each way is a release build from nothing.
#
# Usage: install.sh [archive] [git]    (both by default; the archive needs libpq-dev)
set -euo pipefail

root=$(cd "$(dirname "$0")/../../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

from_archive() {
    local prefix=$1 archive
    archive=$("$root/Docker/release.sh" "$scratch/download")
    (cd "$scratch/download" && sha256sum --check "$archive.sha256")
    tar -xzf "$archive" -C "$prefix" --strip-components=1
    echo "$(basename "$archive"): $(stat --format %s "$archive") bytes"
    # This machine has a toolchain, which would hide a need for its libraries from the tour.
    if [[ $(ldd "$prefix/frontdesk") == *libswift* ]]; then
        echo "the archive's binary needs the Swift runtime" >&2
        exit 1
    fi
}

from_git() {
    local prefix=$1
    git clone --quiet "file://$root" "$scratch/clone"
    swift build --package-path "$scratch/clone" -c release --product frontdesk
    install "$scratch/clone/.build/release/frontdesk" "$prefix"
    # The binary must need nothing that was left beside it.
    rm -rf "$scratch/clone"
}

(($#)) || set -- archive git
for way in "$@"; do
    prefix=$scratch/$way
    mkdir "$prefix"
    case $way in
    archive) from_archive "$prefix" ;;
    git) from_git "$prefix" ;;
    *) echo "usage: install.sh [archive] [git]" >&2 && exit 2 ;;
    esac
    BINARY=$prefix/frontdesk "$root/Tests/Acceptance/run.py" api/readme_tour
done
