"""Subscribers that resume from far back, each from a position of its own. Arguments: [SUBSCRIBERS]"""

import contextlib
import sys

from support.bulk import add_changes, add_todos
from support.followers import follow
from support.gauges import metric
from support.harness import run, wait_until
from support.seeded import FileStore
from support.sockets import MEBIBYTE, crowd, head

SUBSCRIBERS = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
# How many changes each one reads. All the way to the present would be quadratic in their number.
SPAN = 120


@contextlib.contextmanager
def desk_with_changes(count, *options):
    with FileStore.create() as store:
        add_todos(store, count)
        add_changes(store, count)
        with store.serve(*options) as desk:
            yield desk


def subscribers_catch_up_in_little_memory():
    latest = SUBSCRIBERS + SPAN
    spans = [(start, start + SPAN if start % 100 != 1 else latest) for start in range(1, SUBSCRIBERS + 1)]
    with desk_with_changes(latest) as desk:
        drops = follow(desk, spans)
        peak = desk.megabytes("VmHWM")
    print(f"     {SUBSCRIBERS:,} subscribers: {peak:.0f} MB at the peak, {drops} dropped and resumed")
    assert peak < 128


def stalled_subscribers_are_dropped_while_buffers_are_half_full_and_can_resume():
    def until_some_are_dropped():
        wait_until(lambda: metric(desk, "frontdesk_connections") < SUBSCRIBERS, "subscribers to go", 60)
        for client in uploads:
            client.close()

    spans = [(start, start + 3 * SPAN) for start in range(1, SUBSCRIBERS + 1)]
    # With the timeout out of reach, only the buffers can be the reason for a drop.
    with (
        desk_with_changes(SUBSCRIBERS + 6 * SPAN, "--request-timeout", "10m") as desk,
        crowd(desk, 34) as uploads,
    ):
        for client in uploads:
            client.sendall(head("POST", "/todos", f"Content-Length: {MEBIBYTE}") + bytes(MEBIBYTE - 1))
        drops = follow(desk, spans, stall=until_some_are_dropped)
        peak = desk.megabytes("VmHWM")
    print(f"     {SUBSCRIBERS:,} stalled subscribers: {peak:.0f} MB at the peak, {drops} dropped and resumed")
    assert drops and peak < 192


run(
    subscribers_catch_up_in_little_memory,
    stalled_subscribers_are_dropped_while_buffers_are_half_full_and_can_resume,
)
