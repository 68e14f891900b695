"""The work that is measured, by name. Each is made for a seed, whose rows say what is right."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import takewhile
from urllib.parse import quote

from desk_seed import PAGE, DeskSeed
from load import Work
from support.gauges import metric
from support.harness import Frontdesk
from support.rows import MESSAGE, TODO, id_format, make_id
from support.words import WORDS

NEW_TODO = {
    "title": "<choice> <choice> <choice> <choice>",
    "description": "Two litres, whole",
    "dueDate": "2031-03-04T09:30:00Z",
}
NEW_BOOKING = {"name": "Ada Lovelace", "email": "guest<unique>@example.com"}


@dataclass(frozen=True)
class Workload:
    """`target` is against the last release. `audit` checks the store once the load has ended."""

    work: Callable[[DeskSeed], Work]
    target: float = 0.95
    audit: Callable[[Frontdesk, DeskSeed], None] = lambda desk, seed: None


def health(_: DeskSeed) -> Work:
    return Work("/health", lambda reply: reply == {"status": "ok"})


def random_todo(seed: DeskSeed) -> Work:
    last = make_id(TODO, seed.size.todos - 1)
    return Work(f"/todos/{id_format(TODO)}", lambda todo: todo["id"] == last, among=seed.size.todos)


def next_available(seed: DeskSeed) -> Work:
    starts = list(map(seed.start, seed.coming))
    return Work(
        "/events/next-available?from=<choice>", lambda event: event["startDate"] in starts, choices=starts
    )


def page_of_todos(seed: DeskSeed) -> Work:
    def is_right(rows: list[dict]) -> bool:
        first = int(rows[0]["id"][2:8], 16)
        return first > 0 and [row["id"] for row in rows] == [make_id(TODO, first + n) for n in range(PAGE)]

    return Work(f"/todos?limit={PAGE}&cursor=<choice>", is_right, choices=seed.cursors)


def public_events(seed: DeskSeed) -> Work:
    starts = list(map(seed.start, seed.coming))
    path = "/public/events?limit=50&from=<choice>"
    return Work(path, lambda rows: len(rows) == 50 and rows[0]["startDate"] in starts, choices=starts)


def new_todo(_: DeskSeed) -> Work:
    return Work("/todos", lambda todo: NEW_TODO.keys() <= todo.keys(), NEW_TODO, status=201, choices=WORDS)


def todos_are_searchable(desk: Frontdesk, _: DeskSeed) -> None:
    newest = desk.call("GET", "/todos?sort=-createdAt&limit=10").json
    assert len({todo["title"] for todo in newest}) == 10, f"the titles do not vary: {newest}"
    for todo in newest:
        assert todo in desk.call("GET", f"/todos?q={quote(todo['title'])}").json, f"not found: {todo}"


def booking(seed: DeskSeed) -> Work:
    """Each is a new guest's, which is the most work. The release would drop a regular's eleventh notice."""
    path = "/public/events/<choice>/bookings"
    return Work(path, lambda made: made["status"] == "booked", NEW_BOOKING, status=201, choices=seed.roomy)


def each_booking_has_its_notice(desk: Frontdesk, seed: DeskSeed) -> None:
    booked = sum(desk.call("GET", f"/events/{event}").json["participantCount"] for event in seed.roomy)
    labels = 'method="POST",route="/public/events/{id}/bookings",status="201"'
    answered = metric(desk, f"frontdesk_requests_total{{{labels}}}")
    last_seeded = make_id(MESSAGE, seed.size.bookings - 1)
    newest = takewhile(lambda message: message["id"] != last_seeded, desk.all("/messages?limit=1000"))
    notices = sum(message["cause"]["type"] == "booking.confirmed" for message in newest)
    assert notices == booked >= answered, f"{answered} replies, {booked} bookings, {notices} notices"


WORKLOADS = {
    "health": Workload(health),
    "todo": Workload(random_todo),
    "next-available": Workload(next_available),
    "page-of-todos": Workload(page_of_todos, 1.3),
    "public-events": Workload(public_events, 1.3),
    "new-todo": Workload(new_todo, audit=todos_are_searchable),
    "booking": Workload(booking, 1.5, each_booking_has_its_notice),
}
