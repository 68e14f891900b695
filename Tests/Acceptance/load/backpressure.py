"""Clients that send too slowly or too much, or do not read: time and memory stay bounded."""

import contextlib
import http.client
import select
import time

from support.gauges import metric
from support.harness import Frontdesk, run, wait_until
from support.sockets import MEBIBYTE, Client, assert_overloaded, crowd, head

SHORT_TIMEOUTS = ("--request-timeout", "1s", "--idle-timeout", "1s")
LARGE_PAGE = "/todos?limit=1000"
LARGEST_BODY = b'{"title":"Milk"}'.ljust(MEBIBYTE)
# Buffers share 64 MiB. Their spare capacity, the allocator and pages being built come on top.
BUFFER_MEGABYTES = 3 * 64


def add_long_todos(desk, count):
    for _ in range(count):
        assert desk.call("POST", "/todos", {"title": "Read", "description": "x" * 16_000}).status == 201


@contextlib.contextmanager
def peak_growth_under(desk, megabytes):
    before = desk.megabytes()
    yield
    growth = desk.megabytes("VmHWM") - before
    print(f"     memory grew by {growth:.1f} MB at its peak")
    assert growth < megabytes


def a_slow_sender_gets_408_however_steadily_it_sends():
    starts = (
        b"GET /",
        b"GET /health HTTP/1.1\r\nHost: localhost\r\nX-Slow: ",
        head("POST", "/todos", "Content-Length: 1000"),
        head("POST", "/todos", "Transfer-Encoding: chunked") + b"fff\r\n",
    )
    with Frontdesk("--request-timeout", "1s") as desk, crowd(desk, len(starts)) as clients:
        started = time.monotonic()
        for client, start in zip(clients, starts, strict=True):
            client.sendall(start)
        while waiting := [client for client in clients if not client.becomes(select.POLLIN, 0.05)]:
            assert time.monotonic() - started < 4
            for client in waiting:
                client.sendall(b"x")
        assert time.monotonic() - started > 0.9
        for client in clients:
            reply = client.reply()
            assert (reply.status, reply.json["code"], client.recv(1)) == (408, "request_timeout", b"")


def an_idle_connection_is_closed():
    with Frontdesk(*SHORT_TIMEOUTS) as desk, Client(desk) as mute, Client(desk) as served:
        assert served.get("/health").status == 200
        started = time.monotonic()
        assert served.recv(1) == mute.recv(1) == b""
        assert 0.9 < time.monotonic() - started < 4


def a_slow_reader_is_cut_off():
    def only_the_scrape_is_connected():
        with contextlib.suppress(ConnectionError):
            trickling.recv(1)
        return metric(desk, "frontdesk_connections") == 1

    with Frontdesk(*SHORT_TIMEOUTS) as desk:
        add_long_todos(desk, 250)
        with Client(desk, is_narrow=True) as stalled, Client(desk, is_narrow=True) as trickling:
            for client in (stalled, trickling):
                client.sendall(head("GET", LARGE_PAGE))
                assert client.becomes(select.POLLIN, 10)
            wait_until(only_the_scrape_is_connected, "both readers to be cut off", timeout=8)


def pipelining_without_reading_is_held_back():
    request = head("GET", "/todos", "X-Padding: " + "x" * 1000)
    with Frontdesk() as desk:
        add_long_todos(desk, 1)
        page = desk.call("GET", "/todos", headers={"Host": "localhost"}).body
        with Client(desk) as client, peak_growth_under(desk, 16):
            sent = 0
            while client.becomes(select.POLLOUT, 1):
                client.sendall(request)
                sent += 1
                assert sent < 100_000, "the server reads on and on"
            assert desk.call("GET", "/health").status == 200
            with client.makefile("rb") as replies:
                for _ in range(sent):
                    assert replies.readline() == b"HTTP/1.1 200 OK\r\n"
                    assert replies.read(int(http.client.parse_headers(replies)["Content-Length"])) == page


