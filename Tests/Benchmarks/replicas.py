#!/usr/bin/env python3
"""Requests per second on PostgreSQL with one replica and with three. Usage: replicas.py [SECONDS]

Prints a Markdown table of the median of three rounds, with where the processor's time went.
"""

import contextlib
import os
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "Acceptance"))

from load import Tally, Work
from support.cluster import replicas
from support.gauges import cpu_seconds
from support.postgres import Postgres
from support.stores import create

SECONDS = int(sys.argv[1]) if len(sys.argv) > 1 else 3
TICKS = os.sysconf("SC_CLK_TCK")


def database_seconds(server):
    """Processor time of the server's children, which are its sessions and its background workers."""
    pid = server.process.pid
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    stats = [Path(f"/proc/{child}/stat").read_text().rpartition(")")[2].split() for child in children]
    return sum(int(fields[11]) + int(fields[12]) for fields in stats) / TICKS


def usage(server, desks):
    """Seconds so far of the replicas, of the database, and of cores with nothing to do."""
    idle, waiting = Path("/proc/stat").read_text().split()[4:6]
    return sum(map(cpu_seconds, desks)), database_seconds(server), (int(idle) + int(waiting)) / TICKS


def one_round(server, desks, work):
    """Three wrk processes whatever the number of replicas, so that the load is the same."""
    tallies = [Tally(desks[number % len(desks)], work) for number in range(3)]
    before, began = usage(server, desks), time.monotonic()
    with contextlib.ExitStack() as stack:
        for tally in tallies:
            stack.enter_context(tally.turn())
        time.sleep(SECONDS)
        after, elapsed = usage(server, desks), time.monotonic() - began
    rate = sum(tally.finish().per_second for tally in tallies)
    return rate, *((now - then) / elapsed for then, now in zip(before, after, strict=True))


def is_milk(todo):
    return todo["title"] == "Milk"


print("| Request | Replicas | Requests/s | Cores: Frontdesk | PostgreSQL | idle |\n|---|--:|--:|--:|--:|--:|")
with Postgres() as server:
    for count in 1, 3:
        with replicas(server.new_database(), "--log-level", "warn", count=count) as desks:
            todo = create(desks[0], "/todos", {"title": "Milk"})
            for name, work in (
                ("GET /todos/{id}", Work(f"/todos/{todo['id']}", is_milk)),
                ("POST /todos", Work("/todos", is_milk, body={"title": "Milk"}, status=201)),
            ):
                median = sorted(one_round(server, desks, work) for _ in range(3))[1]
                print(
                    "| `{}` | {} | {:,.0f} | {:.2f} | {:.2f} | {:.2f} |".format(name, count, *median),
                    flush=True,
                )
