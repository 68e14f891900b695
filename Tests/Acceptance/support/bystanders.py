"""Ordinary clients beside a load, which show how long it keeps others waiting."""

import contextlib
import threading
import time
from concurrent.futures import ThreadPoolExecutor

from support.harness import call
from support.stores import create


def timed(work, *arguments):
    """Returns the seconds that it took."""
    started = time.monotonic()
    work(*arguments)
    return time.monotonic() - started


def fetch(desk, path):
    reply = desk.call("GET", path)
    assert reply.status == 200, reply
    return reply


def write(desk):
    create(desk, "/todos", {"title": "Milk"})


def call_patiently(port, *request, timeout=40):
    """Repeats a request after each 503, as late as its `Retry-After` says."""
    deadline = time.monotonic() + timeout
    while (reply := call(port, *request, timeout=timeout)).status == 503:
        assert "Retry-After" in reply.headers and time.monotonic() < deadline, reply
        time.sleep(int(reply.headers["Retry-After"]))
    return reply


@contextlib.contextmanager
def repeating(work, *arguments):
    """Does the work over and over during the block. Yields a list of the seconds that each took."""
    seconds, is_over = [], threading.Event()

    def repeat():
        seconds.append(timed(work, *arguments))
        while not is_over.wait(0.01):
            seconds.append(timed(work, *arguments))

    with ThreadPoolExecutor(1) as pool:
        task = pool.submit(repeat)
        try:
            yield seconds
        finally:
            is_over.set()
        task.result()
