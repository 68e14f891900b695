"""The binary of the last release, which later builds are held to."""

import functools
import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

from support.harness import QUICK_BUILD, ROOT
from support.stores import everything, scratch_folder

COMMIT = "848b866f163ba959311617c40147a31e77b10866"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "frontdesk-tools"


@functools.cache
def released_binary(configuration: str = "debug") -> Path:
    """Builds it once for each toolchain, whose libraries it links. Only a benchmark needs it optimised."""
    toolchain = subprocess.run(["swift", "--version"], capture_output=True, check=True).stdout
    binary = CACHE / f"{configuration}-{COMMIT[:7]}-{hashlib.sha256(toolchain).hexdigest()[:8]}" / "frontdesk"
    if not binary.exists():
        build(binary, configuration)
    return binary


def build(binary: Path, configuration: str) -> None:
    sources = subprocess.check_output(["git", "-C", ROOT, "archive", COMMIT])
    with scratch_folder() as folder:
        subprocess.run(["tar", "-x"], input=sources, cwd=folder, check=True)
        command = f"swift build -c {configuration} --traits Postgres --product frontdesk"
        options = QUICK_BUILD if configuration == "debug" else []
        subprocess.run([*command.split(), *options], cwd=folder, stdout=sys.stderr, check=True)
        binary.parent.mkdir(parents=True, exist_ok=True)
        built = folder / ".build" / configuration / "frontdesk"
        # Under another name first, so that half a copy never passes for the binary.
        shutil.copy(built, binary.with_suffix(".partial")).replace(binary)


def assert_shows(desk, released):
    """`released` is `everything` that the release showed. Rows may have gained fields since."""
    shown = everything(desk)
    assert shown.keys() == released.keys()
    for path, rows in released.items():
        for old, new in zip(rows, shown[path], strict=True):
            assert old.items() <= new.items(), f"{path}: {old} became {new}"
