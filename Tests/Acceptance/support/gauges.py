"""What a Frontdesk process uses and counts."""

import ctypes
import time
from contextlib import contextmanager

from support.harness import wait_until


def cpu_seconds(desk):
    """Processor time of all threads. Unlike wall time, it hardly depends on what else the machine runs."""
    clock = ctypes.c_int()
    assert ctypes.CDLL(None).clock_getcpuclockid(desk.process.pid, ctypes.byref(clock)) == 0
    return time.clock_gettime(clock.value)


def cpu_seconds_during(desk, seconds):
    before = cpu_seconds(desk)
    time.sleep(seconds)
    return cpu_seconds(desk) - before


def metric(desk, series):
    lines = desk.call("GET", "/metrics").body.decode().splitlines()
    return next(float(line.split()[-1]) for line in lines if line.startswith(series + " "))


@contextmanager
def no_leak(desk, what, megabytes, spare_descriptors=0):
    """Holds the process to the descriptors and, within `megabytes`, the memory it had before the block."""
    memory, descriptors = desk.megabytes(), desk.descriptors()
    yield
    wait_until(lambda: desk.descriptors() <= descriptors + spare_descriptors, "descriptors to be closed")
    print(f"     {what}: {memory:.1f} MB before, {desk.megabytes():.1f} MB after")
    assert desk.megabytes() - memory < megabytes
