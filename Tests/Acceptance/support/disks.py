"""A small tmpfs, and a way to fill it. Mounting it takes root."""

import contextlib
import os
import subprocess

from support.stores import scratch_folder


@contextlib.contextmanager
def small_disk():
    with scratch_folder() as folder:
        subprocess.run(["mount", "-t", "tmpfs", "-o", "size=16m", "tmpfs", folder], check=True)
        try:
            yield folder
        finally:
            subprocess.run(["umount", folder], check=True)


def fill(disk, leaving):
    """Returns the file that takes up the room."""
    room, ballast = os.statvfs(disk), disk / "ballast"
    ballast.write_bytes(bytes(room.f_bavail * room.f_frsize - leaving))
    return ballast
