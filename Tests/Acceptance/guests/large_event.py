"""Cancelling an event with very many participants. Arguments: [PARTICIPANTS]"""

import statistics
import sys
import time

from support.bulk import add_full_event
from support.bystanders import repeating, write
from support.harness import run, wait_until
from support.seeded import on_each_store

PARTICIPANTS = int(sys.argv[1]) if len(sys.argv) > 1 else 10_000
# A short run has too few writes for a steady 99th percentile.
ALLOWANCE = 5 if PARTICIPANTS >= 50_000 else 25


def p99(seconds):
    return statistics.quantiles(seconds, n=100, method="inclusive")[-1]


def each_is_told_once_and_other_writes_go_on(store):
    event = add_full_event(store, PARTICIPANTS)
    with store.serve("--notices", "inbox", "--webhook-timeout", "100ms") as desk:

        def has_told(count):
            time.sleep(0.1)
            return desk.call("GET", f"/messages?to=guest{count - 1}@example.com").json

        with repeating(write, desk) as quiet:
            wait_until(lambda: len(quiet) >= PARTICIPANTS / 100, "the quiet writes")
        started = time.monotonic()
        with repeating(write, desk) as busy:
            assert desk.call("POST", f"/events/{event}/cancel", {"reason": "Flood"}).status == 200
            wait_until(lambda: has_told(PARTICIPANTS * 3 // 4), "most notices", 200)
        desk.kill()
        desk.start()
        wait_until(lambda: has_told(PARTICIPANTS), "the last notice", 200)
        seconds = time.monotonic() - started
        told = sorted(message["to"] for message in desk.all("/messages?limit=1000"))
    assert told == sorted(f"guest{number}@example.com" for number in range(PARTICIPANTS))
    print(
        f"     {PARTICIPANTS:,} told in {seconds:.1f} s; "
        f"p99 of {len(busy)} writes {1000 * p99(busy):.1f} ms, quiet {1000 * p99(quiet):.1f} ms"
    )
    assert p99(busy) < ALLOWANCE * p99(quiet)


run(*on_each_store(each_is_told_once_and_other_writes_go_on))
