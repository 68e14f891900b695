"""Replicas of Frontdesk on one PostgreSQL database."""

import contextlib
import http.client
import json
from collections import namedtuple
from concurrent.futures import ThreadPoolExecutor

from support.harness import Frontdesk

Change = namedtuple("Change", "id name subject")


@contextlib.contextmanager
def replicas(store, *options, count=3):
    """Starts them all at once, as an orchestrator would."""
    desks = [Frontdesk("--store", store, *options) for _ in range(count)]
    with contextlib.ExitStack() as stack:
        with ThreadPoolExecutor(count) as pool:
            list(pool.map(stack.enter_context, desks))
        yield desks


def spread(desks, count, task, clients=None):
    """Returns `task(desk, number)` for each number below `count`, with the desks taking turns."""
    with ThreadPoolExecutor(clients or count) as pool:
        return list(pool.map(lambda number: task(desks[number % len(desks)], number), range(count)))


@contextlib.contextmanager
def message_changes(desk, after=None):
    """An iterator over the changes to messages, from now or from an id."""

    def changes(stream):
        fields = {}
        for line in stream:
            name, _, fields[name] = line.decode().rstrip("\n").partition(": ")
            if line == b"\n" and "data" in fields:
                yield Change(int(fields["id"]), fields["event"], json.loads(fields.pop("data")).get("id"))

    with contextlib.closing(http.client.HTTPConnection("127.0.0.1", desk.port, timeout=10)) as connection:
        connection.request("GET", "/changes?types=message", headers={"Last-Event-ID": after} if after else {})
        with connection.getresponse() as stream:
            assert stream.status == 200
            yield changes(stream)
