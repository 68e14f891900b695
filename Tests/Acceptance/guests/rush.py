"""Ten guests for each seat, with cancellations, over replicas that are killed. Arguments: [GUESTS]"""

import contextlib
import http.client
import random
import sys
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor

from support.harness import call, run, wait_until
from support.seeded import on_each_store
from support.stores import create

GUESTS = int(sys.argv[1]) if len(sys.argv) > 1 else 1500
SEATS = GUESTS // 10
OPTIONS = "--public-booking", "--public-rate", "none", "--notices", "inbox"


def insist(ports, chance, *request):
    """Repeats a request, on any replica, until it is answered."""

    def answer():
        with contextlib.suppress(OSError, http.client.HTTPException):
            reply = call(chance.choice(ports), *request)
            return reply if reply.status != 503 else None

    return wait_until(answer, "an answer")


def visit(ports, event, number):
    """Returns the guest's booking, if any, and whether they cancelled it."""
    chance = random.Random(number)
    party = {
        "name": "Guest",
        "email": f"{number}@example.com",
        "seats": chance.randint(1, 3),
        "joinWaitlist": True,
    }
    key = {"Idempotency-Key": f"a-long-key-{number:08}"}
    reply = insist(ports, chance, "POST", f"/public/events/{event}/bookings", party, key)
    if reply.status != 201:
        assert reply.json["code"] == "waitlist_full", reply
        return None, False
    leaves = chance.random() < (0.6 if reply.json["status"] == "booked" else 0.2)
    if leaves:
        time.sleep(chance.uniform(0, 0.3) if reply.json["status"] == "booked" else 0)
        assert insist(ports, chance, "DELETE", reply.headers["Location"]).status in (204, 404)
    return reply.json, leaves


def replay(notices, seats):
    """Notices are made in commit order, so they tell the whole story. Returns the booked and the waiting."""
    booked, waiting, promoted = set(), [], []

    def free():
        return SEATS - sum(seats[party] for party in booked)

    for kind, party in notices:
        if promoted:
            # Those whom a cancellation promotes are told just after the one who cancels.
            assert (kind, party) == ("booking.promoted", promoted.pop(0))
        elif kind == "booking.cancelled":
            booked.discard(party)
            waiting = [other for other in waiting if other != party]
            for other in waiting:
                if seats[other] <= free():
                    booked.add(other)
                    promoted.append(other)
            waiting = [other for other in waiting if other not in booked]
        elif seats[party] <= free():
            assert kind == "booking.confirmed", (kind, party)
            booked.add(party)
        else:
            assert kind == "booking.waiting", (kind, party)
            waiting.append(party)
    assert not promoted, promoted
    return booked, waiting


def nobody_is_overbooked_passed_over_or_told_twice(store):
    with contextlib.ExitStack() as stack:
        desks = [stack.enter_context(store.serve(*OPTIONS)) for _ in range(1 if store.name == "file" else 2)]
        fields = {"capacity": SEATS, "isPublic": True, "hasWaitlist": True, "maxPartySize": 3}
        event = create(desks[0], "/events", {"startDate": "2041-03-05T18:00:00Z"} | fields)["id"]
        ports, started = [desk.port for desk in desks], time.monotonic()
        with ThreadPoolExecutor(50) as pool:
            visits = [pool.submit(visit, ports, event, number) for number in range(GUESTS)]
            for turn, share in enumerate((0.03, 0.06, 0.1, 0.2, 0.6)):
                wait_until(visits[int(GUESTS * share)].done, "the rush to go on", 200)
                desks[turn % len(desks)].kill()
                desks[turn % len(desks)].start()
        seconds, outcomes = time.monotonic() - started, [visit.result() for visit in visits]

        desk, made = desks[0], [booking for booking, _ in outcomes if booking]
        notices = [(each["cause"]["type"], each["cause"]["id"]) for each in desk.all("/messages?limit=1000")][
            ::-1
        ]
        told = defaultdict(list)
        for kind, party in notices:
            told[party].append(kind)
        assert sorted(told) == sorted(booking["id"] for booking in made)
        for booking, left in outcomes:
            assert not booking or told[booking["id"]].count("booking.cancelled") == left

        booked, waiting = replay(notices, {booking["id"]: booking["seats"] for booking in made})
        stored = list(desk.all(f"/events/{event}/participants"))
        assert {party["id"] for party in stored} == booked
        assert [party["id"] for party in desk.all(f"/events/{event}/participants?status=waiting")] == waiting
        counts = desk.call("GET", f"/events/{event}").json
        assert (counts["participantCount"], counts["waitingCount"]) == (
            sum(party["seats"] for party in stored),
            len(waiting),
        )
    kinds = Counter(kind for kind, _ in notices)
    print(f"     {GUESTS:,} guests for {SEATS} seats in {seconds:.1f} s: {dict(kinds)}")
    assert kinds["booking.promoted"] > 0


run(*on_each_store(nobody_is_overbooked_passed_over_or_told_twice))
