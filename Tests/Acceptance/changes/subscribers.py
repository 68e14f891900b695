"""How soon 1,000 subscribers get each change, and at what cost. Arguments: [SECONDS]"""

import functools
import itertools
import re
import select
import statistics
import sys
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

from support.gauges import cpu_seconds
from support.harness import Frontdesk, call, run
from support.sockets import crowd, head

SECONDS = int(sys.argv[1]) if len(sys.argv) > 1 else 3
SUBSCRIBERS = 1000
WRITES_PER_SECOND = 200
TIMED_CHANGE = re.compile(rb'id: (\d+)\nevent: todo\.created\ndata: .*?"title":"([\d.]+)"')


def write_on_schedule(port, count):
    """Gives how long each write took, by the time it was due, which is also its title.

    Timing from the schedule means that a server cannot hide a delay by holding the writers up.
    """

    def write(due):
        reply = call(port, "POST", "/todos", {"title": repr(due)})
        assert reply.status == 201, reply
        return due, time.monotonic() - due

    start, writes = time.monotonic(), []
    with ThreadPoolExecutor(WRITES_PER_SECOND) as pool:
        for index in range(count):
            due = start + index / WRITES_PER_SECOND
            time.sleep(max(0, due - time.monotonic()))
            writes.append(pool.submit(write, due))
    return dict(done.result() for done in writes)


def spread(seconds):
    percentiles = statistics.quantiles(seconds, n=100)
    return f"median {percentiles[49] * 1000:.0f} ms, 99th percentile {percentiles[98] * 1000:.0f} ms"


@functools.cache
def timed_changes(frames):
    """Subscribers mostly receive the same bytes, which need parsing only once."""
    return [(int(change_id), float(title)) for change_id, title in TIMED_CHANGE.findall(frames)]


def receive(clients, count):
    """Reads `count` changes from every client. Gives, for each, its batches with their arrival times.

    Parsing waits until the end, or this one reader would be slower than the server it measures.
    """
    by_descriptor = {client.fileno(): client for client in clients}
    batches = {descriptor: [] for descriptor in by_descriptor}
    rests, missing = dict.fromkeys(by_descriptor, b""), dict.fromkeys(by_descriptor, count)
    distinct = {}  # A copy for each subscriber would take 90 MB a second.
    deadline = time.monotonic() + SECONDS + 30
    with select.epoll() as poll:
        for client in clients:
            client.setblocking(False)
            poll.register(client, select.EPOLLIN)
        while any(left > 0 for left in missing.values()):
            assert time.monotonic() < deadline, f"{sum(missing.values())} changes never arrived"
            for descriptor, _ in poll.poll(1):
                data = by_descriptor[descriptor].recv(65536)
                assert data, "a subscriber that kept reading was dropped"
                frames, _, rests[descriptor] = (rests[descriptor] + data).rpartition(b"\n\n")
                batches[descriptor].append((time.monotonic(), distinct.setdefault(frames, frames)))
                missing[descriptor] -= frames.count(b"\nevent: todo.created\n")
    return [[(arrival, timed_changes(frames)) for arrival, frames in read] for read in batches.values()]


def a_thousand_subscribers_get_every_change_once_and_in_order():
    count = SECONDS * WRITES_PER_SECOND
    with Frontdesk() as desk, crowd(desk, SUBSCRIBERS) as clients, ProcessPoolExecutor(1) as writer:
        for client in clients:
            client.sendall(head("GET", "/changes"))
            assert client.recv(12) == b"HTTP/1.1 200"
        subscribed, cpu = desk.megabytes(), cpu_seconds(desk)
        writing = writer.submit(write_on_schedule, desk.port, count)
        received = receive(clients, count)
        written = writing.result()
        peak, cpu = desk.megabytes("VmHWM"), cpu_seconds(desk) - cpu

    (sequence,) = {tuple(change for _, changes in batches for change in changes) for batches in received}
    assert sorted(due for _, due in sequence) == list(written)
    assert all(earlier[0] < later[0] for earlier, later in itertools.pairwise(sequence))
    delays = [arrival - due for batches in received for arrival, changes in batches for _, due in changes]
    print(f"     write to receipt, {len(delays):,} times: {spread(delays)}")
    print(f"     write to its reply, {count:,} times: {spread(written.values())}")
    print(f"     {subscribed:.1f} MB subscribed, {peak:.1f} MB at the peak, {cpu:.1f} s of processor time")
    assert statistics.median(delays) < 3 and peak < 256  # Loose, because CI machines are shared.


if __name__ == "__main__":
    run(a_thousand_subscribers_get_every_change_once_and_in_order)
