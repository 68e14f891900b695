"""Rate limits and dead channels. Arguments: [MESSAGES on the dead channel]"""

import statistics
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor

from support.bulk import add_queue
from support.harness import Frontdesk, free_port, run, wait_until
from support.ntfy import ntfy
from support.outbox import send
from support.receiver import Receiver, reply, silence
from support.rows import PAST
from support.seeded import on_each_store

QUEUED = int(sys.argv[1]) if len(sys.argv) > 1 else 30_000
BURST, RATE = 40, 5
# The first five go at once.
LEAST_SECONDS = (BURST - RATE) / RATE


def assert_a_burst_ends_in_time(desks):
    started = time.monotonic()
    with ThreadPoolExecutor(BURST) as pool:
        list(pool.map(lambda number: send(desks[number % len(desks)]), range(BURST)))
    wait_until(lambda: not desks[0].call("GET", "/messages?state=sending&limit=1").json, "the queue to empty")
    seconds, messages = time.monotonic() - started, list(desks[0].all("/messages"))
    refusals = sum(message["attemptCount"] - 1 for message in messages)
    print(f"     {seconds:.1f} s, or {seconds / LEAST_SECONDS:.2f} times the least, with {refusals} refusals")
    assert [message["state"] for message in messages] == ["sent"] * BURST
    assert refusals and seconds < 1.5 * LEAST_SECONDS


def a_burst_heeds_retry_after(store):
    lock, taken = threading.Lock(), []

    def five_a_second(call):
        with lock:
            if sum(call.arrival - earlier < 1 for earlier in taken) >= RATE:
                return reply(429, headers={"Retry-After": 1})
            taken.append(call.arrival)
            return reply(204)

    with Receiver(five_a_second) as receiver, store.serve("--webhook-url", receiver.url) as desk:
        if store.name == "file":
            return assert_a_burst_ends_in_time([desk])
        with store.serve("--webhook-url", receiver.url) as other:
            return assert_a_burst_ends_in_time([desk, other])


def a_burst_finds_the_pace_of_ntfy():
    port = free_port()
    limit = f"--visitor-request-limit-burst={RATE}", f"--visitor-request-limit-replenish={1000 // RATE}ms"
    with (
        tempfile.TemporaryDirectory() as folder,
        ntfy(port, folder, *limit),
        Frontdesk("--channel", f"default=ntfy+http://127.0.0.1:{port}/desk") as desk,
    ):
        assert_a_burst_ends_in_time([desk])


def a_dead_channel_delays_no_other(store):
    def delay(desk):
        started = time.monotonic()
        message = desk.call("POST", "/messages", {"text": "A", "channel": "live"}, {"Prefer": "wait=30"}).json
        assert message["state"] == "sent", message
        return time.monotonic() - started

    add_queue(store, QUEUED, due=PAST)
    with Receiver() as live, Receiver(silence) as stalled:
        for name, url in ("stalls", stalled.url), ("refuses", f"http://127.0.0.1:{free_port()}"):
            with store.serve(
                "--webhook-url", url, "--channel", f"live={live.url}", "--log-level", "error"
            ) as desk:
                delays = [delay(desk) for _ in range(30)]
                assert desk.call("GET", "/channels").json[0]["queuedCount"] == QUEUED
            median, worst = 1000 * statistics.median(delays), 1000 * max(delays)
            print(f"     beside one that {name}: median {median:.0f} ms, worst {worst:.0f} ms")
            assert max(delays) < 1


run(*on_each_store(a_burst_heeds_retry_after, a_dead_channel_delays_no_other), a_burst_finds_the_pace_of_ntfy)
