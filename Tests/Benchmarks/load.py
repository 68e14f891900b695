"""One round of load from wrk, with its replies checked."""

import json
import os
import signal
import subprocess
from collections.abc import Callable
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from harness import call

CONNECTIONS = 64
SCRIPT = Path(__file__).with_name("load.lua")


@dataclass(frozen=True)
class Work:
    """A request, and what its reply must be. With `among`, the path is a format for a number below that."""

    path: str
    is_right: Callable[[object], bool]
    body: dict | None = None
    status: int = 200
    among: int | None = None

    def sample(self, server):
        """Checks one reply in full, and returns its size on the wire."""
        path = self.path % (self.among - 1) if self.among else self.path
        method = "POST" if self.body else "GET"
        reply = call(server.port, method, path, self.body, {"Content-Type": "application/json"})
        is_right = reply.status == self.status and self.is_right(reply.json)
        assert is_right, f"wrong reply to {method} {path}: {reply.status} {reply.body[:500]}"
        return len("HTTP/1.1 200 OK\r\n") + len(str(reply.headers)) + len(reply.body)

    @property
    def script_arguments(self):
        if self.body:
            return [self.path, "post", json.dumps(self.body)]
        return [self.path, "random", str(self.among)] if self.among else [self.path]


@dataclass(frozen=True)
class Round:
    per_second: float
    p99_ms: float
    cpu_us: float


def measure(server, work, seconds):
    size = work.sample(server)
    cpu_before = cpu_seconds(server)
    with wrk(server, work, seconds) as process:
        totals = read_totals(process, work, size)
    cpu = cpu_seconds(server) - cpu_before
    work.sample(server)
    replies = totals["replies"]
    return Round(replies / totals["microseconds"] * 1e6, totals["p99"] / 1e3, cpu / replies * 1e6)


@contextmanager
def background(server, work):
    """Keeps up a second load, checked like the first, for as long as the block runs."""
    size = work.sample(server)
    with wrk(server, work, seconds=3600) as process:
        try:
            yield
        finally:
            process.send_signal(signal.SIGINT)
        read_totals(process, work, size)


def wrk(server, work, seconds):
    options = ["-t1", f"-c{CONNECTIONS}", f"-d{seconds}s", "--timeout=30s", "-s", SCRIPT]
    command = ["wrk", *options, f"http://127.0.0.1:{server.port}", "--", *work.script_arguments]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


def read_totals(process, work, size):
    """Refuses a round with any failed reply, or whose replies were not the size of the checked one."""
    output, _ = process.communicate()
    assert process.returncode == 0, f"wrk failed on {work.path}"
    totals = json.loads(output.splitlines()[-1])
    replies = totals["replies"]
    assert replies and not totals["badStatuses"] and not totals["socketErrors"], f"{work.path}: {totals}"
    # Rows differ a little, and each connection may end in the middle of a reply.
    is_expected_size = 0.9 * size * replies <= totals["bytes"] <= 1.1 * size * (replies + CONNECTIONS)
    assert is_expected_size, f"{work.path}: expected replies of {size} bytes: {totals}"
    return totals


def cpu_seconds(server):
    fields = Path(f"/proc/{server.process.pid}/stat").read_text().rpartition(")")[2].split()
    user, system = int(fields[11]), int(fields[12])
    return (user + system) / os.sysconf("SC_CLK_TCK")
