"""A scriptable HTTP server on loopback, standing in for a webhook's or a geocoder's far end.

    with Receiver(in_turn(reply(503), reply(204))) as receiver:
        with Frontdesk("--webhook-url", receiver.url) as desk:
            ...
            first, second = receiver.wait_for(2)

An answer is the raw bytes of a reply, or a function from the `Call` to them. To misbehave, a function
writes to `call.socket` itself and returns `None`, which closes the connection.
"""

import contextlib
import http.client
import json
import socket
import socketserver
import struct
import threading
import time
from dataclasses import dataclass
from urllib.parse import parse_qsl, urlsplit

from support.harness import wait_until


@dataclass
class Call:
    method: str
    path: str
    query: dict
    headers: http.client.HTTPMessage
    body: bytes
    socket: socket.socket
    arrival: float

    @property
    def json(self):
        return json.loads(self.body)


def reply(status, body=b"", headers=None):
    """The bytes of a well-formed reply. A body other than bytes is sent as JSON."""
    fields = {}
    if not isinstance(body, bytes):
        body, fields = json.dumps(body).encode(), {"Content-Type": "application/json"}
    if status != 204:
        fields["Content-Length"] = len(body)
    lines = "".join(f"{name}: {value}\r\n" for name, value in (fields | (headers or {})).items())
    return f"HTTP/1.1 {status} {http.HTTPStatus(status).phrase}\r\n{lines}\r\n".encode() + body


def perform(answer, call):
    return answer(call) if callable(answer) else answer


def in_turn(*answers):
    """Gives each answer once, and then the last for good."""
    remaining = iter(answers)
    return lambda call: perform(next(remaining, answers[-1]), call)


def silence(call):
    """Says nothing until the caller hangs up."""
    call.socket.recv(1)


def reset(call):
    abort(call.socket)


def abort(connection):
    """Closes with a TCP reset in place of an orderly end."""
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    socket.close(connection.detach())


def endless(start, piece, pause=0):
    """Sends `start`, then `piece` again and again until the caller hangs up."""

    def answer(call):
        call.socket.sendall(start)
        while True:
            call.socket.sendall(piece)
            time.sleep(pause)

    return answer


class Hold:
    """An answer that is kept back until `release`."""

    def __init__(self, answer):
        self.answer, self.released = answer, threading.Event()

    def __call__(self, call):
        self.released.wait()
        return perform(self.answer, call)

    def release(self):
        self.released.set()


class Receiver(socketserver.ThreadingTCPServer):
    """Records every request in `calls` and gives it `answer`, which may be replaced at any time.

    `tls` is a server's `ssl.SSLContext`. `connections` holds the sockets that are open now.
    """

    allow_reuse_address = daemon_threads = True
    request_queue_size = 1024

    def __init__(self, answer=None, port=0, tls=None):
        super().__init__(("127.0.0.1", port), None)
        self.answer, self.tls = answer or reply(204), tls
        self.calls, self.connections = [], set()
        self.port = self.server_address[1]
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.port}"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
        for connection in self.connections.copy():
            with contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def wait_for(self, count, timeout=30):
        """Returns the calls once there are at least `count`."""
        wait_until(lambda: len(self.calls) >= count, f"{count} calls to the receiver", timeout)
        return self.calls.copy()

    def finish_request(self, connection, _):
        # A caller that is killed or gives up breaks the connection, which is no fault of this side.
        with contextlib.suppress(OSError):
            if self.tls:
                connection = self.tls.wrap_socket(connection, server_side=True)
            self.connections.add(connection)
            with connection, connection.makefile("rb") as stream:
                while call := read_call(stream, connection):
                    self.calls.append(call)
                    if (data := perform(self.answer, call)) is None:
                        break
                    connection.sendall(data)
        self.connections.discard(connection)


def read_call(stream, connection):
    """The next request, or `None` if the connection ends before it is whole."""
    line = stream.readline()
    if not line.endswith(b"\r\n"):
        return None
    method, target, _ = line.decode().split(" ")
    headers = http.client.parse_headers(stream)
    length = int(headers.get("Content-Length", 0))
    body = stream.read(length)
    if len(body) < length:
        return None
    url = urlsplit(target)
    return Call(method, url.path, dict(parse_qsl(url.query)), headers, body, connection, time.monotonic())
