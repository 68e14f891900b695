"""The binary of the last release, which this build is compared with."""

import functools
import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

from support.harness import ROOT
from support.stores import scratch_folder, succeed

VERSION, COMMIT = "0.2.0", "34f3bb3b0c24bd7c119759ea9d396e5b1cabfb91"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "frontdesk-tools"


@functools.cache
def released_binary() -> Path:
    """$RELEASED_BINARY, which must be optimised and have PostgreSQL, or else a build from the history."""
    given = os.environ.get("RELEASED_BINARY")
    binary = Path(given).resolve() if given else cached_build()
    assert VERSION in succeed("--version", binary=binary).decode(), f"{binary} is not {VERSION}"
    return binary


def cached_build() -> Path:
    """Builds it once for each toolchain, whose libraries it links."""
    toolchain = subprocess.run(["swift", "--version"], capture_output=True, check=True).stdout
    binary = CACHE / f"release-{COMMIT[:7]}-{hashlib.sha256(toolchain).hexdigest()[:8]}" / "frontdesk"
    if not binary.exists():
        build(binary)
    return binary


def build(binary: Path) -> None:
    sources = subprocess.check_output(["git", "-C", ROOT, "archive", COMMIT])
    with scratch_folder() as folder:
        subprocess.run(["tar", "-x"], input=sources, cwd=folder, check=True)
        command = "swift build -c release --traits Postgres --product frontdesk"
        subprocess.run(command.split(), cwd=folder, stdout=sys.stderr, check=True)
        binary.parent.mkdir(parents=True, exist_ok=True)
        # Under another name first, so that half a copy never passes for the binary.
        shutil.copy(folder / ".build/release/frontdesk", binary.with_suffix(".partial")).replace(binary)
