"""A TCP proxy on loopback that makes each round trip longer, as a database in another zone would."""

import multiprocessing
import select
import socket
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress


@contextmanager
def delayed(port: int, milliseconds: float) -> Iterator[int]:
    """Yields the port of a proxy for `port`."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        arguments = listener, port, milliseconds / 1e3
        proxy = multiprocessing.get_context("fork").Process(target=relay, args=arguments)
        proxy.start()
        try:
            yield listener.getsockname()[1]
        finally:
            proxy.kill()
            proxy.join()


def relay(listener: socket.socket, port: int, seconds: float) -> None:
    """Holds what clients send, without making later bytes wait for earlier ones. Replies pass at once."""
    peers, clients, held = {}, set(), deque()
    while True:
        # Unlike epoll, select can wait for less than a millisecond.
        wait = max(0, held[0][0] - time.monotonic()) if held else None
        for source in select.select([listener, *peers], [], [], wait)[0]:
            if source is listener:
                client, server = listener.accept()[0], socket.create_connection(("127.0.0.1", port))
                for end in client, server:
                    end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                peers |= {client: server, server: client}
                clients.add(client)
                continue
            data = b""
            with suppress(ConnectionError):
                data = source.recv(1 << 16)
            destination = peers[source] if data else peers.pop(source)
            if source in clients:
                held.append((time.monotonic() + seconds, destination, data))
            else:
                pass_on(destination, data)
        while held and held[0][0] <= time.monotonic():
            pass_on(*held.popleft()[1:])


def pass_on(destination: socket.socket, data: bytes) -> None:
    """No data stands for the end of the stream."""
    with suppress(OSError):
        if data:
            destination.sendall(data)
        else:
            destination.shutdown(socket.SHUT_WR)
