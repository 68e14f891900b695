"""The import of one of the release's exports into a new store."""

import os
import re
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from load import Round
from seeds import PAGE, Seed
from servers import PINNED
from sides import Bench, Side
from support.harness import BINARY, Frontdesk
from support.release import released_binary
from support.rows import TODO, make_id
from support.stores import sql

# A seed has 1.22 records for each to-do.
SHARE_OF_TODOS = 0.82


def export_of(seed: Seed) -> Path:
    path = seed.released_store.with_name("export.jsonl")
    if not path.exists():
        with open(path.with_suffix(".partial"), "wb") as file:
            subprocess.run(
                [released_binary("release"), "export", "--store", seed.released_store],
                stdout=file,
                check=True,
            )
            os.fsync(file)
        path.with_suffix(".partial").replace(path)
    return path


class Import:
    """A turn is one whole import, however long that takes."""

    def __init__(self, bench: Bench, is_release: bool) -> None:
        self.bench, self.is_release = bench, is_release
        self.seed = seed = Seed(bench.large.folder, round(bench.large.todos * SHARE_OF_TODOS))
        self.export = export_of(seed)
        self.rows = {name: getattr(seed, name) for name in ("todos", "messages", "attempts", "participants")}
        self.rows["events"] = seed.events + PAGE
        self.peak_megabytes = self.seconds = self.cpu = 0.0

    def run(self, _: float) -> None:
        binary = released_binary("release") if self.is_release else BINARY
        with self.bench.servers.copy(None) as store:
            command, began = [*PINNED, binary, "import", self.export, "--store", store], time.monotonic()
            with subprocess.Popen(command, stderr=subprocess.PIPE) as process, self.bench.watch(process.pid):
                self.cpu = self.wait_for(process)
                self.seconds = time.monotonic() - began
                assert process.returncode == 0, process.stderr.read()
            self.check(store)

    def wait_for(self, process: subprocess.Popen) -> float:
        """Returns its processor time. Memory is from /proc: a child's `ru_maxrss` starts at its parent's."""
        while not (ended := os.wait4(process.pid, os.WNOHANG))[0]:
            if found := re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text()):
                self.peak_megabytes = max(self.peak_megabytes, int(found[1]) / 1024)
            time.sleep(0.005)
        _, process.returncode, usage = ended
        return usage.ru_utime + usage.ru_stime

    def check(self, store: Path) -> None:
        held = {table: sql(store, f"SELECT count(*) FROM {table}")[0][0] for table in self.rows}
        assert held == self.rows, f"the store holds {held} of {self.rows}"
        if not self.is_release:
            last = self.seed.todos - 1
            with Frontdesk("--store", store) as desk:
                found = desk.call("GET", f"/todos?q={last:08}").json
            assert [todo["id"] for todo in found] == [make_id(TODO, last)], f"a search found {found}"

    def finish(self) -> Round:
        records = sum(self.rows.values())
        return Round(records / self.seconds, None, self.cpu / records * 1e6)


@contextmanager
def side(bench: Bench, is_release: bool) -> Iterator[Side]:
    meter = Import(bench, is_release)
    yield Side(meter, lambda: meter.peak_megabytes)
