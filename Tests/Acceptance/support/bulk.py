"""What a seeded store is filled with, and the requests that are hard on it."""

import json
import time

from support.rows import EVENT, FUTURE, MESSAGE, MISSING, PARTICIPANT, PAST, TODO, instant, make_id

LONG_PAGE = "/todos?sort=dueDate&limit=1000"
LONG_TODOS = 1000
LARGEST_PARTY = 80_000
LARGEST_EVENT = json.dumps(
    {
        "startDate": "2999-01-01T09:00:00Z",
        "capacity": LARGEST_PARTY,
        "participants": [{"name": "A"}] * LARGEST_PARTY,
    },
    separators=(",", ":"),
).encode()


def metadata(kind, number="n"):
    created = PAST * 1000
    return {"id": f"seeded_id({kind}, {number})", "created_at": created, "updated_at": created, "version": 1}


def add_todos(store, count):
    """The half that is due first is completed, and comes last in `order`. So a scan passes half the rows."""
    # Multiplying by a prime shuffles the rows, so that no sort follows the order on disk.
    rank = f"(n * 7919 % {count})"
    columns = {
        "title": "'To-do ' || n",
        "description": f"'{'x' * 300}'",
        "due_at": f"({FUTURE} + 60 * {rank}) * 1000",
        "is_all_day": 0,
        "is_completed": f"CASE WHEN {rank} < {count // 2} THEN 1 ELSE 0 END",
        "sort_order": f"{count} - {rank}",
    }
    store.insert("todos", count, metadata(TODO) | columns)


def slow_list(count):
    """Among the rows of `add_todos`, a list that reads half of them whichever index it takes."""
    return f"/todos?sort=order&dueBefore={instant(FUTURE + 60 * (count // 2))}"


def add_long_todos(store):
    """Each has the longest description, of 64 KiB. They come first in `LONG_PAGE`."""
    columns = {
        "title": "'Read'",
        "description": f"'{'😀' * 16_384}'",
        "due_at": f"({PAST} + n) * 1000",
        "is_all_day": 0,
        "is_completed": 1,
        "sort_order": MISSING,
    }
    store.insert("todos", LONG_TODOS, metadata(TODO, f"n + {1 << 23}") | columns)


def add_changes(store, count):
    """Logs the creation of the first rows of `add_todos`, at the positions from 1 to `count`."""
    columns = {
        "seq": "n + 1",
        "logged_at": int(time.time()) * 1000,
        "kind": "'todo'",
        "action": "'created'",
        "resource_id": f"seeded_id({TODO}, n)",
    }
    store.sql("DELETE FROM changes")
    store.insert("changes", count, columns)
    store.sql(f"UPDATE counters SET last_change = {count}")


def add_queue(store, count, due):
    columns = {
        "text": "'Message ' || n",
        "state": "'sending'",
        "text_revision": 1,
        "attempt_count": 0,
        "queued_at": PAST * 1000,
        "next_attempt_at": f"{due * 1000} + n",
        "allows_retries": 1,
        "failure_count": 0,
        "due_at": f"{due * 1000} + n",
    }
    store.insert("messages", count, metadata(MESSAGE) | columns)


def add_full_event(store, count):
    """Returns its id."""
    seats = {"capacity": count, "participant_count": count, "is_bookable": 1, "is_open": 0}
    store.insert("events", 1, metadata(EVENT) | seats | {"starts_at": FUTURE * 1000})
    email = "'guest' || n || '@example.com'"
    guest = {"event_id": f"seeded_id({EVENT}, 0)", "name": "'Guest'", "email": email, "email_key": email}
    store.insert("participants", count, metadata(PARTICIPANT) | guest)
    return make_id(EVENT, 0)
