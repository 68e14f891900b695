#!/usr/bin/env bash
# Builds the last commit into a release archive for this Linux, and prints the archive's path.
#
# Usage: Docker/release.sh [FOLDER]    (.build/archives by default; needs libpq-dev)
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
output=${1:-$root/.build/archives}
mkdir -p "$output"
output=$(cd "$output" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# A clean copy, so that nothing uncommitted or left from an earlier build is released.
git -C "$root" archive --prefix=source/ HEAD | tar -x -C "$scratch"
cd "$scratch/source"
swift build -c release --traits Postgres --static-swift-stdlib --product frontdesk >&2

version=$(.build/release/frontdesk --version)
name=frontdesk-${version##* }-linux-$(uname -m)
mkdir -p "$scratch/$name/Sources/frontdesk"
strip -o "$scratch/$name/frontdesk" .build/release/frontdesk
cp README.md openapi.yaml "$scratch/$name"
# The manual keeps its path, which the README's links name.
cp -R Sources/frontdesk/Documentation.docc "$scratch/$name/Sources/frontdesk"

cd "$output"
tar -czf "$name.tar.gz" --owner=0 --group=0 --numeric-owner --sort=name -C "$scratch" "$name"
sha256sum "$name.tar.gz" >"$name.tar.gz.sha256"
echo "$output/$name.tar.gz"
