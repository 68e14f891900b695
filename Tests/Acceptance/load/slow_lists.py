"""Everyday lists are quick, and slow ones hold up nothing else, and end. Arguments: [TODOS]"""

import contextlib
import itertools
import select
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor, wait

from support.bulk import add_todos, slow_list
from support.bystanders import fetch, timed
from support.changes import Stream
from support.gauges import cpu_seconds_during
from support.harness import run, wait_until
from support.outbox import first_outcome, send
from support.postgres import program
from support.receiver import Receiver, abort
from support.seeded import STORES, PostgresStore, on_each_store
from support.sockets import Client, crowd, head

TODOS = int(sys.argv[1]) if len(sys.argv) > 1 else 200_000
LISTS = 1000
PATIENCE = 3


@contextlib.contextmanager
def todos_locked(store):
    command = [program("psql"), "-XAtq", "--dbname", store.location]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as session:
        session.stdin.write(b"BEGIN; LOCK TABLE todos; SELECT 'locked';\n")
        assert session.stdout.readline() == b"locked\n"
        yield


def is_listing(store, desk):
    if isinstance(store, PostgresStore):
        return bool(store.sql("SELECT 1 FROM pg_locks WHERE NOT granted"))
    return cpu_seconds_during(desk, 0.25) > 0.025


@contextlib.contextmanager
def slow_lists(store, desk):
    """Yields clients that have each asked for a list. On a file these are wide, and on PostgreSQL locked."""
    lock = todos_locked(store) if isinstance(store, PostgresStore) else contextlib.nullcontext()
    with lock, crowd(desk, LISTS) as clients:
        for client in clients:
            client.sendall(head("GET", slow_list(TODOS)))
        yield clients


def completed_is_quick_with_every_sort(store):
    def best_milliseconds(query):
        assert len(fetch(desk, f"/todos?{query}").json) == 100
        return min(timed(fetch, desk, f"/todos?{query}") for _ in range(5)) * 1000

    ratios = []
    with store.serve() as desk:
        for sort, completed in itertools.product(("createdAt", "dueDate", "order"), ("true", "false")):
            query = f"sort={sort}&completed={completed}"
            plain, filtered = best_milliseconds(f"sort={sort}"), best_milliseconds(query)
            print(f"     {query}: {filtered:.1f} ms, and {plain:.1f} ms without the filter")
            ratios.append(filtered / plain)
    assert max(ratios) < 5


def nothing_else_waits_for_a_list(store):
    def follow_a_change():
        with Stream(desk) as stream:
            send(desk, state="draft")
            assert stream.take(1)[0].event.startswith("message.")

    def deliver():
        assert first_outcome(desk)["state"] == "sent"

    with (
        Receiver() as receiver,
        store.serve("--webhook-url", receiver.url) as desk,
        ThreadPoolExecutor() as pool,
    ):
        message = send(desk, state="draft")
        work = {
            "a lookup": lambda: fetch(desk, message),
            "/ready": lambda: fetch(desk, "/ready"),
            "/metrics": lambda: fetch(desk, "/metrics"),
            "/changes": follow_a_change,
            "a delivery": deliver,
        }
        with slow_lists(store, desk) as clients:
            wait_until(lambda: is_listing(store, desk), "the lists to start")
            tasks = {name: pool.submit(timed, task) for name, task in work.items()}
            _, late = wait(tasks.values(), PATIENCE)
            unanswered = sum(not client.becomes(select.POLLIN) for client in clients)
            desk.kill()
    for name, task in tasks.items():
        took = f"over {PATIENCE} s" if task in late else f"{task.result() * 1000:.0f} ms"
        print(f"     {name} took {took} beside {unanswered} unanswered lists")
    assert not late and max(task.result() for task in tasks.values()) < 0.5
    assert unanswered > LISTS / 4, "the lists were too quick to show anything"


def a_list_past_the_query_timeout_gets_503(store):
    with store.serve(env={"FRONTDESK_QUERY_TIMEOUT": "300ms"}) as desk:
        with slow_lists(store, desk) as clients:
            deadline = time.monotonic() + PATIENCE
            late = sum(
                not client.becomes(select.POLLIN, max(0, deadline - time.monotonic())) for client in clients
            )
            print(f"     {late} of {LISTS} lists had no answer after {PATIENCE} s")
            assert not late
            refusals = [reply for reply in map(Client.reply, clients) if reply.status != 200]
        print(f"     {len(refusals)} were refused")
        assert refusals
        for reply in refusals:
            assert (reply.status, reply.json["code"]) == (503, "query_too_slow"), reply
            assert reply.headers["Retry-After"]
        fetch(desk, "/todos")


def a_list_stops_when_its_client_has_gone(store):
    # With the timeout out of reach, only the client's leaving can be the reason.
    with store.serve(env={"FRONTDESK_QUERY_TIMEOUT": "60s"}) as desk:
        for name, leave in ("reset", abort), ("close", Client.close):
            with slow_lists(store, desk) as clients:
                wait_until(lambda: is_listing(store, desk), "the lists to start")
                for client in clients:
                    leave(client)
                took = timed(wait_until, lambda: not is_listing(store, desk), "the lists to stop", PATIENCE)
                print(f"     the lists had stopped {took:.1f} s after a {name}")
            fetch(desk, "/todos")


with contextlib.ExitStack() as stack:
    stores = [stack.enter_context(kind.create()) for kind in STORES]
    for seeded in stores:
        add_todos(seeded, TODOS)
    checks = (
        completed_is_quick_with_every_sort,
        nothing_else_waits_for_a_list,
        a_list_past_the_query_timeout_gets_503,
        a_list_stops_when_its_client_has_gone,
    )
    run(*on_each_store(*checks, stores=stores))
