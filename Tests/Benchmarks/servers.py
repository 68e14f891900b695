"""Frontdesk and its peers, each on loopback and confined to the server's core."""

import json
import os
import secrets
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from desk_seed import binary_of
from support.desks import ZONE
from support.harness import Frontdesk, Reply, free_port, is_listening, wait_until
from support.nginx import Nginx
from support.stores import create

SERVER_CORE, CLIENT_CORE = sorted(os.sched_getaffinity(0))[:2]
PINNED = ("taskset", "--cpu-list", str(SERVER_CORE))

CONSTANT = {"text": "x" * 188}
CONSTANT_BODY = json.dumps(CONSTANT)
assert len(CONSTANT_BODY) == 200

PUBLIC_URL = "https://desk.example.com"
# The periods are so long that no seeded row is swept.
FEATURES = (
    *("--time-zone", ZONE.key, "--notices", "default"),
    *("--public-booking", "--public-rate", "none", "--trusted-proxy", "127.0.0.1"),
    *("--keep-guests", "9000d", "--keep-messages", "9000d"),
)
SCOPES = ["todos:write", "messages:write", "events:write", "participants:write", "metrics:read"]


class Desk(Frontdesk):
    """Sends its `token`, if it has one, with each call."""

    token: str | None = None

    def call(self, method: str, path: str, body: object = None, headers: dict | None = None) -> Reply:
        credentials = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        return super().call(method, path.removeprefix(PUBLIC_URL), body, credentials | (headers or {}))


@dataclass
class Peer:
    process: subprocess.Popen
    port: int


class Servers:
    """Starts servers with their files under `folder`, and notes each Frontdesk's peak memory."""

    def __init__(self, folder):
        self.folder = folder
        self.peak_megabytes = []

    @contextmanager
    def frontdesk(self, seed=None, log_level="warn", token=None):
        """Serves a copy of the seed's store, or an empty one."""
        options = ("--token", token) if token else ()
        with (
            self.copy(seed and seed.store) as store,
            Frontdesk("--store", store, "--log-level", log_level, *options, prefix=PINNED) as server,
        ):
            yield server
            self.peak_megabytes.append(server.megabytes("VmHWM"))

    @contextmanager
    def guarded(self, store: Path | str, is_release: bool) -> Iterator[Desk]:
        """The release or $BINARY, as a desk runs it: with a zone, guests, notices and a scoped token."""
        owner = secrets.token_hex(32)
        options = "--store", store, "--log-level", "warn", "--token", owner, "--public-url", PUBLIC_URL
        with Desk(*options, *FEATURES, prefix=PINNED, binary=binary_of(is_release)) as desk:
            assert desk.call("GET", "/todos").status == 401, "the token is not checked"
            desk.token = owner
            desk.token = create(desk, "/tokens", {"name": "staff", "scopes": SCOPES})["secret"]
            yield desk

    def nginx(self):
        directives = f"default_type application/json; return 200 '{CONSTANT_BODY}';"
        return Nginx(directives, http="keepalive_requests 1000000000;", prefix=PINNED)

    @contextmanager
    def go(self):
        port = free_port()
        with self._scratch() as scratch:
            source = Path(__file__).with_name("constant.go")
            subprocess.run(
                ["env", "CGO_ENABLED=0", "go", "build", "-o", scratch / "constant", source], check=True
            )
            yield from serve([scratch / "constant", f"127.0.0.1:{port}", CONSTANT_BODY], port)

    @contextmanager
    def ntfy(self):
        port = free_port()
        with self._scratch() as scratch:
            settings = {
                "listen-http": f"127.0.0.1:{port}",
                "cache-file": str(scratch / "cache.db"),
                # The journal that Frontdesk uses; with its default one, ntfy is slower.
                "cache-startup-queries": "PRAGMA journal_mode = WAL;",
                "visitor-request-limit-exempt-hosts": "127.0.0.1",
                "log-level": "error",
            }
            (scratch / "server.yml").write_text(json.dumps(settings))
            yield from serve(["ntfy", "serve", "--config", scratch / "server.yml"], port)

    @contextmanager
    def copy(self, original: Path | None) -> Iterator[Path]:
        """The path of a store that lasts for the block. With no original, there is no file yet."""
        with self._scratch() as scratch:
            store = scratch / "frontdesk.db"
            if original:
                shutil.copyfile(original, store)
                # Otherwise the copy would be written back during a round.
                with open(store, "rb") as file:
                    os.fsync(file)
            yield store

    @contextmanager
    def _scratch(self):
        with tempfile.TemporaryDirectory(prefix="run-", dir=self.folder) as name:
            yield Path(name)


def serve(command, port):
    with subprocess.Popen([*PINNED, *command]) as process:
        try:
            wait_until(lambda: is_listening(port) or process.poll() is not None, command[0])
            assert process.poll() is None, f"{command[0]} did not start"
            yield Peer(process, port)
        finally:
            process.kill()
