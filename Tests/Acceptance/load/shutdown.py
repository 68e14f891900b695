"""What a supervisor relies on: an orderly end on SIGTERM, and a service that outlives its log's reader."""

import os
import select
import signal
from contextlib import contextmanager

from support.gauges import metric
from support.harness import Frontdesk, run, wait_until
from support.outbox import send, wait_for
from support.receiver import Receiver, in_turn, reply, silence
from support.sockets import Client, crowd, head

TODO = b'{"title":"Milk"}'
DOCKER_GRACE_SECONDS = 10


def requests_in_flight_are_answered_while_ready_says_503():
    with Frontdesk() as desk, Client(desk) as client:
        client.begin_post("/todos", len(TODO))
        desk.process.send_signal(signal.SIGTERM)
        wait_until(lambda: desk.call("GET", "/ready").status == 503, "/ready to turn", timeout=5)
        assert desk.call("GET", "/ready").json["code"] == "shutting_down"
        client.sendall(TODO)
        created = client.reply()
        assert (created.status, created.headers["Connection"]) == (201, "close")
        client.close()
        assert desk.process.wait(timeout=3) == 0
        assert desk.start().call("GET", created.headers["Location"]).status == 200


def idle_connections_and_streams_do_not_delay_the_end():
    for stop in (signal.SIGTERM, signal.SIGINT):
        with Frontdesk() as desk, crowd(desk, 100) as (stream, served, *_):
            stream.sendall(head("GET", "/changes"))
            assert stream.recv(100).startswith(b"HTTP/1.1 200 ") and served.get("/health").status == 200
            desk.process.send_signal(stop)
            assert desk.process.wait(timeout=3) == 0


def stalled_peers_cannot_outlast_dockers_patience():
    body = b'{"text":"I will wait"}'
    with (
        Receiver(in_turn(silence, silence, reply(204))) as receiver,
        Frontdesk("--webhook-url", receiver.url, "--webhook-timeout", "5m") as desk,
        crowd(desk, 2) as (stalled, waiting),
    ):
        stalled.begin_post("/todos", len(TODO))
        waiting.sendall(head("POST", "/messages", "Prefer: wait=30", f"Content-Length: {len(body)}") + body)
        path = send(desk)
        receiver.wait_for(2)
        desk.process.send_signal(signal.SIGTERM)
        assert desk.process.wait(timeout=DOCKER_GRACE_SECONDS) == 0
        created = waiting.reply()
        assert (created.status, created.json["state"]) == (201, "sending")
        desk.start()
        for unfinished in (path, created.headers["Location"]):
            wait_for(desk, unfinished, state="sent")


@contextmanager
def logging_to_a_pipe():
    desk = Frontdesk()
    os.mkfifo(desk.folder / "log")
    with open(os.open(desk.folder / "log", os.O_RDONLY | os.O_NONBLOCK), "rb", buffering=0) as reader, desk:
        yield desk, reader


def fill_the_log(desk):
    def lines_are_dropped():
        assert {client.get("/todos/" + "x" * 2000).status for _ in range(500)} == {404}
        return metric(desk, "frontdesk_log_lines_dropped_total") > 0

    with Client(desk) as client:
        wait_until(lines_are_dropped, "the log's buffer to overflow")


def a_blocked_log_reader_blocks_neither_requests_nor_the_end():
    with logging_to_a_pipe() as (desk, _):
        before = desk.megabytes()
        fill_the_log(desk)
        assert desk.call("POST", "/todos", TODO).status == 201
        assert desk.megabytes() - before < 32
        desk.process.send_signal(signal.SIGTERM)
        assert desk.process.wait(timeout=DOCKER_GRACE_SECONDS) == 0


def the_log_resumes_when_its_reader_does():
    def a_new_request_is_logged():
        desk.call("GET", "/reader-is-back")
        while select.select([reader], [], [], 0.05)[0]:
            log.extend(reader.read(65536))
        return b"/reader-is-back" in log

    log = bytearray()
    with logging_to_a_pipe() as (desk, reader):
        fill_the_log(desk)
        wait_until(a_new_request_is_logged, "the log to resume")


def a_vanished_log_reader_kills_nothing():
    with logging_to_a_pipe() as (desk, reader):
        reader.close()
        assert {desk.call("POST", "/todos", TODO).status for _ in range(20)} == {201}
        desk.process.send_signal(signal.SIGTERM)
        assert desk.process.wait(timeout=3) == 0


run(
    requests_in_flight_are_answered_while_ready_says_503,
    idle_connections_and_streams_do_not_delay_the_end,
    stalled_peers_cannot_outlast_dockers_patience,
    a_blocked_log_reader_blocks_neither_requests_nor_the_end,
    the_log_resumes_when_its_reader_does,
    a_vanished_log_reader_kills_nothing,
)
