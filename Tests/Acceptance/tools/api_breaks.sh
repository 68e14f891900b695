#!/usr/bin/env bash
# Fails if the libraries' public API breaks that of a release in a way that Upgrading.md does not list. To list a
# break, write the symbol's name there in backticks, as this script prints it.
#
# It reads the modules that `swift build` has made in .build/debug, or in $BUILD, and builds nothing.
#
# Usage: api_breaks.sh            compares with each release's api.txt in Tests/ReleaseTests/Fixtures
#        api_breaks.sh --print    prints the API, for a new release's api.txt
set -euo pipefail
cd "$(dirname "$0")/../../.."
export LC_ALL=C
build=${BUILD:-.build/debug}
upgrading=Sources/frontdesk/Documentation.docc/Upgrading.md
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

print_api() {
    local options=(-I "$build/Modules" -target "$(swift -print-target-info | jq -r .target.triple)")
    for shim in Sources/CShims/*; do options+=(-I "$shim"); done
    for map in "$build"/C*.build/module.modulemap; do options+=(-Xcc "-fmodule-map-file=$map"); done
    for library in FrontdeskClient FrontdeskTesting; do
        swift-symbolgraph-extract -module-name "$library" -skip-synthesized-members -output-dir "$scratch" "${options[@]}"
    done
    jq --slurp --raw-output --from-file Tests/Acceptance/tools/api.jq "$scratch"/*.symbols.json | sort -u
}

if [ "${1:-}" = --print ]; then
    print_api
    exit
fi

print_api >"$scratch/api.txt"
status=0
for released in Tests/ReleaseTests/Fixtures/*/api.txt; do
    comm -23 "$released" "$scratch/api.txt" >"$scratch/broken.txt"
    while IFS=$'\t' read -r symbol promise; do
        if ! grep -qF "\`$symbol\`" "$upgrading"; then
            echo "Upgrading.md does not list \`$symbol\`, which no longer keeps this: $promise"
            status=1
        fi
    done <"$scratch/broken.txt"
    echo "$released: $(wc -l <"$released") promises, $(wc -l <"$scratch/broken.txt") broken"
done
exit "$status"
