"""Many messages, a receiver that fails three calls in ten, and five `kill -9` on the way.

Arguments: [MESSAGES]
"""

import http.client
import itertools
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from support.gauges import metric, no_leak
from support.harness import Frontdesk, run, wait_until
from support.receiver import Receiver, reply

MESSAGES = int(sys.argv[1]) if len(sys.argv) > 1 else 4000
# Long enough that no message runs out of attempts by bad luck.
SCHEDULE = ",".join(["20ms"] * 30)


def post(desk, number):
    """Asks until it is answered. The key makes that safe when a kill swallowed the reply."""

    def answer():
        try:
            return desk.call("POST", "/messages", {"text": f"No. {number}"}, {"Idempotency-Key": str(number)})
        except (OSError, http.client.HTTPException):
            return None

    created = wait_until(answer, "Frontdesk to come back")
    assert created.status == 201, created
    return created.json["id"]


def every_message_arrives_through_failures_and_kills():
    turns, taken = itertools.count(), []

    def flaky(call):
        if next(turns) % 10 in (0, 3, 7):
            return reply(503)
        taken.append(call.json["data"]["id"])
        return reply(204)

    def reach(tenths):
        wait_until(lambda: len(taken) >= MESSAGES * tenths // 10, f"{tenths}0% to arrive", 120)

    with (
        Receiver(flaky) as receiver,
        Frontdesk("--webhook-url", receiver.url, "--retry-schedule", SCHEDULE) as desk,
        ThreadPoolExecutor(8) as clients,
    ):
        started = time.monotonic()
        posted = clients.map(post, itertools.repeat(desk), range(MESSAGES))
        # The kills come in the first half, so that one process lives long enough to show a leak.
        for tenths in range(1, 6):
            reach(tenths)
            desk.kill()
            desk.start()
        reach(6)
        with no_leak(desk, "the last four tenths", megabytes=6, spare_descriptors=64):
            ids = set(posted)
            reach(10)
            wait_until(lambda: metric(desk, "frontdesk_delivery_queue_depth") == 0, "an empty queue")
        seconds = time.monotonic() - started
        states = Counter(message["state"] for message in desk.all("/messages?limit=1000"))

    print(
        f"     {len(receiver.calls)} calls, {len(taken) - MESSAGES} repeats, {MESSAGES / seconds:.0f} sent/s"
    )
    assert states == {"sent": MESSAGES}, states
    assert len(ids) == MESSAGES and set(taken) == ids
    assert len({call.headers["webhook-id"] for call in receiver.calls}) == MESSAGES
    assert len(taken) - MESSAGES <= 5 * 64, "more repeats than attempts that the kills could cut off"


run(every_message_arrives_through_failures_and_kills)
