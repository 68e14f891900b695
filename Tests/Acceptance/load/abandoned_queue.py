"""A start with a long queue and no webhook. Arguments: [MESSAGES]"""

import sys

from support.bulk import add_queue
from support.bystanders import timed, write
from support.harness import run, wait_until
from support.mail import channel_of
from support.receiver import Receiver
from support.rows import PAST
from support.seeded import on_each_store

MESSAGES = int(sys.argv[1]) if len(sys.argv) > 1 else 20_000


def a_start_serves_at_once_and_keeps_the_queue(store):
    add_queue(store, MESSAGES, due=PAST)
    with store.serve() as desk:
        desk.stop()  # The first start has migrated the store.
        ready = timed(desk.start)
        longest = max(timed(write, desk) for _ in range(200))
        print(f"     {MESSAGES:,} queued: ready after {ready:.2f} s; a write took up to {longest:.2f} s")
        assert ready < 1 and longest < 1
        assert channel_of(desk, "default")["queuedCount"] == MESSAGES
    with Receiver() as receiver, store.serve("--webhook-url", receiver.url) as desk:
        wait_until(lambda: channel_of(desk, "default")["queuedCount"] == 0, "the queue", MESSAGES / 100)
        assert len(receiver.calls) == MESSAGES


run(*on_each_store(a_start_serves_at_once_and_keeps_the_queue))
