#!/usr/bin/env bash
# Fails if the libraries' public API breaks that of a commit: api_breaks.sh COMMIT
set -euo pipefail
cd "$(dirname "$0")/../../.."

swift package diagnose-api-breaking-changes "${1:?name the commit of a release that has the libraries}" \
    --products FrontdeskClient --products FrontdeskTesting
