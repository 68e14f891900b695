"""The change stream under load, with stalled readers, across a crash, through nginx and at shutdown.

Arguments: [SECONDS], the length of the run with 1,000 subscribers.
"""

import functools
import http.client
import itertools
import json
import re
import select
import statistics
import sys
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import suppress
from typing import NamedTuple

from support.gauges import cpu_seconds, metric
from support.harness import Frontdesk, call, run, wait_until
from support.nginx import Nginx
from support.sockets import MEBIBYTE, Client, crowd, head

SECONDS = int(sys.argv[1]) if len(sys.argv) > 1 else 3
SUBSCRIBERS = 1000
WRITES_PER_SECOND = 200
TIMED_CHANGE = re.compile(rb'id: (\d+)\nevent: todo\.created\ndata: .*?"title":"([\d.]+)"')


class Change(NamedTuple):
    id: int
    event: str
    resource_id: str


class Stream(Client):
    """A subscriber that reads only when asked. `server` is a Frontdesk or a proxy."""

    def __init__(self, server, last_id=None, is_narrow=False):
        super().__init__(server, is_narrow)
        self.last_id = last_id
        self.sendall(head("GET", "/changes", *([f"Last-Event-ID: {last_id}"] if last_id else [])))
        self.response = http.client.HTTPResponse(self)
        self.response.begin()
        assert self.response.status == 200

    def __exit__(self, *_):
        self.response.close()
        self.close()

    def __iter__(self):
        fields = {}
        for line in self.response:
            if line != b"\n":
                name, _, fields[name] = line.decode().rstrip("\n").partition(": ")
                continue
            frame, fields = fields, {}
            self.last_id = frame.get("id", self.last_id)
            if "event" in frame:
                yield Change(int(self.last_id), frame["event"], json.loads(frame["data"]).get("id"))

    def take(self, count):
        return list(itertools.islice(self, count))

    def until_cut(self):
        changes = []
        with suppress(http.client.IncompleteRead, ConnectionResetError):
            changes.extend(self)
        return changes


def add_todo(port, title="Milk", description=None):
    reply = call(port, "POST", "/todos", {"title": title, "description": description})
    assert reply.status == 201, reply
    return reply.json["id"]


def assert_once_and_in_order(changes, resource_ids):
    assert [change.resource_id for change in changes] == resource_ids
    assert all(earlier.id < later.id for earlier, later in itertools.pairwise(changes))


def write_on_schedule(port, count):
    """Gives how long each write took, by the time it was due, which is also its title.

    Timing from the schedule means that a server cannot hide a delay by holding the writers up.
    """

    def write(due):
        add_todo(port, repr(due))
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


def stalled_subscribers_are_dropped_and_hold_nobody_up():
    count, size, stalled_count = 1000, 16000, 20
    with Frontdesk("--request-timeout", "2s") as desk, Stream(desk) as reader, ThreadPoolExecutor(1) as pool:
        stalled = [Stream(desk, is_narrow=True) for _ in range(stalled_count)]
        before = desk.megabytes()
        reading = pool.submit(reader.take, count)
        written = [add_todo(desk.port, description="x" * size) for _ in range(count)]
        assert_once_and_in_order(reading.result(), written)
        wait_until(lambda: metric(desk, "frontdesk_connections") <= 2, "the stalled subscribers to go")
        growth, owed = desk.megabytes("VmHWM") - before, stalled_count * count * size / MEBIBYTE
        print(f"     {owed:.0f} MB were owed to stalled subscribers; memory grew by {growth:.1f} MB")
        assert growth < 48

        changes = stalled[0].until_cut()
        with Stream(desk, stalled[0].last_id) as resumed:
            assert_once_and_in_order(changes + resumed.take(count - len(changes)), written)


def a_subscriber_resumes_across_kill_9_with_no_gap_and_no_repeat():
    def write_until_killed(port):
        with suppress(OSError, http.client.HTTPException):
            for _ in range(10_000):
                add_todo(port)

    changes, last_id = [], None
    with Frontdesk() as desk, ThreadPoolExecutor(4) as pool:
        for _ in range(5):
            with Stream(desk, last_id) as stream:
                writers = [pool.submit(write_until_killed, desk.port) for _ in range(4)]
                changes += stream.take(100)
                desk.kill()
                last_id = stream.last_id
            for writer in writers:
                writer.result()
            desk.start()
        with Stream(desk, last_id) as stream:
            add_todo(desk.port, "The last one")
            stored = [todo["id"] for todo in desk.all("/todos")]
            changes += stream.take(len(stored) - len(changes))
    assert sorted(change.resource_id for change in changes) == sorted(stored)
    assert all(earlier.id < later.id for earlier, later in itertools.pairwise(changes))


def an_id_from_before_the_memory_stores_restart_gets_a_reset():
    with Frontdesk("--store", "memory") as desk:
        with Stream(desk) as stream:
            add_todo(desk.port)
            (old,) = stream.take(1)
        desk.stop()
        desk.start()
        add_todo(desk.port)
        add_todo(desk.port)
        with Stream(desk, old.id) as stream:
            assert stream.take(1)[0].event == "reset"
            written = [add_todo(desk.port)]
            assert_once_and_in_order(stream.take(1), written)


def buffering_proxy(desk):
    return Nginx(f"location / {{ proxy_pass {desk.url}; proxy_set_header Host $http_host; }}")


def nginx_passes_each_change_on_at_once():
    with Frontdesk() as desk, buffering_proxy(desk) as proxy, Stream(proxy) as stream:
        stream.settimeout(5)
        for _ in range(20):
            written = [add_todo(proxy.port)]
            assert_once_and_in_order(stream.take(1), written)


def streams_end_cleanly_at_shutdown():
    with Frontdesk() as desk, Stream(desk) as stream:
        written = [add_todo(desk.port)]
        # A stop does not wait for a change that is still on its way: the client gets that when it resumes.
        assert_once_and_in_order(stream.take(1), written)
        desk.stop()
        assert stream.response.chunked
        assert stream.response.read() == b""  # Without the closing chunk this raises IncompleteRead.


if __name__ == "__main__":
    # The quiet stream opens first, so that its 15 seconds pass while the other checks run.
    with Frontdesk() as quiet, buffering_proxy(quiet) as quiet_proxy, Stream(quiet_proxy) as quiet_stream:

        def a_quiet_stream_gets_a_heartbeat_through_nginx():
            quiet_stream.settimeout(20)
            assert any(line.startswith(b":") for line in itertools.islice(quiet_stream.response, 10))

        run(
            a_thousand_subscribers_get_every_change_once_and_in_order,
            stalled_subscribers_are_dropped_and_hold_nobody_up,
            a_subscriber_resumes_across_kill_9_with_no_gap_and_no_repeat,
            an_id_from_before_the_memory_stores_restart_gets_a_reset,
            nginx_passes_each_change_on_at_once,
            streams_end_cleanly_at_shutdown,
            a_quiet_stream_gets_a_heartbeat_through_nginx,
        )
