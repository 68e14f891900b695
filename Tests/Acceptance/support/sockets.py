"""Clients at the level of the socket, for scripts that control every byte and every pause."""

import http.client
import resource
import select
import socket
from contextlib import contextmanager

from support.harness import Reply

MEBIBYTE = 1 << 20


def head(method, path, *fields):
    return "\r\n".join([f"{method} {path} HTTP/1.1", "Host: localhost", *fields, "", ""]).encode()


class Client(socket.socket):
    """With `is_narrow` the kernel holds few bytes on the way in, so unread replies stay with the server."""

    def __init__(self, desk, is_narrow=False):
        super().__init__()
        if is_narrow:
            self.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 16384)
            self.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 1400)
        self.settimeout(15)
        self.connect(("127.0.0.1", desk.port))

    def reply(self):
        """Reads one reply. It may read ahead, so it is not for pipelined ones."""
        with http.client.HTTPResponse(self) as response:
            response.begin()
            return Reply(response.status, response.headers, response.read())

    def get(self, path):
        self.sendall(head("GET", path))
        return self.reply()

    def begin_post(self, path, length, *fields):
        """Returns once the server has read the head and waits for the body."""
        self.sendall(head("POST", path, f"Content-Length: {length}", "Expect: 100-continue", *fields))
        assert self.recv(100).startswith(b"HTTP/1.1 100 ")

    def becomes(self, event, seconds=0):
        poll = select.poll()
        poll.register(self, event)
        return bool(poll.poll(seconds * 1000))


def allow_many_descriptors():
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


@contextmanager
def crowd(desk, count, is_narrow=False):
    allow_many_descriptors()
    clients = []
    try:
        clients.extend(Client(desk, is_narrow) for _ in range(count))
        yield clients
    finally:
        for client in clients:
            client.close()


def assert_overloaded(reply):
    assert (reply.status, reply.json["code"]) == (503, "overloaded") and reply.headers["Retry-After"], reply
