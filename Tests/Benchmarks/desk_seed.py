"""A desk in a store of this build and in one of the release. Its dates count from now, so no run keeps it."""

import os
import re
from functools import cached_property
from pathlib import Path

from released import released_binary
from seeds import PAGE, walk
from support.desks import TEN_TIMES, USUAL, WEEKS_A_YEAR, WEEKS_BOOKED_AHEAD, ZONE, Contents
from support.harness import BINARY, Frontdesk, wait_until
from support.rows import EVENT, instant, make_id
from support.stores import sql, succeed

SIZES = {"usual": USUAL, "ten-times": TEN_TIMES}


def binary_of(is_release: bool) -> Path | str:
    return released_binary() if is_release else BINARY


class DeskSeed:
    """`coming` numbers the events that have no bookings yet. The first of them, `roomy`, never fill up."""

    def __init__(self, folder: Path, size_name: str) -> None:
        self.folder, self.size = folder, SIZES[size_name]
        self.todos = self.size.todos
        self.contents = Contents(self.size)
        first_unbooked = self.size.series * (WEEKS_A_YEAR + WEEKS_BOOKED_AHEAD)
        self.coming = range(first_unbooked, len(self.contents.events) - PAGE)
        self.roomy = [make_id(EVENT, number) for number in self.coming[:PAGE]]

    def start(self, event_number: int) -> str:
        return instant(self.contents.events[event_number].start.timestamp())

    @cached_property
    def export(self) -> Path:
        path = self.folder / "export.jsonl"
        with open(path, "wb") as file:
            self.contents.write_export(file)
            os.fsync(file)
        return path

    def import_into(self, store: Path | str, is_release: bool) -> None:
        succeed("import", self.export, "--store", store, binary=binary_of(is_release), timeout=600)

    def store(self, is_release: bool) -> Path:
        path = self.folder / ("released.db" if is_release else "frontdesk.db")
        if not path.exists():
            self.import_into(path, is_release)
            with Frontdesk("--store", path, "--time-zone", ZONE.key, binary=binary_of(is_release)) as desk:
                for event in self.roomy:
                    assert desk.call("PATCH", f"/events/{event}", {"capacity": 1_000_000}).status == 200
                # An import leaves each series to be brought up to date, which must not fall into a round.
                pending = "SELECT 1 FROM jobs WHERE kind = 'series' AND run_at < 0"
                wait_until(lambda: not sql(path, pending), "the series' jobs", timeout=120)
                desk.stop()
            # Each row copies this file alone.
            sql(path, "PRAGMA wal_checkpoint(TRUNCATE)")
        return path

    @cached_property
    def cursors(self) -> list[str]:
        """Cursors from all over the list of to-dos, as the release gives them."""
        with Frontdesk("--store", self.store(is_release=True), binary=released_binary()) as desk:
            _, *paths = walk(desk, f"/todos?limit={PAGE}")
            desk.stop()
        return [re.search("cursor=([^&]+)", path)[1] for path in paths]
