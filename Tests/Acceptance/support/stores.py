"""What the scripts about stores share: running a command, sample data, and a look inside a file."""

import contextlib
import json
import sqlite3
import subprocess
import tempfile
from pathlib import Path

from support.harness import BINARY, Frontdesk
from support.receiver import Receiver, reply

HEADER = {"format": "frontdesk", "version": 3}
AWKWARD_TEXT = 'Tab\t"quote" \\ line\r\nbreak \u2028 é e\u0301 😀 \x01'


def command(*arguments, binary=BINARY, timeout=20, **options):
    """Runs Frontdesk to its end, which must not be a crash."""
    done = subprocess.run([binary, *map(str, arguments)], capture_output=True, timeout=timeout, **options)
    done.stderr = done.stderr.decode()
    assert done.returncode in (0, 1, 2), done
    return done


def succeed(*arguments, **options):
    done = command(*arguments, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def refuse(*arguments, saying, **options):
    """Runs a command that must exit with 1 and use each phrase of `saying`, in any letter case."""
    done = command(*arguments, **options)
    assert done.returncode == 1, done
    for phrase in saying:
        assert phrase.lower() in done.stderr.lower(), f"no {phrase!r} in {done.stderr!r}"
    return done


def export(store):
    return succeed("export", "--store", store)


def export_lines(records):
    """Spells records as `export` does, between a header and an end."""

    def line(record):
        return json.dumps(record, separators=(",", ":"), ensure_ascii=False).encode() + b"\n"

    yield line(HEADER)
    count = 0
    for record in records:
        yield line(record)
        count += 1
    yield line({"type": "end", "count": count})


def many_todos(count):
    """An export of that many to-dos."""

    def todo(number):
        now = "2020-09-01T00:00:00.001Z"
        stamp = {"id": f"01700000-0000-7000-8000-{number:012x}", "createdAt": now, "updatedAt": now}
        details = {"title": "Milk", "description": "x" * 500, "dueDate": None, "isAllDay": False}
        details |= dict.fromkeys(["timeZone", "locationName", "address", "coordinate"])
        details |= {"tags": [], "completed": False, "order": None, "repeat": None, "repeatFrom": "due"}
        details |= {"remindBefore": [], "remindChannel": "default", "remindTo": None, "nextId": None}
        details |= {"chainPosition": 1, "chainStart": None, "pendingReminders": []}
        return {"type": "todo"} | stamp | {"version": 1} | details

    return b"".join(export_lines(map(todo, range(count))))


def store_of(desk):
    return desk.folder / "frontdesk.db"


@contextlib.contextmanager
def scratch_folder():
    with tempfile.TemporaryDirectory(prefix="frontdesk-") as name:
        yield Path(name)


def sql(store, statement):
    with contextlib.closing(sqlite3.connect(store, isolation_level=None)) as database:
        return database.execute(statement).fetchall()


def assert_intact(store):
    assert store.exists()
    assert (verdict := sql(store, "PRAGMA integrity_check")) == [("ok",)], verdict
    assert not (orphans := sql(store, "PRAGMA foreign_key_check")), orphans


def create(desk, path, body, headers=None):
    created = desk.call("POST", path, body, headers)
    assert created.status == 201, created
    return created.json


def add_samples(desk):
    """Stores every kind of resource, with extreme values."""
    create(desk, "/messages", {"text": AWKWARD_TEXT, "retry": False}, {"Prefer": "wait=10"})
    create(desk, "/messages", {"text": " ", "state": "draft"})
    create(desk, "/todos", {"title": "Milk"}, {"Idempotency-Key": "milk"})
    create(desk, "/todos", {"title": "Early", "dueDate": "0001-01-01", "order": 1 - 2**53})
    whole = {
        "title": "Late",
        "description": AWKWARD_TEXT,
        "dueDate": "9999-12-31T23:59:59Z",
        "locationName": "Café",
        "address": "1 Quay Street",
        "coordinate": {"latitude": 0.1 + 0.2, "longitude": -1e-7},
        "order": 2**53 - 1,
    }
    assert (
        desk.call("PATCH", f"/todos/{create(desk, '/todos', whole)['id']}", {"completed": True}).status == 200
    )
    create(desk, "/events", {"startDate": "2001-01-01T09:00:00Z", "capacity": 0, "isBookable": False})
    tour = {"title": "Tour", "startDate": "2999-01-01T09:00:00Z", "endDate": "2999-01-01T10:00:00Z"}
    create(desk, "/events", tour | {"capacity": 2, "participants": [{"name": "Ada"}]})
    create(desk, "/events/next-available/participants", {"name": "Émile", "email": "Emile@Example.org"})


@contextlib.contextmanager
def sampled_desk(binary=BINARY):
    """The samples, with a webhook that fails, so that there are attempts and a pending retry."""
    with (
        Receiver(reply(503)) as receiver,
        Frontdesk("--webhook-url", receiver.url, "--retry-schedule", "1h", binary=binary) as desk,
    ):
        add_samples(desk)
        assert create(desk, "/messages", {"text": "Waiting"}, {"Prefer": "wait=10"})["attemptCount"] == 1
        yield desk


def everything(desk):
    """All that the API shows, with the ETags, and without the URLs, which hold the port."""
    shown = {}
    for path, child in ("/messages", "attempts"), ("/todos", None), ("/events", "participants"):
        shown[path] = list(desk.all(path))
        for row in shown[path]:
            row["etag"] = desk.call("GET", f"{path}/{row['id']}").headers["ETag"]
            if child:
                shown[f"{path}/{row['id']}"] = list(desk.all(f"{path}/{row['id']}/{child}"))
    return {path: [row | {"url": None} for row in rows] for path, rows in shown.items()}
