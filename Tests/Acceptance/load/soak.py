"""Every load at once, under a memory cap, beside a well-behaved client. Arguments: [SECONDS [TODOS]]

The store also holds an event with half as many participants as TODOS, and a queue that outlasts the run.
"""

import multiprocessing
import statistics
import sys
import time
from concurrent.futures import ProcessPoolExecutor

from support.bystanders import call_patiently
from support.harness import run
from support.loads import KINDS, Loads
from support.seeded import on_each_store
from support.sockets import MEBIBYTE

SECONDS = int(sys.argv[1]) if len(sys.argv) > 1 else 15
TODOS = int(sys.argv[2]) if len(sys.argv) > 2 else 100_000
QUIET_SECONDS = min(max(4, SECONDS // 10), 30)
# How much longer the run may go on for a load that has finished nothing yet.
GRACE_SECONDS = 45
# The p99 of a short run rests on a dozen requests, which one stall of a shared machine can spoil.
SLOWDOWN_BOUND = 10 if SECONDS >= 60 else 25
# The cap is on writable memory, touched or not. That includes whole stacks, of 8 MiB unless told otherwise.
MEMORY_CAP = "prlimit", f"--data={256 * MEBIBYTE}", f"--stack={MEBIBYTE}"
DUE_DATE = "2999-01-01"


def write_and_read_back(port, seconds):
    """Returns how long each request took, repeats included, and the titles that were stored, by id."""
    times, stored = [], {}

    def ask(status, *request):
        started = time.monotonic()
        reply = call_patiently(port, *request)
        times.append(time.monotonic() - started)
        assert reply.status == status, reply
        return reply.json

    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        title = str(time.monotonic_ns())
        todo = ask(201, "POST", "/todos", {"title": title, "dueDate": DUE_DATE}, {"Idempotency-Key": title})
        assert ask(200, "GET", f"/todos/{todo['id']}") == todo
        stored[todo["id"]] = title
        time.sleep(0.005)
    return times, stored


def p99(times):
    return statistics.quantiles(times, n=100, method="inclusive")[98]


def spread(times):
    median, high, worst = (1000 * measure(times) for measure in (statistics.median, p99, max))
    return f"{len(times):,} requests, median {median:.1f} ms, p99 {high:.1f} ms, worst {worst:.0f} ms"


def a_well_behaved_client_is_served_beside_every_load(store):
    def use(seconds):
        task = client.submit(write_and_read_back, desk.port, seconds)
        if task.exception():
            time.sleep(0.5)  # A crash breaks connections before the process has ended.
        assert desk.process.poll() is None, f"the server died: {desk.log[:1000]}"
        times, stored = task.result()
        acknowledged.update(stored)
        return times

    def beside_the_loads():
        times, started = [], time.monotonic()
        while time.monotonic() - started < SECONDS + (GRACE_SECONDS if loads.without_progress else 0):
            times += use(1)
            assert not loads.errors, loads.errors
        print("    ", ", ".join(f"{loads.tally[kind]:,} {kind}" for kind in KINDS))
        print(f"     loaded: {spread(times)}; the p99 is {p99(times) / p99(quiet):.1f} times the quiet one")
        return times

    acknowledged = {}
    with (
        ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as client,
        Loads(store, TODOS, SECONDS) as loads,
        store.serve(
            "--webhook-url", loads.webhook.url, "--webhook-timeout", "60s", prefix=MEMORY_CAP
        ) as desk,
    ):
        use(0.5)  # Warms up.
        quiet = use(QUIET_SECONDS)
        print(f"     quiet: {spread(quiet)}")
        loads.start(desk)
        loaded = beside_the_loads()
        peak = desk.megabytes("VmHWM")
        print(f"     {peak:.0f} MB at the peak")
        assert not loads.without_progress, loads.without_progress
        loads.is_over.set()
        rows = desk.all(f"/todos?sort=dueDate&dueFrom={DUE_DATE}&limit=1000")
        assert {row["id"]: row["title"] for row in rows} == acknowledged
    assert peak < 128 and p99(loaded) < SLOWDOWN_BOUND * p99(quiet)


if __name__ == "__main__":
    run(*on_each_store(a_well_behaved_client_is_served_beside_every_load))
