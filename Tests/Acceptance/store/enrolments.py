"""A booking of several dates is whole or absent, in a race and when the server is killed."""

import contextlib
import http.client
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from support.cluster import replicas, spread
from support.harness import Frontdesk, run, wait_until
from support.postgres import Postgres
from support.stores import create

OPTIONS = "--public-booking", "--public-rate", "none", "--notices", "inbox", "--log-level", "warn"
DATES = 12


def add_series(desk, **fields):
    series = {"startDate": "2091-03-05 18:00", "timeZone": "UTC", "repeat": f"FREQ=WEEKLY;COUNT={DATES}"}
    return f"/public/series/{create(desk, '/series', series | {'isPublic': True} | fields)['id']}/bookings"


def enrolments(desk):
    """Their ids, once each is found whole and every date's count right."""
    parties = list(desk.all("/participants?limit=1000"))
    sizes = Counter(party["enrolmentId"] for party in parties)
    assert set(sizes.values()) == {DATES}, sizes
    seats = Counter(party["eventId"] for party in parties)
    assert all(
        seats[event["id"]] == event["participantCount"] <= event["capacity"] for event in desk.all("/events")
    )
    return set(sizes)


def a_rush_on_two_replicas_fills_a_course_with_whole_parties():
    with Postgres() as server, replicas(server.new_database(), *OPTIONS, count=2) as desks:
        path = add_series(desks[0], capacity=5, isCourse=True)
        statuses = spread(
            desks,
            30,
            lambda desk, n: desk.call("POST", path, {"name": "A", "email": f"{n}@example.com"}).status,
        )
        assert Counter(statuses) == {201: 5, 409: 25}, statuses
        assert len(enrolments(desks[1])) == 5


def kills_leave_no_part_of_a_booking():
    acknowledged, is_over = [], threading.Event()

    def book():
        while not is_over.wait(0.001):
            with contextlib.suppress(OSError, http.client.HTTPException):
                acknowledged.append(
                    desk.call("POST", path, {"name": "A", "email": "a@example.com", "count": DATES}).json[
                        "id"
                    ]
                )

    with Frontdesk(*OPTIONS) as desk, ThreadPoolExecutor(4) as pool:
        path = add_series(desk, capacity=100_000)
        tasks = [pool.submit(book) for _ in range(4)]
        try:
            for _ in range(10):
                goal = len(acknowledged) + 15
                wait_until(lambda goal=goal: len(acknowledged) >= goal, "more bookings")
                desk.kill()
                desk.start()
        finally:
            is_over.set()
        for task in tasks:
            task.result()
        assert set(acknowledged) <= enrolments(desk)


run(a_rush_on_two_replicas_fills_a_course_with_whole_parties, kills_leave_no_part_of_a_booking)
