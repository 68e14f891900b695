"""Rounds of load from wrk, with their replies checked."""

import json
import random
import re
import signal
import subprocess
import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from support.gauges import cpu_seconds
from support.harness import call

CONNECTIONS = 64
TURN = 0.2
SCRIPT = Path(__file__).with_name("load.lua")


@dataclass(frozen=True)
class Work:
    """A request, and what its reply must be.

    With `among`, the path is a format for a number below that. With `choices`, each `<choice>` in the path
    or the body becomes one of them, never the same twice running, and each `<unique>` twelve random digits.
    """

    path: str
    is_right: Callable[[object], bool]
    body: dict | None = None
    status: int = 200
    among: int | None = None
    token: str | None = None
    choices: Sequence[str] = ()

    @property
    def credentials(self):
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}

    def fill(self, text: str) -> str:
        text = re.sub("<choice>", lambda _: random.choice(self.choices), text)
        return re.sub("<unique>", lambda _: f"{random.randrange(10**12):012}", text)

    def sample(self, server):
        """Checks one reply in full, and returns its size on the wire."""
        path = self.path % (self.among - 1) if self.among else self.fill(self.path)
        body = json.loads(self.fill(json.dumps(self.body)))
        method = "POST" if body else "GET"
        reply = call(server.port, method, path, body, {"Content-Type": "application/json"} | self.credentials)
        is_right = reply.status == self.status and self.is_right(reply.json)
        is_right = is_right and all(reply.json.get(name, sent) == sent for name, sent in (body or {}).items())
        assert is_right, f"wrong reply to {method} {path}: {reply.status} {reply.body[:500]}"
        return len("HTTP/1.1 200 OK\r\n") + len(str(reply.headers)) + len(reply.body)

    def script_arguments(self) -> list[str]:
        body = json.dumps(self.body) if self.body else ""
        return [self.path, body, str(self.among or 0), str(random.getrandbits(31)), *self.choices]


@dataclass(frozen=True)
class Round:
    per_second: float
    p99_ms: float
    cpu_us: float


class Tally:
    """What wrk counted in the turns of one round."""

    def __init__(self, server, work):
        self.server, self.work = server, work
        self.size = work.sample(server)
        self.turns = []
        self.cpu = 0

    @contextmanager
    def turn(self):
        """Keeps up the load for as long as the block runs, and then until wrk's next tenth of a second."""
        options = ["-t1", f"-c{CONNECTIONS}", "-d1h", "--timeout=30s", "-s", SCRIPT]
        options += [f"--header={name}: {value}" for name, value in self.work.credentials.items()]
        url = f"http://127.0.0.1:{self.server.port}"
        command = ["wrk", *options, url, "--", *self.work.script_arguments()]
        self.cpu -= cpu_seconds(self.server)
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as wrk:
            try:
                yield
            finally:
                wrk.send_signal(signal.SIGINT)
            output, _ = wrk.communicate()
        self.cpu += cpu_seconds(self.server)
        assert wrk.returncode == 0, f"wrk failed on {self.work.path}"
        self.turns.append(json.loads(output.splitlines()[-1]))
        # This also waits out the requests that wrk left behind.
        self.work.sample(self.server)

    def run(self, seconds):
        with self.turn():
            time.sleep(seconds - 0.05)

    def finish(self):
        """Refuses a round with any failed reply, or whose replies were not the size of the checked one."""
        total = sum(map(Counter, self.turns), Counter())
        replies, context = total["replies"], f"{self.work.path}: {self.turns}"
        assert replies and not total["badStatuses"] and not total["socketErrors"], context
        # Rows differ a little, and each connection may end in the middle of a reply.
        most = replies + CONNECTIONS * len(self.turns)
        is_expected_size = 0.9 * self.size * replies <= total["bytes"] <= 1.1 * self.size * most
        assert is_expected_size, f"expected replies of {self.size} bytes from {context}"
        p99 = max(turn["p99"] for turn in self.turns)
        cpu, self.cpu, self.turns = self.cpu, 0, []
        return Round(replies / total["microseconds"] * 1e6, p99 / 1e3, cpu / replies * 1e6)


def take_turns(meters: Iterable[Tally], count: int, seconds: float) -> list[Round]:
    """A round for each. A shared machine changes speed from one second to the next, and in short turns
    all meet the same."""
    meters = list(meters)
    for _ in range(count):
        # In a new order each time, since a turn leaves its mark on the caches and the disk.
        for meter in random.sample(meters, len(meters)):
            meter.run(seconds)
    return [meter.finish() for meter in meters]
