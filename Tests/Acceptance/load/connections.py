"""Many connections: idle, too many, and reset. Needs `prlimit`, and a hard limit of 11,000 descriptors."""

import os
import resource
import select
import signal
import time

from support.gauges import cpu_seconds_during, metric, no_leak
from support.harness import Frontdesk, run, wait_until
from support.receiver import abort
from support.sockets import Client, assert_overloaded, crowd, head

TODO = b'{"title":"Milk"}'
# Where in its life a connection is when it is reset.
MOMENTS = (
    b"",
    b"GET /health HTTP/1.1\r\nHost: loc",
    head("GET", "/health"),
    head("GET", "/todos"),
    head("GET", "/openapi.yaml"),
    head("GET", "/changes"),
    head("POST", "/todos", "Content-Length: 100000") + TODO,
    b"not HTTP\r\n\r\n",
)


def ten_thousand_idle_connections_are_cheap_and_delay_nobody():
    with Frontdesk() as desk:
        before = desk.megabytes()
        with crowd(desk, 10_000) as clients:
            assert {client.get("/health").status for client in clients} == {200}
            assert desk.descriptors() > len(clients)
            started = time.monotonic()
            assert desk.call("GET", "/todos").status == 200
            seconds, memory = time.monotonic() - started, desk.megabytes()
            print(f"     {before:.1f} MB before, {memory:.1f} MB after; a new client: {seconds * 1e3:.1f} ms")
            assert memory < 100 and seconds < 1
            assert cpu_seconds_during(desk, 1) < 0.1


def at_the_limit_an_idle_connection_makes_room():
    with Frontdesk("--max-connections", 256) as desk, crowd(desk, 256) as clients:
        assert {client.get("/health").status for client in clients} == {200}
        # A connection that has only just become idle is spared.
        wait_until(lambda: desk.call("GET", "/health").status == 200, "room for a new client", timeout=3)
        [evicted] = [client for client in clients if client.becomes(select.POLLIN)]
        assert evicted.recv(1) == b"" and evicted in clients[: os.cpu_count()]


def at_the_limit_with_none_idle_a_new_client_is_told():
    with Frontdesk("--max-connections", 8) as desk, crowd(desk, 8) as clients:
        for client in clients:
            client.begin_post("/todos", len(TODO))
        assert_overloaded(desk.call("GET", "/health"))
        for client in clients:
            client.sendall(TODO)
            assert client.reply().status == 201
            client.close()
        wait_until(lambda: desk.call("GET", "/health").status == 200, "room for a new client", timeout=3)


def a_low_descriptor_limit_leaves_room_for_the_store():
    with Frontdesk(prefix=("prlimit", "--nofile=256")) as desk, crowd(desk, 1000):
        wait_until(lambda: desk.call("GET", "/health").status == 200, "room for a new client", timeout=3)
        assert desk.call("POST", "/todos", TODO).status == 201
        assert len(desk.call("GET", "/todos").json) == 1


def running_out_of_descriptors_neither_spins_nor_exits():
    with Frontdesk() as desk:
        # Lowered behind the server's back, so that `accept` itself fails.
        limit = desk.descriptors() + 20
        resource.prlimit(desk.process.pid, resource.RLIMIT_NOFILE, (limit, limit))
        with crowd(desk, 200) as clients:
            wait_until(lambda: desk.descriptors() >= limit - 1, "the descriptors to run out")
            assert cpu_seconds_during(desk, 1) < 0.1
            assert len(desk.log.splitlines()) < 20, "the log is flooded"
            for client in clients[:-1]:
                client.close()
            assert clients[-1].get("/health").status == 200
        assert desk.call("POST", "/todos", TODO).status == 201


def a_hundred_thousand_resets_leak_nothing():
    def reset(count):
        for _ in range(count // 200):
            with crowd(desk, 200) as clients:
                for index, client in enumerate(clients):
                    client.sendall(MOMENTS[index % len(MOMENTS)])
                # Lets the server catch up; else most resets would arrive before it had accepted.
                assert desk.call("GET", "/health").status == 200
                for client in clients:
                    abort(client)
        wait_until(lambda: metric(desk, "frontdesk_connections") == 1, "the connections to be gone")

    with Frontdesk() as desk:
        reset(10_000)
        with no_leak(desk, "100,000 resets", megabytes=8):
            reset(100_000)


def sigpipe_kills_nothing():
    with Frontdesk() as desk:
        for _ in range(100):
            with Client(desk) as client:
                client.sendall(head("GET", "/openapi.yaml") * 20)
        desk.process.send_signal(signal.SIGPIPE)
        assert desk.call("GET", "/health").status == 200
        desk.stop()


run(
    ten_thousand_idle_connections_are_cheap_and_delay_nobody,
    at_the_limit_an_idle_connection_makes_room,
    at_the_limit_with_none_idle_a_new_client_is_told,
    a_low_descriptor_limit_leaves_room_for_the_store,
    running_out_of_descriptors_neither_spins_nor_exits,
    a_hundred_thousand_resets_leak_nothing,
    sigpipe_kills_nothing,
)
