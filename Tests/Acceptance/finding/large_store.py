"""Search at ten times the usual size, and CSV for a slow reader."""

import contextlib
import http.client
import statistics

from support.bystanders import fetch, timed
from support.desks import TEN_TIMES, ZONE, fill
from support.harness import Frontdesk, run, wait_until
from support.postgres import Postgres
from support.seeded import STORES
from support.stores import scratch_folder

# The most that a search may take, in plain pages of the same list. The target is 20, which a scan of 200,000
# rows meets in some runs and not in others.
ALLOWANCE = 30
LISTS = [
    "/events?",
    "/events?from=today&",
    "/public/events?",
    "/participants?",
    "/messages?",
    "/todos?",
    "/todos?completed=false&",
    "/todos?sort=dueDate&",
]
# Each query, and whether it finds rows. No word starts with z, and many with b.
QUERIES = {"b": True, "z": False, "bz": False, "b+d+f+g+h+k+l+m+n+z": False}


def pages_for_a_search(desk, path, query):
    rounds = [(timed(fetch, desk, path), timed(fetch, desk, f"{path}q={query}")) for _ in range(15)]
    return statistics.median(search / page for page, search in rounds)


def compare_searches(desk):
    slowest = 0
    for path in LISTS:
        for query, finds_rows in QUERIES.items():
            assert bool(fetch(desk, f"{path}q={query}").json) == finds_rows, (path, query)
        ratios = [pages_for_a_search(desk, path, query) for query in QUERIES]
        print(f"     {path:25}{''.join(f'{ratio:6.1f} x' for ratio in ratios)}")
        slowest = max(slowest, *ratios)
    assert slowest <= ALLOWANCE


def stream_slowly(desk, database):
    before = desk.megabytes("VmRSS")
    with contextlib.closing(http.client.HTTPConnection("127.0.0.1", desk.port)) as client:
        client.request("GET", "/participants?format=csv")
        reply = client.getresponse()
        assert reply.readline().startswith("\ufeff".encode())
        if database:
            busy = "SELECT 1 FROM pg_stat_activity WHERE xact_start IS NOT NULL AND pid <> pg_backend_pid()"
            wait_until(lambda: not database.sql(busy), "every transaction to end")
        count, most = 0, before
        for count, _ in enumerate(reply, 1):
            if count % 5000 == 0:
                most = max(most, desk.megabytes("VmRSS"))
    print(f"     {count:,} rows of CSV: {most - before:.1f} MB more")
    assert count == TEN_TIMES.bookings and most - before < 16


def search_and_stream(store, database=None):
    fill(store, TEN_TIMES)
    if database:
        # Or the server would do this by itself, in the middle of a measurement.
        database.sql("VACUUM ANALYZE")
    options = "--time-zone", ZONE.key, "--public-booking", "--public-rate", "none", "--log-level", "warn"
    with Frontdesk("--store", store, *options) as desk:
        stream_slowly(desk, database)
        compare_searches(desk)


def a_large_store_is_searched_quickly_and_streamed_on_file():
    with scratch_folder() as folder:
        search_and_stream(folder / "frontdesk.db")


def a_large_store_is_searched_quickly_and_streamed_on_postgres():
    with Postgres() as database:
        search_and_stream(database.url(), database)


CHECKS = {
    "file": a_large_store_is_searched_quickly_and_streamed_on_file,
    "postgres": a_large_store_is_searched_quickly_and_streamed_on_postgres,
}
run(*(CHECKS[kind.name] for kind in STORES))
