"""A start with a long queue and no webhook. Arguments: [MESSAGES]"""

import re
import sys
import time

from support.bulk import add_queue
from support.bystanders import fetch, repeating, timed, write
from support.harness import run, wait_until
from support.receiver import Receiver
from support.rows import FUTURE
from support.seeded import on_each_store

MESSAGES = int(sys.argv[1]) if len(sys.argv) > 1 else 20_000
FAILED = re.compile(r"for want of a webhook.* count=(\d+)")


def a_start_serves_at_once_and_fails_the_queue_meanwhile(store):
    add_queue(store, MESSAGES, due=FUTURE)
    with Receiver() as receiver, store.serve("--webhook-url", receiver.url) as desk:
        desk.stop()  # The first start has migrated the store.
        usual = timed(desk.start)
        desk.stop()
    started = time.monotonic()
    with store.serve() as desk:
        fetch(desk, "/ready")
        ready = time.monotonic() - started
        with repeating(write, desk) as writes:
            counts = wait_until(lambda: FAILED.findall(desk.log), "the count in the log", MESSAGES / 500)
        print(f"     {MESSAGES:,} queued: ready after {ready:.2f} s, and after {usual:.2f} s with a webhook")
        print(f"     failed after {time.monotonic() - started:.1f} s; a write took up to {max(writes):.2f} s")
        assert counts == [str(MESSAGES)]
        assert int(store.sql("SELECT count(*) FROM messages WHERE state = 'failed'")) == MESSAGES
    assert ready < 2 * usual + 0.5 and max(writes) < 1


run(*on_each_store(a_start_serves_at_once_and_fails_the_queue_meanwhile))
