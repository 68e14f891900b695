"""A look at a process while it is under a row's load."""

import signal
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def watch(recording: Path | None, pid: int) -> Iterator[None]:
    """Prints the pid, for any other tool, and with a `recording` runs perf for as long as the block."""
    print(f"pid {pid}", flush=True)
    if not recording:
        yield
        return
    # perf misses a thread that starts while it attaches, as that of an import would.
    time.sleep(0.2)
    with subprocess.Popen(["perf", "record", "-g", "-o", recording, "-p", str(pid)]) as perf:
        try:
            yield
        finally:
            perf.send_signal(signal.SIGINT)
    assert perf.returncode in (0, -signal.SIGINT), "perf failed"
