"""Guests move between classes at the same moment, on two replicas."""

from support.cluster import replicas, spread
from support.harness import run
from support.postgres import Postgres

OPTIONS = "--public-booking", "--public-rate", "none"


def swapping_guests_neither_overbook_nor_lose_a_seat():
    """With no spare seat both are refused. With one, at least the guest who moves towards it gets through."""
    with Postgres() as server, replicas(server.new_database(), *OPTIONS, count=2) as desks:
        desk = desks[0]
        for spare in [0, 1] * 25:
            event = {"startDate": "2091-03-05T18:00Z", "isPublic": True}
            ids = [
                desk.call("POST", "/events", event | {"capacity": 1 + more}).json["id"] for more in (0, spare)
            ]
            party = {"name": "A", "email": "a@example.com"}
            links = [
                desk.call("POST", f"/public/events/{id}/bookings", party).headers["Location"] for id in ids
            ]

            def move(replica, number, ids=ids, links=links):
                return replica.call("POST", f"{links[number]}/move", {"eventId": ids[1 - number]}).status

            statuses = spread(desks, 2, move)
            assert statuses in ([[200, 200], [200, 409]] if spare else [[409, 409]]), statuses
            places = [desk.call("GET", link).json["event"]["id"] for link in links]
            assert places == [ids[1 - n] if status == 200 else ids[n] for n, status in enumerate(statuses)]
            for id in ids:
                event = desk.call("GET", f"/events/{id}").json
                assert event["participantCount"] == places.count(id) <= event["capacity"], event


run(swapping_guests_neither_overbook_nor_lose_a_seat)
