"""One side of a comparison with the release: a server, its load, and the check of what the load left."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from dataclasses import dataclass, replace
from itertools import takewhile
from urllib.parse import quote

import workloads
from delay import delayed
from desk_seed import DeskSeed
from load import Meter, Tally, Work
from servers import Desk, Servers
from support.gauges import metric
from support.postgres import Postgres
from support.rows import MESSAGE, make_id


@dataclass(frozen=True)
class Bench:
    """`watch` gets the pid of each process while it is under load."""

    servers: Servers
    seed: DeskSeed
    watch: Callable[[int], AbstractContextManager] = nullcontext

    @contextmanager
    def serve(self, is_release: bool) -> Iterator[Desk]:
        original = self.seed.store(is_release)
        with self.servers.copy(original) as store, self.servers.guarded(store, is_release) as desk:
            yield desk


@dataclass(frozen=True)
class Side:
    meter: Meter
    peak_megabytes: Callable[[], float]


@contextmanager
def under_load(bench: Bench, desk: Desk, meter: Meter) -> Iterator[Side]:
    with bench.watch(desk.process.pid):
        yield Side(meter, lambda: desk.megabytes("VmHWM"))


def as_staff(bench: Bench, desk: Desk, work: Work) -> AbstractContextManager[Side]:
    return under_load(bench, desk, Tally(desk, replace(work, token=desk.token)))


@contextmanager
def requests(make_work: Callable[[DeskSeed], Work], bench: Bench, is_release: bool) -> Iterator[Side]:
    work = make_work(bench.seed)
    with bench.serve(is_release) as desk, as_staff(bench, desk, work) as side:
        yield side


@contextmanager
def todos(bench: Bench, is_release: bool) -> Iterator[Side]:
    with bench.serve(is_release) as desk, posting_todos(bench, desk) as side:
        yield side


@contextmanager
def todos_on_postgres(delay_ms: int, bench: Bench, is_release: bool) -> Iterator[Side]:
    """The database and the proxy inherit the core of the load."""
    with Postgres() as database, ExitStack() as stack:
        bench.seed.import_into(database.url(), is_release)
        database.sql("VACUUM ANALYZE")
        port = stack.enter_context(delayed(database.port, delay_ms)) if delay_ms else database.port
        url = database.url().replace(f":{database.port}/", f":{port}/")
        desk = stack.enter_context(bench.servers.guarded(url, is_release))
        yield stack.enter_context(posting_todos(bench, desk))


@contextmanager
def posting_todos(bench: Bench, desk: Desk) -> Iterator[Side]:
    with as_staff(bench, desk, workloads.post_todo()) as side:
        yield side
    newest = desk.call("GET", "/todos?sort=-createdAt&limit=10").json
    assert len({todo["title"] for todo in newest}) == 10, f"the titles do not vary: {newest}"
    for todo in newest:
        assert todo in desk.call("GET", f"/todos?q={quote(todo['title'])}").json, f"not found: {todo}"


@contextmanager
def bookings(bench: Bench, is_release: bool) -> Iterator[Side]:
    with bench.serve(is_release) as desk:
        with under_load(bench, desk, Tally(desk, workloads.booking(bench.seed))) as side:
            yield side
        booked = sum(
            desk.call("GET", f"/events/{event}").json["participantCount"] for event in bench.seed.roomy
        )
        labels = 'method="POST",route="/public/events/{id}/bookings",status="201"'
        answered = metric(desk, f"frontdesk_requests_total{{{labels}}}")
        last_seeded = make_id(MESSAGE, bench.seed.size.bookings - 1)
        newest = takewhile(lambda message: message["id"] != last_seeded, desk.all("/messages?limit=1000"))
        notices = sum(message["cause"]["type"] == "booking.confirmed" for message in newest)
        assert notices == booked >= answered, f"{answered} replies, {booked} bookings, {notices} notices"
