"""A desk in a store of this build and in one of the release. Its dates count from now, so no run keeps it."""

import os
import re
from functools import cached_property
from pathlib import Path

from released import released_binary
from support.desks import WEEKS_A_YEAR, WEEKS_BOOKED_AHEAD, ZONE, Contents, Size
from support.harness import BINARY, Frontdesk, wait_until
from support.rows import EVENT, instant, make_id
from support.stores import sql, succeed

PAGE = 100


def binary_of(is_release: bool) -> Path | str:
    return released_binary() if is_release else BINARY


class DeskSeed:
    """`coming` numbers the events that have no bookings yet. The first of them, `roomy`, never fill up."""

    def __init__(self, folder: Path, size: Size) -> None:
        self.folder, self.size = folder, size
        folder.mkdir()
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

    def store(self, is_release: bool) -> Path:
        path = self.folder / ("released.db" if is_release else "frontdesk.db")
        if not path.exists():
            succeed("import", self.export, "--store", path, binary=binary_of(is_release), timeout=600)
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
        """Cursors from all over the list of to-dos, which both builds take."""
        cursors, path = [], f"/todos?limit={PAGE}"
        with Frontdesk("--store", self.store(is_release=False)) as desk:
            while link := desk.call("GET", path).headers["Link"]:
                path = re.match("<(.*?)>", link)[1]
                cursors.append(re.search("cursor=([^&]+)", path)[1])
            desk.stop()
        return cursors
