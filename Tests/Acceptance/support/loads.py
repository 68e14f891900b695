"""Every heavy kind of request at once, from threads of low priority, with a tally of what each achieves."""

import functools
import os
import random
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from support import bulk
from support.bystanders import call_patiently
from support.followers import follow
from support.receiver import Receiver, reply
from support.rows import PAST

KINDS = "waits", "resumes", "slow lists", "long pages", "large events", "force deletes", "deliveries"
WAITERS, SUBSCRIBERS, LISTERS, READERS, UPLOADERS = 200, 200, 4, 2, 3
CHANGES, SPAN = 10_000, 90
# The server makes 64 attempts at once, so it takes at most 320 a second off the queue.
DELIVERY_SECONDS, DELIVERIES_PER_SECOND = 0.2, 320


def give_way():
    """On Linux a priority belongs to the calling thread."""
    os.setpriority(os.PRIO_PROCESS, 0, max(10, os.getpriority(os.PRIO_PROCESS, 0)))


class Loads:
    """Seeds the store for `seconds` of load. Until `start`, the webhook keeps its answers back."""

    def __init__(self, store, todos, seconds):
        self.store, self.todos = store, todos
        bulk.add_todos(store, todos)
        bulk.add_changes(store, CHANGES)
        bulk.add_long_todos(store)
        bulk.add_queue(store, (seconds + 100) * DELIVERIES_PER_SECOND, due=PAST)
        self.full_event = bulk.add_full_event(store, todos // 2)
        self.webhook = Receiver(self.take_delivery)
        self.pool = ThreadPoolExecutor(WAITERS + LISTERS + READERS + UPLOADERS + 2, initializer=give_way)
        self.tasks, self.tally, self.lock = [], Counter(), threading.Lock()
        self.has_started, self.is_over = threading.Event(), threading.Event()

    def __enter__(self):
        self.webhook.__enter__()
        return self

    def __exit__(self, *_):
        """The server must be gone by now, which is what ends the requests under way."""
        self.is_over.set()
        self.pool.shutdown()
        self.webhook.__exit__()

    def start(self, desk):
        self.desk = desk
        self.has_started.set()
        self.tasks.append(self.pool.submit(self.force_delete, self.full_event))
        for count, work in (
            (WAITERS, self.wait_for_a_message),
            (1, self.resume),
            (LISTERS, functools.partial(self.read, "slow lists", bulk.slow_list(self.todos))),
            (READERS, functools.partial(self.read, "long pages", bulk.LONG_PAGE)),
            (UPLOADERS, self.upload),
        ):
            self.tasks += [self.pool.submit(self.repeat, work) for _ in range(count)]

    @property
    def errors(self):
        return {repr(task.exception()) for task in self.tasks if task.done() and task.exception()}

    @property
    def without_progress(self):
        return [kind for kind in KINDS if not self.tally[kind]]

    def count(self, kind, amount=1):
        with self.lock:
            self.tally[kind] += amount

    def repeat(self, work):
        while not self.is_over.wait(random.uniform(0, 0.5)):
            work()

    def ask(self, status, *request):
        answer = call_patiently(self.desk.port, *request, timeout=120)
        assert answer.status == status, answer
        return answer

    def take_delivery(self, _):
        give_way()
        self.webhook.calls.clear()
        self.has_started.wait()
        self.is_over.wait(DELIVERY_SECONDS * random.uniform(1, 1.5))
        self.count("deliveries")
        return reply(204)

    def wait_for_a_message(self):
        """It is behind the whole queue, so the wait runs its full time."""
        answer = self.ask(201, "POST", "/messages", b"text=Wait", {"Prefer": f"wait={random.randint(3, 10)}"})
        assert answer.json["state"] == "sending", answer
        self.count("waits")

    def resume(self):
        starts = random.sample(range(1, CHANGES - SPAN), SUBSCRIBERS)
        follow(self.desk, [(start, start + SPAN) for start in starts])
        self.count("resumes", SUBSCRIBERS)

    def read(self, kind, path):
        assert "Link" in self.ask(200, "GET", path).headers
        self.count(kind)

    def upload(self):
        event = self.ask(201, "POST", "/events", bulk.LARGEST_EVENT).json
        assert event["participantCount"] == bulk.LARGEST_PARTY
        self.count("large events")
        self.force_delete(event["id"])

    def force_delete(self, event_id):
        """Waits until the rows have gone, so that uploads cannot outgrow the disk."""
        self.ask(204, "DELETE", f"/events/{event_id}?force=true")
        while self.store.holds_participants_of(event_id):
            if self.is_over.wait(1):
                return
        self.count("force deletes")
