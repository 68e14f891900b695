"""Guests are as quick at ten times the usual size, and a known address takes as long as a new one."""

import re
import statistics
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from support.desks import TEN_TIMES, USUAL, ZONE, fill
from support.harness import Frontdesk, run, wait_until

OPTIONS = "--time-zone", ZONE.key, "--public-booking", "--public-rate", "none", "--notices", "inbox"
GUEST = "guest7@example.com"


@contextmanager
def desk_of(size):
    with tempfile.TemporaryDirectory() as folder:
        fill(Path(folder, "desk.db"), size)
        with Frontdesk("--store", Path(folder, "desk.db"), *OPTIONS) as desk:
            yield desk


def medians(*actions, rounds=300):
    """In milliseconds. The actions take turns, so that a change in the machine's speed meets them alike."""
    times = [[] for _ in actions]
    for number in range(rounds):
        for place in sorted(range(len(actions)), reverse=number % 2 == 1):
            started = time.perf_counter()
            replies = actions[place](number)
            times[place].append(1000 * (time.perf_counter() - started))
            assert all(reply.status < 300 for reply in replies), replies
    return [statistics.median(series) for series in times]


def screens(desk):
    """The requests that each screen makes."""
    [guest] = desk.call("GET", f"/guests?email={GUEST}").json
    desk.call("POST", "/public/guests/link", {"email": GUEST})
    [notice] = wait_until(lambda: desk.call("GET", f"/messages?cause={guest['id']}").json, "the link")
    own = f"guestId={guest['id']}"
    return {
        "the Guests screen": ["/guests?limit=50"],
        "a history": [
            f"/guests/{guest['id']}",
            f"/participants?{own}",
            f"/cancellations?{own}",
            f"/events?{own}&limit=20",
        ],
        "My bookings": ["/public/guests/" + re.search(r"/book/me/(\w+)", notice["text"])[1]],
    }


def reading(desk, paths):
    return lambda _: [desk.call("GET", path) for path in paths]


def the_screens_are_as_quick_at_ten_times_the_size():
    with desk_of(USUAL) as usual, desk_of(TEN_TIMES) as large:
        paths = {desk: screens(desk) for desk in (usual, large)}
        for name in paths[usual]:
            small, big = medians(*(reading(desk, paths[desk][name]) for desk in paths))
            print(f"     {name}: {small:.2f} ms, and {big:.2f} ms at ten times ({big / small:.2f})")
            assert big < 1.5 * small


def time_does_not_tell_whether_an_address_is_a_guests():
    with desk_of(USUAL) as desk:
        event = {"startDate": "2091-03-05 18:00", "capacity": 100_000, "isPublic": True}
        bookings = f"/public/events/{desk.call('POST', '/events', event).json['id']}/bookings"
        for path, fields in ("/public/guests/link", {}), (bookings, {"name": "Eve"}):

            def asking(stem, path=path, fields=fields):
                return lambda number: [
                    desk.call("POST", path, fields | {"email": f"{stem}{number}@example.com"})
                ]

            known, new = medians(asking("guest"), asking("other"), rounds=USUAL.guests)
            print(f"     {path[-8:]}: {known:.3f} ms for a guest, and {new:.3f} ms for a new address")
            assert 0.85 < known / new < 1.15


run(the_screens_are_as_quick_at_ten_times_the_size, time_does_not_tell_whether_an_address_is_a_guests)
