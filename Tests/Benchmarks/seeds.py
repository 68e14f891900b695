"""Big stores, made once and kept.

The rows go into the first release's tables as SQL, which takes seconds, and $BINARY migrates
them. Whatever a filter finds lies at the far end of its list, so that a scan cannot pass for a look-up.
"""

import hashlib
import json
import random
import re
import shutil
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing
from functools import cached_property
from pathlib import Path

from support.harness import SUPPORT, Frontdesk
from support.release import make_empty_first_store
from support.rows import EVENT, FUTURE, MESSAGE, MISSING, PARTICIPANT, PAST, TODO, stored_id
from support.stores import sql, store_of
from support.words import EVENT_WORDS, WORDS

PAGE = 100
RECIPE = "".join(WORDS + EVENT_WORDS) + Path(__file__).read_text() + (SUPPORT / "rows.py").read_text()


def metadata(kind, number):
    created = (PAST + number) * 1000
    return {"id": stored_id(kind, number), "created_at": created, "updated_at": created, "version": 1}


class Seed:
    """`events` counts those that nobody can book; a page of selectable ones follows them."""

    def __init__(self, folder, todos):
        self.todos = todos
        self.messages = self.events = todos // 10
        self.attempts = self.participants = todos // 100
        self.folder = folder
        self.chance = random.Random(0)

    @cached_property
    def store(self) -> Path:
        """Kept from an earlier run, unless the rows or the schema of $BINARY have changed since."""
        store = self.folder / f"seed-{self.todos}" / "frontdesk.db"
        keep(store, present_schema() + RECIPE, lambda: self.make(store))
        return store

    def make(self, path: Path) -> None:
        make_empty_first_store(path)
        with closing(sqlite3.connect(path)) as store:
            self.fill(store)
        with Frontdesk("--store", path) as desk:
            desk.stop()
        # Each run copies this file alone.
        sql(path, "PRAGMA wal_checkpoint(TRUNCATE)")

    @cached_property
    def cursors(self) -> list[str]:
        """Cursors from all over the list of to-dos."""
        notes = self.store.with_name("cursors.json")
        if not notes.exists():
            with Frontdesk("--store", self.store) as desk:
                _, *paths = walk(desk, "/todos?limit=250")
                desk.stop()
            notes.write_text(json.dumps([re.search("cursor=([^&]+)", path)[1] for path in paths]))
        return json.loads(notes.read_text())

    def last_page(self, path):
        """The path of a list's last page. Cursors are opaque, so it is found by walking there, once."""
        notes = self.store.with_name("last-pages.json")
        known = json.loads(notes.read_text()) if notes.exists() else {}
        if path not in known:
            with Frontdesk("--store", self.store) as desk:
                *_, near_the_end = walk(desk, f"{path}limit=1000")
                *_, known[path] = walk(desk, near_the_end.replace("limit=1000", f"limit={PAGE}"))
                desk.stop()
            notes.write_text(json.dumps(known))
        return known[path]

    def due_time(self, rank):
        return FUTURE + 60 * rank

    def start_time(self, number):
        return (PAST if number < self.events // 3 else FUTURE) + 60 * number

    def fill(self, store):
        store.executescript(
            "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -500000"
        )
        insert(store, "todos", self.todo, self.todos)
        insert(store, "messages", self.message, self.messages)
        insert(store, "attempts", self.attempt, self.attempts)
        insert(store, "events", self.event, self.events + PAGE)
        insert(store, "participants", self.participant, self.participants)
        store.commit()
        store.execute("PRAGMA journal_mode = WAL")

    def todo(self, number):
        # Multiplying by a prime shuffles the rows, so that no sort follows the order on disk.
        rank = number * 7919 % self.todos
        is_sorted = number % 10 != 0
        return metadata(TODO, number) | {
            "title": f"{' '.join(self.chance.choices(WORDS, k=3))} {number:08}",
            "description": "Two litres, whole",
            "due_at": self.due_time(rank) * 1000 if is_sorted else MISSING,
            "is_all_day": False,
            "is_completed": number >= self.todos - PAGE,
            "sort_order": 2 * self.todos - rank if is_sorted else MISSING,
        }

    def message(self, number):
        has_failed = number < PAGE
        return metadata(MESSAGE, number) | {
            "text": f"Message {number:08}",
            "state": "failed" if has_failed else "sent",
            "text_revision": 1,
            "attempt_count": self.attempts if number == 0 else 0,
            "last_error": "No connection" if has_failed else None,
            "sent_at": None if has_failed else (PAST + number) * 1000,
        }

    def attempt(self, number):
        return {
            "message_id": stored_id(MESSAGE, 0),
            "number": number + 1,
            "started_at": (PAST + number) * 1000,
            "duration_ms": 10,
            "error": "No connection",
        }

    def event(self, number):
        """A third are past; then full and unbookable ones alternate."""
        is_closed = self.events // 3 <= number < self.events
        return metadata(EVENT, number) | {
            "title": " ".join(self.chance.choices(EVENT_WORDS, k=2)),
            "starts_at": self.start_time(number) * 1000,
            "capacity": 0 if is_closed and number % 2 == 0 else 1_000_000,
            "is_bookable": not (is_closed and number % 2 == 1),
            "participant_count": self.participants if number == 0 else 0,
            "is_open": not is_closed,
        }

    def participant(self, number):
        return metadata(PARTICIPANT, number) | {"event_id": stored_id(EVENT, 0), "name": f"Guest {number:08}"}


def present_schema() -> str:
    with Frontdesk() as desk:
        desk.stop()
        return str(
            [sql(store_of(desk), query) for query in ("PRAGMA user_version", "SELECT sql FROM sqlite_master")]
        )


def keep(store, recipe, make):
    """Makes the store in a folder of its own, unless that holds one made by the same recipe."""
    marker = store.with_name(hashlib.sha256(recipe.encode()).hexdigest())
    if not marker.exists():
        print(f"seeding {store}", file=sys.stderr)
        shutil.rmtree(store.parent, ignore_errors=True)
        store.parent.mkdir()
        make()
        marker.touch()


def insert(store, table, make_row, count):
    columns = list(make_row(0))
    statement = f"INSERT INTO {table} ({', '.join(columns)}) VALUES (:{', :'.join(columns)})"
    store.executemany(statement, map(make_row, range(count)))


def forget_seeds(folder: Path) -> None:
    for store in folder.glob("seed-*/frontdesk.db"):
        shutil.rmtree(store.parent)


def walk(desk: Frontdesk, path: str) -> Iterator[str]:
    """Yields the path of each page of a list."""
    while True:
        yield path
        reply = desk.call("GET", path)
        assert reply.status == 200, reply
        if "Link" not in reply.headers:
            return
        path = re.match("<(.*?)>", reply.headers["Link"])[1]
