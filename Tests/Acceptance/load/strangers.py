"""Whatever strangers ask for at once, a booking and the staff's list stay quick. Arguments: [SECONDS]"""

import itertools
import multiprocessing
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from statistics import quantiles

from support.bystanders import timed
from support.desks import TEN_TIMES, ZONE, fill
from support.gauges import cpu_seconds
from support.harness import Frontdesk, call, run
from support.postgres import Postgres
from support.seeded import STORES
from support.stores import scratch_folder

SECONDS = float(sys.argv[1]) if len(sys.argv) > 1 else 8
SLOWDOWN_LIMIT, MEGABYTES_LIMIT = 10, 64
OWNER = {"Authorization": "Bearer owner"}
OPTIONS = "--token", "owner", "--public-booking", "--public-url", "https://desk.example"
GUEST = {"name": "Guest", "email": "guest@example.com"}
ADDRESSES = (f"10.{n >> 16 & 255}.{n >> 8 & 255}.{n & 255}" for n in itertools.count())


def as_new_guest():
    """The script stands in for a proxy on loopback, so that no guest meets the rate limit."""
    return {"X-Forwarded-For": next(ADDRESSES)}


def crowd(port, feed_tag, seconds, results):
    """Runs in a process of its own, so that its threads do not delay those that measure."""
    searching_booking = "/public/events/next-available/bookings?q=zz"
    large_body = b"note=" + b"a" * 1_000_000
    strangers = [
        *[("searches", "GET", "/public/events?q=zz", None, {}, 0)] * 64,
        ("searching bookings", "POST", searching_booking, GUEST, {"X-Forwarded-For": "192.0.2.1"}, 0.2),
        ("feeds", "GET", "/public/calendar.ics", None, {}, 0),
        ("unchanged feeds", "GET", "/public/calendar.ics", None, {"If-None-Match": feed_tag}, 0),
        *[("large bodies", "POST", searching_booking, large_body, {}, 1)] * 100,
    ]
    deadline = time.monotonic() + seconds

    def keep_asking(stranger):
        name, *request, pause = stranger
        answers = Counter()
        while time.monotonic() < deadline:
            answers[name, call(port, *request).status] += 1
            time.sleep(pause)
        return answers

    with ThreadPoolExecutor(len(strangers)) as pool:
        results.put(sum(pool.map(keep_asking, strangers), Counter()))


def p99s(desk, event):
    """Of a guest's booking and of a page of the staff's events, in milliseconds."""

    def book():
        assert desk.call("POST", f"/public/events/{event}/bookings", GUEST, as_new_guest()).status == 201

    def list_events():
        assert desk.call("GET", "/events?from=today", headers=OWNER).status == 200

    deadline, rounds = time.monotonic() + SECONDS, []
    while time.monotonic() < deadline:
        rounds.append((timed(book), timed(list_events)))
        time.sleep(0.005)
    return [1000 * quantiles(seconds, n=100)[-1] for seconds in zip(*rounds, strict=True)]


def strangers_delay_nobody(store):
    with Frontdesk(
        "--store", store, *OPTIONS, "--log-level", "warn", "--time-zone", ZONE.key, "--notices", "inbox"
    ) as desk:
        # It lies beyond the feed's reach, so that booking it leaves the feed unchanged.
        fields = {"startDate": "2099-01-01T09:00Z", "capacity": 1_000_000, "isPublic": True}
        event = desk.call("POST", "/events", fields, OWNER).json["id"]
        tag = desk.call("GET", "/public/calendar.ics").headers["ETag"]
        quiet = p99s(desk, event)
        before = cpu_seconds(desk)
        assert desk.call("GET", "/public/calendar.ics", headers={"If-None-Match": tag}).status == 304
        print(f"     an unchanged feed took {1000 * (cpu_seconds(desk) - before):.0f} ms of processor time")

        results = multiprocessing.Queue()
        strangers = multiprocessing.Process(target=crowd, args=(desk.port, tag, SECONDS, results))
        strangers.start()
        loaded = p99s(desk, event)
        answers = results.get(timeout=60)
        strangers.join()
        peak = desk.megabytes("VmHWM")

    print(
        "     "
        + ", ".join(f"{count} {name} got {status}" for (name, status), count in sorted(answers.items()))
    )
    for name, alone, beside in zip(("a booking", "a staff list"), quiet, loaded, strict=True):
        print(
            f"     p99 of {name}: {alone:.1f} ms alone, {beside:.1f} ms beside them ({beside / alone:.1f} x)"
        )
    print(f"     peak memory: {peak:.0f} MB")
    assert answers["searches", 200] and answers["searching bookings", 404] and answers["large bodies", 413]
    assert all(beside < SLOWDOWN_LIMIT * alone for alone, beside in zip(quiet, loaded, strict=True))
    assert peak < MEGABYTES_LIMIT


def strangers_delay_nobody_on_file():
    with scratch_folder() as folder:
        fill(folder / "frontdesk.db", TEN_TIMES)
        strangers_delay_nobody(folder / "frontdesk.db")


def strangers_delay_nobody_on_postgres():
    with Postgres() as database:
        fill(database.url(), TEN_TIMES)
        # Or the server would do this by itself, in the middle of a measurement.
        database.sql("VACUUM ANALYZE")
        strangers_delay_nobody(database.url())


CHECKS = {"file": strangers_delay_nobody_on_file, "postgres": strangers_delay_nobody_on_postgres}
run(*(CHECKS[kind.name] for kind in STORES))
