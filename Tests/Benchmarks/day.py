"""A day at the desk: one mix of requests, with subscribers listening and reminders falling due."""

import random
import re
import time
from collections import Counter, deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from clients import Clients, Request, connect
from desk_seed import DeskSeed
from fan_out import new_todo
from load import Round
from sides import Bench, Side, under_load
from support.rows import EVENT, TODO, instant, make_id

SUBSCRIBERS = 200
REMINDERS_PER_TURN = 20
SHARES = {"guests": 0.70, "searches": 0.15, "bookings": 0.10, "to-dos": 0.05}
LIMIT = "limit=20"
LOCATION = re.compile(rb"\r\nLocation: \S*(/public/bookings/\w+)")


class Day:
    def __init__(self, clients: Clients, seed: DeskSeed) -> None:
        self.clients, self.seed = clients, seed
        self.sent: Counter[str] = Counter()
        # Bookings that are looked up are never cancelled, so that each request has one right answer.
        self.kept: list[str] = []
        self.cancellable: deque[str] = deque()
        clients.send(self.book(keep) for keep in [self.kept.append, self.cancellable.append] * 100)
        clients.catch_up()
        kinds = {
            "guests": [self.list_events] * 6 + [self.get_event] * 4 + [self.next_event, self.get_booking] * 2,
            "searches": [self.search_events, self.search_todos, self.search_one_todo],
            "bookings": [lambda: self.book(self.cancellable.append), self.cancel],
            "to-dos": [new_todo],
        }
        self.deck = [(kind, make) for kind, makers in kinds.items() for make in makers]

    def run(self, seconds: float) -> None:
        """Dates are whole seconds, so a turn is placed around the one at which its reminders are due."""
        due = int(time.time() + seconds / 2 + 0.4) + 1
        self.clients.send(
            new_todo(dueDate=instant(due), remindBefore=["0s"]) for _ in range(REMINDERS_PER_TURN)
        )
        self.clients.catch_up()
        assert time.time() < due, "the reminders were due before their turn"
        self.clients.expected["todo.reminder"] += REMINDERS_PER_TURN
        time.sleep(max(0, due - seconds / 2 - time.time()))
        self.clients.turn(self.deal(time.monotonic() + seconds))

    def finish(self) -> Round:
        answered = len(self.clients.latencies)
        for kind, share in SHARES.items():
            assert abs(self.sent[kind] / answered - share) < 0.005, f"{answered} replies to {self.sent}"
        self.sent.clear()
        return self.clients.finish()

    def deal(self, until: float) -> Iterator[Request]:
        while time.monotonic() < until:
            for kind, make in random.sample(self.deck, len(self.deck)):
                self.sent[kind] += 1
                yield make()

    def coming_event(self) -> int:
        return random.choice(self.seed.coming)

    def list_events(self) -> Request:
        number = self.coming_event()
        path = f"/public/events?{LIMIT}&from={self.seed.start(number)}"
        return Request("GET", path, 200, f'[{{"id":"{make_id(EVENT, number)}"')

    def get_event(self) -> Request:
        event = make_id(EVENT, self.coming_event())
        return Request("GET", f"/public/events/{event}", 200, f'"id":"{event}"')

    def next_event(self) -> Request:
        number = self.coming_event()
        path = f"/public/events/next-available?from={self.seed.start(number)}"
        return Request("GET", path, 200, make_id(EVENT, number))

    def get_booking(self) -> Request:
        return Request("GET", random.choice(self.kept), 200, '"status":"booked"')

    def search_events(self) -> Request:
        return self.search("/public/events", random.choice(self.seed.contents.details)["title"].split()[1])

    def search_todos(self) -> Request:
        return self.search("/todos", random.choice(self.seed.contents.todo_titles).split()[0])

    def search(self, path: str, word: str) -> Request:
        return Request("GET", f"{path}?{LIMIT}&q={word}", 200, word)

    def search_one_todo(self) -> Request:
        number = random.randrange(self.seed.todos)
        return Request("GET", f"/todos?{LIMIT}&q={number:08}", 200, make_id(TODO, number))

    def book(self, keep: Callable[[str], None]) -> Request:
        path = f"/public/events/{random.choice(self.seed.roomy)}/bookings"
        guest = {"name": "Ada Lovelace", "email": f"guest{random.randrange(10**12):012}@example.com"}
        changes = "event.updated", "booking.confirmed"
        return Request(
            "POST",
            path,
            201,
            guest["email"],
            guest,
            changes,
            lambda reply: keep(LOCATION.search(reply)[1].decode()),
        )

    def cancel(self) -> Request:
        changes = "event.updated", "booking.cancelled"
        return Request("DELETE", self.cancellable.popleft(), 204, "", changes=changes)


@contextmanager
def side(bench: Bench, is_release: bool) -> Iterator[Side]:
    with (
        bench.serve(is_release) as desk,
        connect(desk, SUBSCRIBERS) as clients,
        under_load(bench, desk, Day(clients, bench.seed)) as loaded,
    ):
        yield loaded
