"""A page of the longest rows costs what the page holds, and not what its `limit` would allow."""

from concurrent.futures import ThreadPoolExecutor

from support.bulk import LONG_PAGE, LONG_TODOS, add_long_todos
from support.bystanders import fetch
from support.harness import run
from support.seeded import FileStore, PostgresStore

READERS = 4


def peak_of_reading(kind):
    with kind.create() as store:
        add_long_todos(store)
        with store.serve() as desk, ThreadPoolExecutor(READERS) as pool:
            (size,) = set(pool.map(lambda _: len(fetch(desk, LONG_PAGE).body), range(2 * READERS)))
            ids = [row["id"] for row in desk.all(LONG_PAGE)]
            peak = desk.megabytes("VmHWM")
    print(f"     {kind.name}, {READERS} pages of {size / 1e6:.1f} MB at once: {peak:.0f} MB at the peak")
    assert len(ids) == len(set(ids)) == LONG_TODOS
    return peak


def a_page_takes_no_more_memory_on_postgres_than_on_a_file():
    assert peak_of_reading(PostgresStore) < peak_of_reading(FileStore) + 64


run(a_page_takes_no_more_memory_on_postgres_than_on_a_file)