def buffered_bodies_have_a_total_bound():
    sized = head("POST", "/todos", f"Content-Length: {MEBIBYTE}") + LARGEST_BODY
    chunked = (
        head("POST", "/todos", "Transfer-Encoding: chunked") + b"100000\r\n%b\r\n0\r\n\r\n" % LARGEST_BODY
    )
    for request in (sized, chunked):
        with Frontdesk() as desk, peak_growth_under(desk, BUFFER_MEGABYTES), crowd(desk, 300) as clients:
            for client in clients:
                client.sendall(request[:-10])
            assert desk.call("POST", "/todos", {"title": "A small body still fits"}).status == 201
            for client in clients:
                if not client.becomes(select.POLLIN):
                    client.sendall(request[-10:])
            assert_some_served_and_the_rest_told([client.reply() for client in clients], 201)
            assert desk.call("POST", "/todos", LARGEST_BODY).status == 201


def abandoned_bodies_give_their_room_back():
    with Frontdesk() as desk:
        for _ in range(200):
            with Client(desk) as client:
                client.begin_post("/todos", MEBIBYTE)
                client.sendall(LARGEST_BODY[:-1])
        assert desk.call("POST", "/todos", LARGEST_BODY).status == 201


def unread_replies_have_a_total_bound():
    with Frontdesk() as desk:
        add_long_todos(desk, 250)
        with peak_growth_under(desk, BUFFER_MEGABYTES), crowd(desk, 300, is_narrow=True) as clients:
            for client in clients:
                client.sendall(head("GET", LARGE_PAGE))
            assert all(client.becomes(select.POLLIN, 15) for client in clients)
            assert desk.call("GET", "/health").status == 200
            assert_some_served_and_the_rest_told([client.reply() for client in clients], 200)
        assert desk.call("GET", LARGE_PAGE).status == 200


def assert_some_served_and_the_rest_told(replies, status):
    refusals = [reply for reply in replies if reply.status != status]
    assert 0 < len(refusals) < len(replies)
    for refusal in refusals:
        assert_overloaded(refusal)


def an_early_refusal_reaches_a_client_that_is_still_sending():
    token = "Authorization: Bearer sesame"
    # Were the unread body taken for requests, these would be stored.
    inner = head("POST", "/todos", token, "Content-Length: 10") + b"title=Milk"
    small, large = (inner * (size // len(inner)) for size in (MEBIBYTE, 16 * MEBIBYTE))
    requests = (
        (401, head("POST", "/todos", f"Content-Length: {len(small)}") + small),
        (413, head("POST", "/todos", token, f"Content-Length: {len(large)}") + large),
        (413, head("POST", "/todos", token, "Transfer-Encoding: chunked") + b"%x\r\n" % len(large) + large),
        (414, head("GET", "/" + "x" * len(large), token)),
        (431, head("GET", "/todos", token, "X-Long: " + "x" * len(large))),
    )
    with Frontdesk("--token", "sesame") as desk, peak_growth_under(desk, 16):
        for status, request in requests:
            with Client(desk) as client:
                client.sendall(request)
                assert client.reply().status == status
        assert desk.call("GET", "/todos", headers={"Authorization": "Bearer sesame"}).json == []


def a_refused_client_that_never_stops_sending_is_dropped():
    with Frontdesk(*SHORT_TIMEOUTS) as desk, Client(desk) as client:
        client.sendall(head("POST", "/todos", f"Content-Length: {1 << 60}"))
        assert client.reply().status == 413

        def is_dropped():
            try:
                client.sendall(bytes(65536))
            except ConnectionError:
                return True

        wait_until(is_dropped, "the server to hang up", timeout=10)


run(
    a_slow_sender_gets_408_however_steadily_it_sends,
    an_idle_connection_is_closed,
    a_slow_reader_is_cut_off,
    pipelining_without_reading_is_held_back,
    buffered_bodies_have_a_total_bound,
    abandoned_bodies_give_their_room_back,
    unread_replies_have_a_total_bound,
    an_early_refusal_reaches_a_client_that_is_still_sending,
    a_refused_client_that_never_stops_sending_is_dropped,
)
