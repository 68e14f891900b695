"""What the acceptance scripts share: a Frontdesk process on loopback, a client, and a runner."""

import http.client
import json
import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
import traceback
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
SUPPORT = Path(__file__).resolve().parent
# Options that make a Swift build from nothing quicker.
QUICK_BUILD = ["-debug-info-format", "none", "-Xswiftc", "-wmo", "-Xswiftc", "-num-threads", "-Xswiftc", "2"]
BINARY = os.environ.get("BINARY", str(ROOT / ".build/release/frontdesk"))

# How a script tells the runner that it neither passed nor failed.
SKIPPED, NO_SUCH_CHECK = 77, 78


@dataclass
class Reply:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


def call(port, method, path, body=None, headers=None, timeout=40):
    """Makes one request on a connection of its own. A body other than bytes is sent as JSON."""
    if body is not None and not isinstance(body, bytes):
        body = json.dumps(body).encode()
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=timeout)
    try:
        connection.request(method, path, body, headers or {})
        response = connection.getresponse()
        return Reply(response.status, response.headers, response.read())
    finally:
        connection.close()


class Frontdesk:
    """A server in a scratch folder, which holds its default store and its log.

    It keeps its port across `stop`, `kill` and `start`. `prefix` wraps the command, as `taskset` does.
    """

    def __init__(self, *options, env=None, prefix=(), port=0, binary=BINARY):
        self.options, self.env, self.prefix, self.port = options, env or {}, prefix, port
        self.binary = binary
        self.scratch = tempfile.TemporaryDirectory(prefix="frontdesk-")
        self.folder = Path(self.scratch.name)
        self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
        self.scratch.cleanup()

    def start(self):
        with open(self.folder / "log", "ab") as log:
            self.process = subprocess.Popen(
                [*self.prefix, self.binary, "--port", str(self.port), *map(str, self.options)],
                cwd=self.folder,
                env=os.environ | self.env,
                stdout=subprocess.PIPE,
                stderr=log,
            )
        with self.process.stdout as output:
            line, _, rest = output.read1().decode().partition("\n")
        assert line.startswith("listening on "), f"no start: {self.log}"
        self.port = int(line.rsplit(":", 1)[1])
        self.setup_link = rest.removeprefix("set up at ").strip() or None
        return self

    def stop(self):
        self.process.send_signal(signal.SIGTERM)
        assert self.process.wait(timeout=10) == 0, self.log[-2000:]

    def kill(self):
        self.process.kill()
        self.process.wait()

    def call(self, method, path, body=None, headers=None):
        return call(self.port, method, path, body, headers)

    def all(self, path):
        """Yields every row of a list, following its pages."""
        while path:
            reply = self.call("GET", path)
            assert reply.status == 200, reply
            yield from reply.json
            link = reply.headers.get("Link")
            path = link and link[1 : link.index(">")]

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        return (self.folder / "log").read_text()

    def megabytes(self, field="VmRSS"):
        """Resident memory now, or with `VmHWM` at its peak."""
        lines = Path(f"/proc/{self.process.pid}/status").read_text().splitlines()
        return next(int(line.split()[1]) for line in lines if line.startswith(field)) / 1024

    def descriptors(self):
        return len(os.listdir(f"/proc/{self.process.pid}/fd"))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def is_listening(port):
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


def wait_until(state, what, timeout=30):
    """Returns the first true value of `state()`."""
    deadline = time.monotonic() + timeout
    while not (value := state()):
        assert time.monotonic() < deadline, f"still waiting for {what} after {timeout} s"
        time.sleep(0.01)
    return value


def skip(reason):
    """Ends a script whose data is missing. In CI that is a failure, or nobody would notice the gap."""
    if os.environ.get("CI") == "true":
        sys.exit(f"FAIL, since CI skips nothing: {reason}")
    print(f"skipped: {reason}")
    sys.exit(SKIPPED)


def release_only(check):
    """Leaves a check out of the gate, for one that needs a program from `.ci/release-tools`."""
    check.is_release_only = True
    return check


def run(*checks):
    """Runs each function, and exits with 1 if any raised. $ONLY picks those whose name contains it."""
    checks = [check for check in checks if os.environ.get("ONLY", "") in check.__name__]
    if "GATE" in os.environ:
        checks = [check for check in checks if not hasattr(check, "is_release_only")]
    if not checks:
        print("no check's name contains $ONLY")
        sys.exit(NO_SUCH_CHECK)
    failed = 0
    for check in checks:
        started = time.monotonic()
        try:
            check()
            print(f"ok   {check.__name__} ({time.monotonic() - started:.1f} s)", flush=True)
        except Exception:
            failed += 1
            print(f"FAIL {check.__name__}\n{traceback.format_exc()}", flush=True)
    print(f"{len(checks) - failed} passed, {failed} failed")
    sys.exit(1 if failed else 0)
