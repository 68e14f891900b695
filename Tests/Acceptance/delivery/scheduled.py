"""Messages with `sendAt`, across `kill -9` and replicas."""

import contextlib
import time

from support.harness import run, wait_until
from support.outbox import send
from support.receiver import Receiver
from support.rows import instant
from support.seeded import on_each_store


def each_goes_out_once_and_not_early(store):
    with Receiver() as receiver, contextlib.ExitStack() as stack:
        count = 1 if store.name == "file" else 3
        desks = [stack.enter_context(store.serve("--webhook-url", receiver.url)) for _ in range(count)]
        due = int(time.time()) + 3
        earliest = time.monotonic() + due - time.time()
        for number in range(60):
            send(desks[number % count], channel="inbox" if number < 10 else "default", sendAt=instant(due))
        for desk in desks:
            desk.kill()
            desk.start()
        wait_until(lambda: len(list(desks[0].all("/messages?state=sent"))) == 60, "all to be sent")
        assert len({call.headers["webhook-id"] for call in receiver.calls}) == len(receiver.calls) == 50
        assert min(call.arrival for call in receiver.calls) > earliest - 0.01


run(*on_each_store(each_goes_out_once_and_not_early))
