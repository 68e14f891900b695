"""Load that wrk cannot make: requests that follow from replies or keep a pace, with subscribers beside."""

import json
import re
import select
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from statistics import median, quantiles

from load import CONNECTIONS, Round
from servers import Desk
from subscribers import Subscribers
from support.gauges import cpu_seconds
from support.sockets import Client, crowd, head

LENGTH = re.compile(rb"\r\nContent-Length: (\d+)")


@dataclass(slots=True)
class Request:
    """Its reply must have the status and hold the text. Subscribers must then get the `changes`."""

    method: str
    path: str
    status: int
    holds: str
    body: dict | None = None
    changes: tuple[str, ...] = ()
    on_reply: Callable[[bytes], object] | None = None

    def encode(self, token: str) -> bytes:
        fields = [] if self.path.startswith("/public/") else [f"Authorization: Bearer {token}"]
        body = json.dumps(self.body).encode() if self.body else b""
        if body:
            fields += ["Content-Type: application/json", f"Content-Length: {len(body)}"]
        return head(self.method, self.path, *fields) + body

    def check(self, reply: bytes) -> None:
        is_right = int(reply[9:12]) == self.status and self.holds.encode() in reply
        assert is_right, f"wrong reply to {self}: {reply[:1000]}"


def is_whole(reply: bytes) -> bool:
    if (end := reply.find(b"\r\n\r\n")) < 0:
        return False
    length = LENGTH.search(reply, 0, end)
    assert length or reply.startswith(b"HTTP/1.1 204"), reply[:end]
    return len(reply) >= end + 4 + (int(length[1]) if length else 0)


class Clients:
    def __init__(self, desk: Desk, connections: list[Client], subscribers: Subscribers) -> None:
        self.desk, self.subscribers = desk, subscribers
        self.connections = {client.fileno(): client for client in connections}
        self.poll = select.epoll()
        for source in *connections, subscribers.poll:
            self.poll.register(source, select.EPOLLIN)
        for client in connections:
            client.settimeout(None)
        self.expected: Counter[str] = Counter()
        self.latencies: list[float] = []
        self.seconds = self.cpu = 0.0

    def send(self, requests: Iterable[Request], gap: float = 0) -> list[float]:
        """Sends each once a connection is free, `gap` seconds apart. Returns the time that each took."""
        requests, idle, busy, latencies = iter(requests), list(self.connections), {}, []
        due, has_more, deadline = time.monotonic(), True, time.monotonic() + 60
        while has_more or busy:
            while has_more and idle and time.monotonic() >= due:
                if has_more := bool(request := next(requests, None)):
                    descriptor, data = idle.pop(), request.encode(self.desk.token)
                    busy[descriptor] = request, time.monotonic(), bytearray()
                    self.connections[descriptor].sendall(data)
                    due += gap
            for descriptor, _ in self.poll.poll(0.001):
                if descriptor not in self.connections:
                    self.subscribers.read()
                    continue
                data = self.connections[descriptor].recv(1 << 16)
                assert data, "a connection was closed"
                request, sent, reply = busy[descriptor]
                reply += data
                if is_whole(reply):
                    latencies.append(time.monotonic() - sent)
                    self.accept(request, reply)
                    del busy[descriptor]
                    idle.append(descriptor)
            assert time.monotonic() < deadline, f"{len(busy)} requests got no reply"
        return latencies

    def accept(self, request: Request, reply: bytes) -> None:
        request.check(reply)
        for name in request.changes:
            self.expected[name] += 1
        if request.on_reply:
            request.on_reply(reply)

    def catch_up(self) -> None:
        self.subscribers.catch_up(self.expected)

    def turn(self, requests: Iterable[Request], gap: float = 0) -> None:
        """Is measured until every subscriber has had every change."""
        began, cpu = time.monotonic(), cpu_seconds(self.desk)
        self.latencies += self.send(requests, gap)
        self.catch_up()
        self.seconds += time.monotonic() - began
        self.cpu += cpu_seconds(self.desk) - cpu

    def finish(self) -> Round:
        count, p99 = len(self.latencies), quantiles(self.latencies, n=100, method="inclusive")[-1]
        result = Round(count / self.seconds, p99 * 1e3, self.cpu / count * 1e6, median(self.latencies) * 1e3)
        self.latencies, self.seconds, self.cpu = [], 0.0, 0.0
        return result


@contextmanager
def connect(desk: Desk, subscribers: int) -> Iterator[Clients]:
    with crowd(desk, subscribers) as streams, crowd(desk, CONNECTIONS) as connections:
        yield Clients(desk, connections, Subscribers(desk, streams))
