"""Many subscribers to the change stream, which count what they get."""

import re
import select
import time
from collections import Counter

from servers import Desk
from support.sockets import Client, head

EVENT = b"\nevent: "
NAMES = re.compile(rb'(?:\nevent: |"cause":\{"type":")([a-z.]+)')


class Subscribers:
    """Reading every frame would make the load's core the limit. So one subscriber counts the frames by the
    names of their events and of their messages' causes, and the others must get as many frames as it."""

    def __init__(self, desk: Desk, clients: list[Client]) -> None:
        self.poll = select.epoll()
        self.clients = {client.fileno(): client for client in clients}
        self.counts, self.tails = dict.fromkeys(self.clients, 0), dict.fromkeys(self.clients, b"")
        self.witness, self.unread, self.names = clients[0].fileno(), b"", Counter()
        for client in clients:
            client.sendall(head("GET", "/changes", f"Authorization: Bearer {desk.token}"))
            assert (reply := client.recv(4096)).startswith(b"HTTP/1.1 200 "), reply
            client.setblocking(False)
            self.poll.register(client, select.EPOLLIN)

    def read(self) -> bool:
        """Tells whether any had data. Reads only a few, so that the caller is soon back at its replies."""
        ready = self.poll.poll(0, 8)
        for descriptor, _ in ready:
            data = self.clients[descriptor].recv(1 << 16)
            assert data, "a subscriber was dropped"
            joined = self.tails[descriptor] + data
            self.counts[descriptor] += joined.count(EVENT)
            self.tails[descriptor] = joined[1 - len(EVENT) :]
            if descriptor == self.witness:
                frames, _, self.unread = (self.unread + data).rpartition(b"\n\n")
                self.names.update(name.decode() for name in NAMES.findall(frames))
        return bool(ready)

    def catch_up(self, expected: Counter[str]) -> None:
        """Returns once each has had exactly the expected number of each of these names, since it began."""
        deadline = time.monotonic() + 30
        while self.read() or not self.names >= expected or len(set(self.counts.values())) > 1:
            assert time.monotonic() < deadline, f"got {self.names} of {expected}: {set(self.counts.values())}"
        assert all(self.names[name] == expected[name] for name in expected), (self.names, expected)
