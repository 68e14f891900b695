"""The import of a desk's export into a new store."""

import os
import re
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from desk_seed import binary_of
from load import Round
from servers import PINNED
from sides import Bench, Side
from support.harness import Frontdesk
from support.rows import TODO, make_id
from support.stores import sql


class Import:
    """A turn is one whole import, however long that takes."""

    def __init__(self, bench: Bench, is_release: bool) -> None:
        self.bench, self.is_release = bench, is_release
        size = bench.seed.size
        self.rows = {"todos": size.todos, "messages": size.bookings, "participants": size.bookings}
        self.rows |= {"events": len(bench.seed.contents.events), "series": size.series}
        self.peak_megabytes = self.seconds = self.cpu = 0.0

    def run(self, _: float) -> None:
        binary = binary_of(self.is_release)
        export = self.bench.seed.export
        with self.bench.servers.copy(None) as store:
            command, began = [*PINNED, binary, "import", export, "--store", store], time.monotonic()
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
        last = self.bench.seed.todos - 1
        with Frontdesk("--store", store, binary=binary_of(self.is_release)) as desk:
            found = desk.call("GET", f"/todos?q={last:08}").json
        assert [todo["id"] for todo in found] == [make_id(TODO, last)], f"a search found {found}"

    def finish(self) -> Round:
        records = sum(self.rows.values())
        return Round(records / self.seconds, None, self.cpu / records * 1e6)


@contextmanager
def side(bench: Bench, is_release: bool) -> Iterator[Side]:
    meter = Import(bench, is_release)
    yield Side(meter, lambda: meter.peak_megabytes)
