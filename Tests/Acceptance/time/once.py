"""Replicas that are killed at seeded moments extend a series, repeat a to-do and remind, each once."""

import contextlib
import http.client
import random
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from support.harness import run, wait_until
from support.rows import instant
from support.seeded import on_each_store
from support.stores import create

COUNT, SECONDS, YEAR = 60, 4, 366 * 86400


def complete(desks, todo, number):
    """Asks each replica in turn, until one answers."""

    def is_answered():
        with contextlib.suppress(OSError, http.client.HTTPException):
            desks.reverse()
            return desks[0].call("PATCH", f"/todos/{todo['id']}", {"completed": True}).status == 200

    time.sleep(number * SECONDS / COUNT / 2)
    wait_until(is_answered, "a replica to answer")


def each_happens_once(store):
    with contextlib.ExitStack() as stack:
        # A job that a killed replica held is taken over after the timeout and five seconds.
        options = "--time-zone", "UTC", "--webhook-timeout", "100ms"
        desks = [stack.enter_context(store.serve(*options)) for _ in range(1 if store.name == "file" else 2)]
        start, repeating = int(time.time()) + 3, []
        for number in range(COUNT):
            desk, moment = desks[number % len(desks)], start + number % SECONDS
            # Its second occurrence comes within the horizon at that moment.
            rule = {"startDate": instant(moment - YEAR), "repeat": "FREQ=DAILY;INTERVAL=366", "capacity": 1}
            create(desk, "/series", rule)
            create(desk, "/todos", {"title": "Remind", "dueDate": instant(moment + 2), "remindBefore": "2s"})
            repeating.append(
                create(desk, "/todos", {"title": "Repeat", "dueDate": "2041-01-01", "repeat": "daily"})
            )
        assert time.time() < start, "too slow to set up"

        time.sleep(start - time.time() - 0.2)
        with ThreadPoolExecutor(2 * COUNT) as pool:
            tasks = [
                pool.submit(complete, desks[::step], todo, number)
                for number, todo in enumerate(repeating)
                for step in (1, -1)
            ]
            chance = random.Random(16)
            for second in range(SECONDS):
                # Jobs fall due on whole seconds.
                time.sleep(max(start + second + chance.uniform(0, 0.02) - time.time(), 0))
                victim = chance.choice(desks)
                victim.kill()
                victim.start()
            for task in tasks:
                task.result()

        desk = desks[0]
        wait_until(lambda: len(list(desk.all("/events"))) >= 2 * COUNT, "the occurrences")
        wait_until(lambda: len(list(desk.all("/messages"))) >= COUNT, "the reminders")
        wait_until(lambda: not store.sql("SELECT 1 FROM jobs WHERE kind = 'reminder'"), "the jobs to end")
        assert list(Counter(event["seriesId"] for event in desk.all("/events")).values()) == [2] * COUNT
        assert (
            list(Counter(message["cause"]["id"] for message in desk.all("/messages")).values()) == [1] * COUNT
        )
        made = [todo["id"] for todo in desk.all("/todos?dueFrom=2041-01-02")]
        assert sorted(made) == sorted(todo["nextId"] for todo in desk.all("/todos?completed=true"))
        assert len(made) == COUNT


run(*on_each_store(each_happens_once))
