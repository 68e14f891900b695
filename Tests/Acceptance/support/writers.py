"""Clients that write through outages, keep a ledger of what was acknowledged, and audit a store by it."""

import http.client
import itertools
import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from support.harness import wait_until


class Writers:
    """Writes messages, to-dos and bookings for the length of a `with`, each request to any of `desks`.

    A request that gets no answer, or a 503, is repeated with its idempotency key until it gets one.
    """

    def __init__(self, desks, count=16, seed=0):
        self.desks, self.count, self.seed = desks, count, seed
        self.ledger = {kind: {} for kind in ("messages", "todos", "events", "participants")}
        self.answered, self.repeated, self.deleted = [], set(), set()
        self.after_answer = lambda: None
        self.is_stopping = threading.Event()

    def __enter__(self):
        self.pool = ThreadPoolExecutor(self.count)
        self.tasks = [self.pool.submit(self.write, number) for number in range(self.count)]
        return self

    def __exit__(self, error, *_):
        self.is_stopping.set()
        self.pool.shutdown()
        if not error:
            self.stop()

    def stop(self):
        """Returns once every writer has ended, and fails if one has."""
        self.is_stopping.set()
        for task in self.tasks:
            task.result()

    def wait_for(self, count):
        """Returns once `count` more requests have been answered."""
        goal = len(self.answered) + count
        self.wait_until(lambda: len(self.answered) >= goal, f"{count} more answers")

    def wait_until(self, state, what):
        """Waits as the harness does, but fails as soon as a writer has."""
        wait_until(lambda: any(task.result() for task in self.tasks if task.done()) or state(), what)

    def write(self, number):
        chance = random.Random(f"{self.seed}-{number}")
        for step in itertools.count():
            if self.is_stopping.is_set():
                return
            chance.choice([self.send_message, self.keep_todo, self.book])(f"w{number}-{step}", chance)

    def send_message(self, mark, _):
        self.create("messages", "/messages", mark, {"text": mark})

    def keep_todo(self, mark, chance):
        todos, fate = self.ledger["todos"], chance.random()
        todo = self.create("todos", "/todos", mark, {"title": mark})
        if fate < 0.2:
            reply = self.ask("PATCH", f"/todos/{todo}", f"{mark}-edit", {"title": f"{mark} edited"})
            assert reply.status == 200, f"the acknowledged to-do {mark} is missing: {reply}"
            todos[todo] = f"{mark} edited"
        elif fate < 0.3:
            self.deleted.add(todo)
            reply = self.ask("DELETE", f"/todos/{todo}", key := f"{mark}-delete")
            assert reply.status == 204 or (reply.status == 404 and key in self.repeated), reply
            del todos[todo]

    def book(self, mark, chance):
        """Gives no email, which would hide a doubled booking. Seats are added only when none is left."""
        reply = self.ask("POST", "/events/next-available/participants", mark, {"name": mark})
        if reply.status == 201:
            self.ledger["participants"][reply.json["id"]] = mark
        else:
            assert reply.json["code"] == "no_available_event", reply
            event = {"title": mark, "startDate": "2999-01-01T09:00:00Z", "capacity": chance.randint(1, 20)}
            self.create("events", "/events", f"{mark}-event", event, mark)

    def create(self, kind, path, key, body, mark=None):
        reply = self.ask("POST", path, key, body)
        assert reply.status == 201, reply
        self.ledger[kind][reply.json["id"]] = mark or key
        return reply.json["id"]

    def ask(self, method, path, key, body=None):
        headers = {"Idempotency-Key": key} if method == "POST" else None

        def attempt():
            try:
                reply = random.choice(self.desks).call(method, path, body, headers)
                if reply.status != 503:
                    return reply
            except ConnectionRefusedError:
                return None
            except (OSError, http.client.HTTPException):
                pass
            self.repeated.add(key)

        reply = wait_until(attempt, f"an answer to {method} {path}")
        self.answered.append(time.monotonic())
        self.after_answer()
        return reply

    def audit(self, desk):
        """The store must hold exactly what was acknowledged, and no event more people than seats."""
        events, participants = list(desk.all("/events?limit=1000")), []
        for event in events:
            booked = list(desk.all(f"/events/{event['id']}/participants"))
            assert len(booked) == event["participantCount"] <= event["capacity"], f"overbooked: {event}"
            participants += booked
        for kind, field, rows in (
            ("messages", "text", desk.all("/messages?limit=1000")),
            ("todos", "title", desk.all("/todos?limit=1000")),
            ("events", "title", events),
            ("participants", "name", participants),
        ):
            stored = Counter((row["id"], row[field]) for row in rows)
            promised = Counter(self.ledger[kind].items())
            assert promised, f"no {kind} were written"
            assert not (lost := promised - stored), f"acknowledged {kind} are missing: {list(lost)}"
            assert not (extra := stored - promised), f"{kind} are doubled or unacknowledged: {list(extra)}"
