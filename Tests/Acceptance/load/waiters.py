"""Clients that wait with `Prefer: wait` cost the writes of others nothing. Arguments: [WAITERS]"""

import contextlib
import select
import sys
import time

from support.bystanders import write
from support.gauges import cpu_seconds, metric
from support.harness import run, wait_until
from support.receiver import Hold, Receiver, reply
from support.seeded import on_each_store
from support.sockets import crowd, head

WAITERS = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
MESSAGE = head("POST", "/messages", "Prefer: wait=30", "Content-Length: 9") + b"text=Wait"


@contextlib.contextmanager
def held_desk(store):
    hold = Hold(reply(204))
    with (
        Receiver(hold) as receiver,
        store.serve("--webhook-url", receiver.url, "--webhook-timeout", "60s") as desk,
    ):
        yield desk, hold


@contextlib.contextmanager
def waiting(desk, hold, count):
    """The webhook answers after the block, and each waiter must then learn that its message was sent."""
    with crowd(desk, count) as clients:
        for client in clients:
            client.sendall(MESSAGE)
        wait_until(lambda: metric(desk, "frontdesk_delivery_queue_depth") == count, "every message")
        yield
        assert not any(client.becomes(select.POLLIN) for client in clients), "a waiter left early"
        hold.release()
        for client in clients:
            answer = client.reply()
            assert (answer.status, answer.json["state"]) == (201, "sent"), answer


def cost_of_a_write(desk, seconds):
    """In milliseconds of processor time."""
    before, deadline, count = cpu_seconds(desk), time.monotonic() + seconds, 0
    while time.monotonic() < deadline:
        write(desk)
        count += 1
    return (cpu_seconds(desk) - before) / count * 1000


def waiters_take_no_memory_beside_steady_writes(store):
    with held_desk(store) as (desk, hold), waiting(desk, hold, 100):
        before = desk.megabytes()
        for _ in range(1000):
            write(desk)
        peak = desk.megabytes("VmHWM")
        print(f"     100 waiters: {before:.0f} MB before 1,000 writes, {peak:.0f} MB at the peak")
        assert peak - before < 16


def a_write_costs_no_more_beside_waiters(store):
    with held_desk(store) as (desk, hold):
        alone = cost_of_a_write(desk, 1)
        with waiting(desk, hold, WAITERS):
            beside = cost_of_a_write(desk, 3)
            print(f"     a write costs {alone:.2f} ms alone, and {beside:.2f} ms beside {WAITERS:,} waiters")
            assert beside < 4 * alone


run(*on_each_store(waiters_take_no_memory_beside_steady_writes, a_write_costs_no_more_beside_waiters))
