"""Frontdesk as a desk runs it, on loopback and confined to the server's core."""

import os
import secrets
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from desk_seed import DeskSeed, binary_of
from load import Tally
from support.desks import ZONE
from support.harness import Frontdesk, Reply
from support.stores import create
from workloads import Workload

SERVER_CORE, CLIENT_CORE = sorted(os.sched_getaffinity(0))[:2]
PINNED = ("taskset", "--cpu-list", str(SERVER_CORE))
PUBLIC_URL = "https://desk.example.com"
# The periods are so long that no seeded row is swept.
OPTIONS = (
    *("--log-level", "warn", "--time-zone", ZONE.key, "--notices", "default", "--public-url", PUBLIC_URL),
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


@contextmanager
def serve(seed: DeskSeed, is_release: bool, workload: Workload) -> Iterator[Tally]:
    """Serves a copy of the seed's store, and afterwards checks what the load has left in it."""
    owner = secrets.token_hex(32)
    with tempfile.TemporaryDirectory(dir=seed.folder) as scratch:
        store = shutil.copy(seed.store(is_release), Path(scratch, "frontdesk.db"))
        # Otherwise the copy would be written back during a round.
        with open(store, "rb") as file:
            os.fsync(file)
        with Desk(
            "--store", store, "--token", owner, *OPTIONS, prefix=PINNED, binary=binary_of(is_release)
        ) as desk:
            assert desk.call("GET", "/todos").status == 401, "the token is not checked"
            desk.token = owner
            desk.token = create(desk, "/tokens", {"name": "staff", "scopes": SCOPES})["secret"]
            work = workload.work(seed)
            yield Tally(desk, work if work.path.startswith("/public") else replace(work, token=desk.token))
            workload.audit(desk, seed)
