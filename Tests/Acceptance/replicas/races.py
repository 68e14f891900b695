"""Clients that race each other across three replicas get what one server would have given them."""

import itertools
import threading
from collections import Counter

from support.cluster import message_changes, replicas, spread
from support.harness import run
from support.postgres import Postgres
from support.stores import create
from support.writers import Writers

BOOK_NEXT = "/events/next-available/participants"


def race(desks, count, request):
    """Lets all the clients go at the same moment. `request(number)` gives the arguments of a call."""
    gate = threading.Barrier(count)

    def client(desk, number):
        gate.wait()
        return desk.call(*request(number))

    return spread(desks, count, client)


def statuses(replies):
    return Counter(reply.status for reply in replies)


def add_event(desk, capacity):
    return create(desk, "/events", {"startDate": "2999-01-01T09:00:00Z", "capacity": capacity})


def booked_ids(desk):
    paths = [f"/events/{event['id']}/participants" for event in desk.all("/events")]
    return sorted(participant["id"] for path in paths for participant in desk.all(path))


def replicas_that_start_together_migrate_once():
    for _ in range(3):
        logged = len(server.log)
        with replicas(server.new_database(), count=6) as desks:
            todos = spread(desks, 6, lambda desk, _: create(desk, "/todos", {"title": "Milk"}))
            assert [len(list(desk.all("/todos"))) for desk in desks] == [len(todos)] * 6
        assert "ERROR" not in server.log[logged:], server.log[logged:]


def three_hundred_clients_get_exactly_a_hundred_seats():
    with replicas(server.new_database()) as desks:
        for _ in range(20):
            add_event(desks[0], capacity=5)
        replies = race(desks, 300, lambda number: ("POST", BOOK_NEXT, {"name": f"Guest {number}"}))
        assert statuses(replies) == {201: 100, 404: 200}, statuses(replies)
        assert booked_ids(desks[1]) == sorted(reply.json["id"] for reply in replies if reply.status == 201)
        assert [event["participantCount"] for event in desks[2].all("/events")] == [5] * 20


def nobody_gets_404_while_a_seat_is_free():
    with replicas(server.new_database()) as desks:
        for _ in range(100):
            add_event(desks[0], capacity=1)
        replies = race(desks, 100, lambda number: ("POST", BOOK_NEXT, {"name": f"Guest {number}"}))
        assert statuses(replies) == {201: 100}, statuses(replies)


def twenty_requests_with_one_key_make_one_booking():
    with replicas(server.new_database()) as desks:
        add_event(desks[0], capacity=1000)
        for turn in range(1, 11):
            request = "POST", BOOK_NEXT, {"name": "Ada"}, {"Idempotency-Key": f"key-{turn}"}
            replies = race(desks, 20, lambda _, request=request: request)
            assert statuses(replies) == {201: 20}, statuses(replies)
            assert len({reply.json["id"] for reply in replies}) == 1
            assert len(booked_ids(desks[0])) == turn


def of_eight_editors_with_one_tag_one_wins():
    with replicas(server.new_database()) as desks:
        path = f"/todos/{create(desks[0], '/todos', {'title': 'Milk'})['id']}"
        for turn in range(10):
            [tag] = {desk.call("GET", path).headers["ETag"] for desk in desks}
            edits = [("PATCH", path, {"order": turn * 8 + number}, {"If-Match": tag}) for number in range(8)]
            replies = race(desks, 8, edits.__getitem__)
            assert statuses(replies) == {200: 1, 412: 7}, statuses(replies)
            [winner] = [reply.json["order"] for reply in replies if reply.status == 200]
            assert {desk.call("GET", path).json["order"] for desk in desks} == {winner}


def patches_of_different_fields_all_survive():
    patches = [{"title": "Tea"}, {"completed": True}, {"order": 7}]
    with replicas(server.new_database()) as desks:
        for _ in range(20):
            path = f"/todos/{create(desks[0], '/todos', {'title': 'Milk'})['id']}"
            race(desks, 3, [("PATCH", path, patch) for patch in patches].__getitem__)
            todo = desks[0].call("GET", path).json
            assert all(patch.items() <= todo.items() for patch in patches), todo


def paging_across_replicas_neither_repeats_nor_skips():
    with replicas(server.new_database()) as desks:
        with Writers(desks, count=8) as writers:
            writers.wait_for(300)
            seen, path = [], "/todos?limit=20"
            # The reader keeps at the end of the list, where rows are being committed.
            for turn in range(300):
                reply = desks[turn % 3].call("GET", path)
                if link := reply.headers["Link"]:
                    seen += [todo["id"] for todo in reply.json]
                    path = link[1 : link.index(">")].replace("limit=20", "limit=2")
        seen += [todo["id"] for todo in desks[0].all(path)]
        assert [todo for todo in seen if todo in writers.ledger["todos"]] == [
            todo["id"] for todo in desks[0].all("/todos")
        ]


def a_stream_resumed_on_another_replica_misses_nothing():
    def resume(desk, count):
        with message_changes(desk, after=seen[-1].id) as changes:
            seen.extend(itertools.islice(changes, count))

    with replicas(server.new_database()) as desks:
        with message_changes(desks[0]) as changes, Writers(desks) as writers:
            seen = [next(changes)]
            for turn in range(60):
                resume(desks[turn % 3], 10)
        messages = writers.ledger["messages"]
        resume(desks[0], len(messages) - len(seen))
        assert {change.name for change in seen} == {"message.created"}
        assert sorted(change.subject for change in seen) == sorted(messages)
        assert [change.id for change in seen] == sorted({change.id for change in seen})


with Postgres() as server:
    run(
        replicas_that_start_together_migrate_once,
        three_hundred_clients_get_exactly_a_hundred_seats,
        nobody_gets_404_while_a_seat_is_free,
        twenty_requests_with_one_key_make_one_booking,
        of_eight_editors_with_one_tag_one_wins,
        patches_of_different_fields_all_survive,
        paging_across_replicas_neither_repeats_nor_skips,
        a_stream_resumed_on_another_replica_misses_nothing,
    )
