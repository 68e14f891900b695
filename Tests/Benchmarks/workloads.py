"""The requests that are measured, by name. Each is made for a seed, whose rows say what is right."""

from dataclasses import replace
from functools import partial

from desk_seed import DeskSeed
from load import Work
from seeds import PAGE, Seed
from support.rows import EVENT, MESSAGE, TODO, id_format, instant, make_id
from support.words import WORDS

NEW_TODO = {
    "title": "<choice> <choice> <choice> <choice>",
    "description": "Two litres, whole",
    "dueDate": "2031-03-04T09:30:00Z",
}
NEW_BOOKING = {"name": "Ada Lovelace", "email": "guest<unique>@example.com"}
NEW_MESSAGE = {"text": "The backup has finished"}


def health(_):
    return Work("/health", lambda reply: reply == {"status": "ok"})


def next_available(seed):
    return Work("/events/next-available", lambda event: event["id"] == make_id(EVENT, seed.events))


def next_available_in_a_window(seed: Seed) -> Work:
    """Each window starts among the events that are to come, but are full or unbookable."""
    first, last = seed.start_time(seed.events // 3), seed.start_time(seed.events)
    starts = [instant(start) for start in range(first, last, (last - first) // 5000)]
    return replace(next_available(seed), path="/events/next-available?from=<choice>", choices=starts)


def random_todo(seed):
    last = make_id(TODO, seed.todos - 1)
    return Work(f"/todos/{id_format(TODO)}", lambda todo: todo["id"] == last, among=seed.todos)


def random_page(seed: Seed | DeskSeed) -> Work:
    def is_right(rows: list[dict]) -> bool:
        first = int(rows[0]["id"][2:8], 16)
        return first > 0 and [row["id"] for row in rows] == [make_id(TODO, first + n) for n in range(PAGE)]

    return Work(f"/todos?limit={PAGE}&cursor=<choice>", is_right, choices=seed.cursors)


def post_todo(_: Seed | DeskSeed | None = None) -> Work:
    return Work("/todos", lambda todo: NEW_TODO.keys() <= todo.keys(), NEW_TODO, status=201, choices=WORDS)


def booking(seed: DeskSeed) -> Work:
    path = "/public/events/<choice>/bookings"
    return Work(path, lambda made: made["status"] == "booked", NEW_BOOKING, status=201, choices=seed.roomy)


def next_available_at_a_desk(seed: DeskSeed) -> Work:
    starts = list(map(seed.start, seed.coming))
    return Work(
        "/events/next-available?from=<choice>", lambda event: event["startDate"] in starts, choices=starts
    )


def public_events(seed: DeskSeed) -> Work:
    starts = list(map(seed.start, seed.coming))
    path = "/public/events?limit=20&from=<choice>"
    return Work(path, lambda rows: len(rows) == 20 and rows[0]["startDate"] in starts, choices=starts)


def search(seed: DeskSeed) -> Work:
    """Each title ends in its to-do's number."""
    last = [make_id(TODO, seed.todos - 1)]
    return Work("/todos?q=%08d", lambda rows: [row["id"] for row in rows] == last, among=seed.todos)


def post_message(_):
    return Work("/messages", lambda message: message["state"] == "sent", NEW_MESSAGE, status=201)


def page(path, holds=lambda _: True):
    """A full page, all of whose rows pass `holds`."""
    return Work(path, lambda rows: len(rows) == PAGE and all(map(holds, rows)))


def last_page(path, seed):
    return page(seed.last_page(path))


def sorted_page(field, _):
    def is_sorted(rows):
        keys = [row[field] for row in rows]
        return len(rows) == PAGE and keys == sorted(keys)

    return Work(f"/todos?sort={field}", is_sorted)


def filtered_page(path, field, value, _):
    return page(path, lambda row: row[field] == value)


def todos_due_from(seed):
    start = instant(seed.due_time(seed.todos - 2 * PAGE))
    return page(f"/todos?sort=dueDate&dueFrom={start}", lambda todo: todo["dueDate"] >= start)


def todos_due_before(seed):
    end = instant(seed.due_time(2 * PAGE))
    return page(f"/todos?sort=dueDate&dueBefore={end}", lambda todo: todo["dueDate"] < end)


def events_from(seed):
    start = instant(seed.start_time(seed.events))
    return page(f"/events?from={start}", lambda event: event["startDate"] >= start)


def events_before(seed):
    end = instant(seed.start_time(PAGE))
    return page(f"/events?before={end}", lambda event: event["startDate"] < end)


WRITES = {"post-todo": post_todo, "post-message": post_message}
HEADLINES = {
    "health": health,
    "next-available": next_available,
    "next-available-in-a-window": next_available_in_a_window,
    "get-todo": random_todo,
    **WRITES,
}
SPEEDS = HEADLINES | {"page-of-todos": random_page}
LISTS = {
    "last-page-todos": partial(last_page, "/todos?"),
    "last-page-todos-by-due-date": partial(last_page, "/todos?sort=dueDate&"),
    "last-page-todos-by-order": partial(last_page, "/todos?sort=order&"),
    "last-page-messages": partial(last_page, "/messages?"),
    "last-page-attempts": partial(last_page, f"/messages/{make_id(MESSAGE, 0)}/attempts?"),
    "last-page-events": partial(last_page, "/events?"),
    "last-page-participants": partial(last_page, f"/events/{make_id(EVENT, 0)}/participants?"),
    "sort-created-at": partial(sorted_page, "createdAt"),
    "sort-due-date": partial(sorted_page, "dueDate"),
    "sort-order": partial(sorted_page, "order"),
    "filter-completed": partial(filtered_page, "/todos?completed=true", "completed", True),
    "filter-state": partial(filtered_page, "/messages?state=failed", "state", "failed"),
    "filter-selectable": partial(filtered_page, "/events?selectable=true", "isSelectable", True),
    "filter-due-from": todos_due_from,
    "filter-due-before": todos_due_before,
    "filter-from": events_from,
    "filter-before": events_before,
}
