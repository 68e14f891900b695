"""Many subscribers in one thread, which resume within the changes of `add_changes` and check their order."""

import contextlib
import re
import select
import time

from support.sockets import Client, allow_many_descriptors, head

POSITION = re.compile(rb"id: (\d+)\nevent: todo\.created\n")


class Follower:
    """Wants every change after `position`, up to `goal`."""

    def __init__(self, desk, position, goal):
        self.desk, self.position, self.goal = desk, position, goal

    def connect(self, is_narrow=False):
        self.client, self.rest = Client(self.desk, is_narrow), b""
        self.client.sendall(head("GET", "/changes", f"Last-Event-ID: {self.position}"))

    def read(self):
        """Returns whether the stream goes on."""
        data = b""
        with contextlib.suppress(ConnectionResetError):
            data = self.client.recv(1 << 18)
        if data.startswith(b"HTTP/1.1 ") and not data.startswith(b"HTTP/1.1 200"):
            assert data.startswith(b"HTTP/1.1 503") and b"\r\nRetry-After: " in data, data
            return False
        frames, _, self.rest = (self.rest + data).rpartition(b"\n\n")
        for position in POSITION.findall(frames)[: self.goal - self.position]:
            self.position += 1
            assert int(position) == self.position, f"change {position} came in place of {self.position}"
        return bool(data)


def follow(desk, spans, stall=None):
    """Reads every span of positions, all at once. Returns how often a subscriber was dropped and resumed.

    With `stall`, the subscribers read nothing until that has returned.
    """
    allow_many_descriptors()
    followers, drops = {}, 0

    def subscribe(follower, is_narrow=False):
        follower.connect(is_narrow)
        followers[follower.client.fileno()] = follower
        poll.register(follower.client, select.EPOLLIN)

    with select.epoll() as poll:
        try:
            for position, goal in spans:
                subscribe(Follower(desk, position, goal), is_narrow=bool(stall))
            if stall:
                stall()
            deadline = time.monotonic() + 60
            while followers:
                assert time.monotonic() < deadline, f"{len(followers)} subscribers got no further"
                for descriptor, _ in poll.poll(1):
                    follower = followers[descriptor]
                    position, goes_on = follower.position, follower.read()
                    if follower.position > position:
                        deadline = time.monotonic() + 60
                    if not goes_on or follower.position == follower.goal:
                        poll.unregister(descriptor)
                        followers.pop(descriptor).client.close()
                        if follower.position < follower.goal:
                            drops += 1
                            subscribe(follower)
        finally:
            for follower in followers.values():
                follower.client.close()
    return drops
