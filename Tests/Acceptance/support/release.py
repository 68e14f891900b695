"""The stores and exports that each release left in Tests/ReleaseTests/Fixtures."""

import contextlib
import json
import re
import shutil
import sqlite3
import subprocess
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from support.harness import ROOT, Frontdesk
from support.postgres import program
from support.stores import export, scratch_folder

RESOURCES = "todo", "event", "participant", "series", "token"


@dataclass(frozen=True)
class Release:
    version: str

    @property
    def folder(self) -> Path:
        return ROOT / "Tests/ReleaseTests/Fixtures" / self.version

    def export(self, engine: str) -> bytes:
        """Of its store on `sqlite` or `postgres`."""
        return (self.folder / engine / "export.jsonl").read_bytes()

    @contextlib.contextmanager
    def file_store(self) -> Iterator[Path]:
        with scratch_folder() as folder:
            yield shutil.copyfile(self.folder / "sqlite/store.db", folder / "store.db")

    def restore_dump(self, url: str) -> None:
        # Only a recent psql knows these commands.
        dump = re.sub(rb"(?m)^\\(un)?restrict .*$", b"", (self.folder / "postgres/dump.sql").read_bytes())
        command = [program("psql"), "-Xq", "--set", "ON_ERROR_STOP=1", "--dbname", url]
        subprocess.run(command, input=dump, stdout=subprocess.DEVNULL, check=True)


RELEASES = FIRST, LAST = Release("0.1.0"), Release("0.2.0")
EMPTY_FIRST_STORE = "".join(
    f"DELETE FROM {table};"
    for table in ("attempts", "messages", "todos", "participants", "events", "receipts")
)


def make_empty_first_store(path: Path) -> None:
    """Schema 1 has few columns and no search index, so SQL can fill it, and a migration does the rest."""
    shutil.copyfile(FIRST.folder / "sqlite/store.db", path)
    with contextlib.closing(sqlite3.connect(path)) as store:
        store.executescript(EMPTY_FIRST_STORE)


def for_each_release(*checks: Callable[[Release], None]) -> list[Callable[[], None]]:
    def of(release: Release, check: Callable[[Release], None]) -> Callable[[], None]:
        def with_release() -> None:
            check(release)

        with_release.__name__ = f"{check.__name__}_from_{release.version}"
        return with_release

    return [of(release, check) for check in checks for release in RELEASES]


@contextlib.contextmanager
def write_in_the_log(store: Path, released: bytes) -> Iterator[bytes]:
    """Holds the store open as a server does, with a write that only its log has. Yields its new export."""
    with contextlib.closing(sqlite3.connect(store, isolation_level=None)) as server:
        server.execute("UPDATE todos SET title = 'Only in the log' WHERE title = 'Milk'")
        assert Path(f"{store}-wal").stat().st_size > 0
        yield released.replace(b'"title":"Milk"', b'"title":"Only in the log"')


def records_in(exported: bytes) -> list[dict]:
    return [json.loads(line) for line in exported.splitlines()[1:]]


def assert_keeps(old: dict, new: dict, except_for: tuple[str, ...] = ()) -> None:
    """A record may have gained members. A cancelled date is now public only while its series is."""
    if old.get("isCancelled") and old.get("seriesId"):
        except_for += ("isPublic", "updatedAt", "version")
    changed = {name for name in old if name not in except_for and (name not in new or new[name] != old[name])}
    assert not changed, f"{changed} differ: {old} became {new}"


def assert_holds(exported: bytes, released: bytes) -> None:
    """It has gained a guest for each address, and no other record. Its last line counts them."""
    records = [record for record in records_in(exported) if record["type"] != "guest"]
    for old, new in zip(records_in(released)[:-1], records[:-1], strict=True):
        assert_keeps(old, new)


def assert_upgrades(store: Path | str, released: bytes) -> None:
    """Serves the store once. Its jobs run by today's clock, so messages and reminders may have moved on."""
    with Frontdesk("--store", store) as desk:
        assert desk.call("GET", "/ready").status == 200
        desk.stop()
    upgraded = {record["id"]: record for record in records_in(export(store)) if "id" in record}
    for old in records_in(released):
        if old["type"] in RESOURCES:
            assert_keeps(old, upgraded[old["id"]], except_for=("pendingReminders",))
        elif old["type"] == "message":
            assert upgraded[old["id"]]["text"] == old["text"]
