"""A look at a process while it is under a row's load."""

import signal
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def watch(recording: Path, core: int) -> Iterator[None]:
    """Runs perf on a core during the block. Following a process would make its switches look costly."""
    with subprocess.Popen(["perf", "record", "-g", "-o", recording, "-C", str(core)]) as perf:
        try:
            yield
        finally:
            perf.send_signal(signal.SIGINT)
    assert perf.returncode in (0, -signal.SIGINT), "perf failed"
