"""Random bookings and changes beside mail outages and kills, against what the mailboxes get.

A repeat is allowed, and a wrong order is not. `OutboxModelTests` also steps the clock. Arguments: [STEPS]
"""

import random
import re
import sys

from support.cluster import replicas
from support.harness import run, wait_until
from support.mail import SENDER, Scripted, channel_of, entries_by_booking
from support.seeded import on_each_store
from support.stores import create

STEPS = int(sys.argv[1]) if len(sys.argv) > 1 else 300
ADDRESSES = [f"guest{number}@example.com" for number in range(6)]


class Studio:
    """Staff make the bookings, so that the hourly limit holds nothing back."""

    def __init__(self, desks, server):
        self.desks, self.server, self.chance = desks, server, random.Random(1)
        self.bookings = {}
        series = {"startDate": "2041-03-05T18:00Z", "timeZone": "UTC", "repeat": "FREQ=DAILY;COUNT=12"}
        self.series = create(desks[0], "/series", series | {"capacity": 3, "hasWaitlist": True})["id"]
        self.events = [event["id"] for event in desks[0].all("/events")]

    def step(self):
        chance = self.chance
        desk, event = chance.choice(self.desks), f"/events/{chance.choice(self.events)}"
        room = {"locationName": f"Room {chance.randrange(99)}"}
        match chance.choices(
            ["book", "leave", "move", "series", "end", "outage", "kill"], [45, 15, 15, 5, 2, 14, 4]
        ):
            case ["book"]:
                guest = {"name": "Guest", "email": chance.choice(ADDRESSES), "joinWaitlist": True}
                if (reply := desk.call("POST", f"{event}/participants", guest)).status == 201:
                    self.bookings[reply.json["id"]] = event
            case ["leave"] if self.bookings:
                booking = chance.choice(list(self.bookings))
                desk.call("DELETE", f"{self.bookings[booking]}/participants/{booking}")
            case ["move"]:
                desk.call("PATCH", event, room)
            case ["series"]:
                desk.call("PATCH", f"/series/{self.series}", room)
            case ["end"]:
                desk.call(*chance.choice([("POST", f"{event}/cancel"), ("DELETE", f"{event}?force=true")]))
            case ["outage"]:
                self.server.faults = chance.choice([{}, {}, {"RCPT": "451 Later"}, {"dot": "hang up"}])
            case ["kill"]:
                desk.kill()
                desk.start()

    def truth(self, booking):
        """The status and the place that the booking's calendar entry should end with."""
        event = self.desks[0].call("GET", self.bookings[booking]).json
        party = self.desks[0].call("GET", f"{self.bookings[booking]}/participants/{booking}")
        if party.status == 404 or event["isCancelled"]:
            return "CANCELLED", None
        return {"booked": "CONFIRMED", "waiting": "TENTATIVE"}[party.json["status"]], event["locationName"]


def every_mailbox_ends_with_the_truth(store):
    with Scripted() as server:
        options = [
            "--channel",
            f"mail=smtp://127.0.0.1:{server.port}",
            "--mail-from",
            SENDER,
            "--notices",
            "mail",
        ]
        options += ["--retry-schedule", "50ms", "--webhook-timeout", "1s"]
        with replicas(store.location, *options, count=2 if store.name == "postgres" else 1) as desks:
            studio = Studio(desks, server)
            for _ in range(STEPS):
                studio.step()
            server.faults = {}
            wait_until(lambda: channel_of(desks[0])["queuedCount"] == 0, "the queue to empty", 60)

            histories = entries_by_booking(server.received())
            for booking in studio.bookings:
                statuses = [entry["STATUS"] for entry in histories[booking]]
                assert not re.search(
                    "CANCELLED,(CONFIRMED|TENTATIVE)|CONFIRMED,TENTATIVE", ",".join(statuses)
                ), statuses
                sequences = [entry["SEQUENCE"] for entry in histories[booking]]
                assert sequences == sorted(sequences), sequences
                place = None if statuses[-1] == "CANCELLED" else histories[booking][-1].get("LOCATION")
                assert (statuses[-1], place) == studio.truth(booking), booking
            notices = list(desks[0].all("/messages?limit=1000"))
    outdated = [notice for notice in notices if notice["state"] != "sent"]
    assert outdated and all("outdated" in notice["lastError"] for notice in outdated), outdated
    print(f"     {len(notices)} notices, {len(outdated)} of them outdated, in {len(server.taken)} e-mails")


run(*on_each_store(every_mailbox_ends_with_the_truth))
