"""Search at ten times the rows, and CSV for a slow reader. Arguments: [ROWS]"""

import contextlib
import http.client
import statistics
import sys

from support.bulk import metadata
from support.bystanders import fetch, timed
from support.harness import run, wait_until
from support.rows import MISSING, TODO
from support.seeded import on_each_store

ROWS = int(sys.argv[1]) if len(sys.argv) > 1 else 50_000
# In a small store a request is too short for a steady ratio.
ALLOWANCE = 1.5 if ROWS >= 1_000_000 else 3
SEARCHES = {
    "q=zyzzyva": 10,
    "q=zyzzyva+milk&sort=-dueDate": 10,
    "q=milk": 100,
    "q=milk&sort=dueDate": 100,
    "q=nothing": 0,
}


def fill(store, count):
    """Ten rows have the rare word, and nine in ten the common one."""
    rare = f"CASE WHEN n % {count // 10} = 7 THEN ' Zyzzyva' ELSE '' END"
    title = f"CASE WHEN n % 10 = 0 THEN 'Bread ' ELSE 'Milk ' END || n || {rare}"
    columns = {"title": title, "due_at": f"n * 7919 % {count} * 1000", "is_all_day": 0, "is_completed": 0}
    store.insert("todos", count, metadata(TODO) | columns | {"sort_order": MISSING})


def compare_searches(small, large):
    for query, count in SEARCHES.items():
        path = f"/todos?{query}"
        assert len(fetch(small, path).json) == len(fetch(large, path).json) == count, query
        rounds = [[timed(fetch, desk, path) for desk in (small, large)] for _ in range(60)]
        ratio = statistics.median(slow / quick for quick, slow in rounds)
        print(f"     {query}: {1000 * statistics.median(slow for _, slow in rounds):.1f} ms, {ratio:.2f} x")
        assert ratio < ALLOWANCE


def stream_slowly(store, desk):
    before = desk.megabytes("VmRSS")
    with contextlib.closing(http.client.HTTPConnection("127.0.0.1", desk.port)) as client:
        client.request("GET", "/todos?format=csv&completed=false&dueFrom=0001-01-01&sort=dueDate")
        reply = client.getresponse()
        assert reply.readline().startswith("\ufefftitle,".encode())
        if store.name == "postgres":
            busy = "SELECT 1 FROM pg_stat_activity WHERE xact_start IS NOT NULL AND pid <> pg_backend_pid()"
            wait_until(lambda: not store.sql(busy), "every transaction to end")
        count, most = 0, before
        for count, _ in enumerate(reply, 1):
            if count % 5000 == 0:
                most = max(most, desk.megabytes("VmRSS"))
    print(f"     {count:,} rows of CSV: {most - before:.1f} MB more")
    assert count == ROWS and most - before < 16


def a_large_store_is_searched_as_quickly_and_streamed(store):
    with type(store).create() as tenth:
        fill(tenth, ROWS // 10)
        fill(store, ROWS)
        with tenth.serve() as small, store.serve() as large:
            compare_searches(small, large)
            stream_slowly(store, large)


run(*on_each_store(a_large_store_is_searched_as_quickly_and_streamed))
