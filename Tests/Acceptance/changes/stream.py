"""The change stream with stalled readers, across a crash, through nginx and at shutdown."""

import http.client
import itertools
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from support.changes import Stream
from support.gauges import metric
from support.harness import Frontdesk, call, run, wait_until
from support.nginx import Nginx
from support.sockets import MEBIBYTE


def add_todo(port, title="Milk", description=None):
    reply = call(port, "POST", "/todos", {"title": title, "description": description})
    assert reply.status == 201, reply
    return reply.json["id"]


def assert_once_and_in_order(changes, resource_ids):
    assert [change.resource_id for change in changes] == resource_ids
    assert all(earlier.id < later.id for earlier, later in itertools.pairwise(changes))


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
            stalled_subscribers_are_dropped_and_hold_nobody_up,
            a_subscriber_resumes_across_kill_9_with_no_gap_and_no_repeat,
            an_id_from_before_the_memory_stores_restart_gets_a_reset,
            nginx_passes_each_change_on_at_once,
            streams_end_cleanly_at_shutdown,
            a_quiet_stream_gets_a_heartbeat_through_nginx,
        )
