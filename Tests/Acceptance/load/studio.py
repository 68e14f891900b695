"""Everything at once at ten times the usual size, beside mail outages and kills. Arguments: [SECONDS]"""

import http.client
import itertools
import random
import sys
import threading
import time
import uuid
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta

from support.desks import TEN_TIMES, ZONE, fill
from support.harness import Frontdesk, run, wait_until
from support.mail import SENDER, Scripted, channel_of, entries_by_booking
from support.stores import assert_intact, scratch_folder

SECONDS = int(sys.argv[1]) if len(sys.argv) > 1 else 60
# The seeded bookings end before it, so that most changes meet this run's own guests.
FIRST_DAY = date.today() + timedelta(days=35)


class Studio:
    """Each method is one kind of client, and notes what the server has acknowledged."""

    def __init__(self, desk, server):
        self.desk, self.server, self.is_over = desk, server, threading.Event()
        self.tally, self.numbers, self.peak = Counter(), itertools.count(), 0
        self.held, self.given_up, self.imported = {}, {}, []
        self.events = desk.call("GET", f"/events?from={FIRST_DAY}&limit=120").json
        course = {"startDate": f"{FIRST_DAY} 07:00", "repeat": "FREQ=DAILY;COUNT=8", "isCourse": True}
        self.course = self.ask(
            "POST", "/series", course | {"capacity": 30, "isPublic": True, "hasWaitlist": True}
        ).json["id"]

    def ask(self, method, path, body=None):
        """Repeats a request until it has an answer, as a careful client does."""
        key = {"Idempotency-Key": uuid.uuid4().hex} if method == "POST" else {}
        for _ in range(600):
            try:
                if (reply := self.desk.call(method, path, body, key)).status != 503:
                    assert reply.status < 500, reply
                    return reply
            except (OSError, http.client.HTTPException):
                time.sleep(0.05)
        raise AssertionError(f"no answer to {method} {path}")

    def guest(self, chance):
        """Each has an address of her own, so that the hourly limit holds nothing back."""
        party = {"name": "Guest", "email": f"soak{next(self.numbers)}@example.com", "joinWaitlist": True}
        event = chance.choice(self.events)
        path, more = chance.choice(
            [(f"events/{event['id']}", {})] * 8
            + [
                (f"series/{event['seriesId']}", {"count": 3, "from": event["startDate"]}),
                (f"series/{self.course}", {}),
            ]
        )
        if (reply := self.ask("POST", f"/public/{path}/bookings", party | more)).status != 201:
            return
        for booking in reply.json.get("bookings", [reply.json]):
            link = booking["url"].removeprefix(self.desk.url)
            if chance.random() < 0.2:
                self.ask("POST", f"{link}/move", {"eventId": chance.choice(self.events)["id"]})
            if chance.random() < 0.4:
                assert self.ask("DELETE", link).status in (204, 404)
                self.given_up[booking["id"]] = link
            else:
                self.held[booking["id"]] = link

    def staff(self, chance):
        event, place = chance.choice(self.events), {"locationName": f"Room {chance.randrange(99)}"}
        self.ask("GET", f"/events/{event['id']}/participants?q=soak")
        match chance.choices(["event", "series", "cancel"], [20, 5, 1]):
            case ["event"]:
                self.ask("PATCH", f"/events/{event['id']}", place)
            case ["series"]:
                self.ask("PATCH", f"/series/{event['seriesId']}?from={FIRST_DAY}", place)
            case ["cancel"]:
                self.ask("POST", f"/events/{event['id']}/cancel")

    def imports(self, _):
        addresses = [f"sheet{next(self.numbers)}@example.com" for _ in range(1000)]
        assert self.ask("POST", "/guests/import", "\n".join(["email", *addresses]).encode()).status == 200
        self.imported += addresses

    def closures(self, chance):
        day = str(FIRST_DAY + timedelta(days=chance.randrange(8)))
        closure = self.ask("POST", "/closures", {"from": day, "through": day, "reason": "Soak"}).json
        self.ask("DELETE", f"/closures/{closure['id']}")
        self.events = self.ask("GET", f"/events?from={FIRST_DAY}&limit=120&selectable=true").json

    def backups(self, _):
        assert self.ask("GET", "/backup").body.startswith(b"SQLite format 3")

    def outages(self, chance):
        self.server.faults = chance.choice([{}, {}, {"RCPT": "451 Later"}, {"dot": "hang up"}])

    def kills(self, _):
        self.peak = max(self.peak, self.desk.megabytes("VmHWM"))
        self.desk.kill()
        self.desk.start()

    def repeat(self, work, pause, seed):
        chance = random.Random(seed)
        while not self.is_over.wait(chance.uniform(0, 2 * pause)):
            work(chance)
            self.tally[work.__name__] += 1

    def live(self):
        pauses = [(self.guest, 0.1)] * 4 + [(self.staff, 0.3), (self.outages, 3), (self.imports, 5)]
        pauses += [(self.closures, 12), (self.backups, 12), (self.kills, 8)]
        with ThreadPoolExecutor(len(pauses)) as pool:
            tasks = [pool.submit(self.repeat, *client, seed) for seed, client in enumerate(pauses)]
            self.is_over.wait(SECONDS)
            self.is_over.set()
        for task in tasks:
            task.result()
        self.server.faults = {}


def audit(studio, desk, server):
    assert set(studio.imported) <= {guest["email"] for guest in desk.all("/guests?limit=1000")}
    seats = Counter()
    histories = entries_by_booking(server.received())
    for party in desk.all("/participants?q=soak&limit=1000"):
        seats[party["eventId"]] += party["status"] == "booked"
        event = desk.call("GET", f"/events/{party['eventId']}").json
        last = histories[party["id"]][-1]
        status = (
            "CANCELLED"
            if event["isCancelled"]
            else {"booked": "CONFIRMED", "waiting": "TENTATIVE"}[party["status"]]
        )
        assert last["STATUS"] == status, (party, event, last)
        assert event["isCancelled"] or last.get("LOCATION") == event["locationName"], (event, last)
    for event in desk.all(f"/events?from={FIRST_DAY}&limit=1000"):
        assert seats[event["id"]] == event["participantCount"] <= event["capacity"], event
    assert all(desk.call("GET", link).status == 200 for link in studio.held.values())
    for booking, link in studio.given_up.items():
        assert desk.call("GET", link).status == 404 and histories[booking][-1]["STATUS"] == "CANCELLED"


def nothing_is_lost_overbooked_or_left_untrue():
    with Scripted() as server, scratch_folder() as folder:
        store = folder / "desk.db"
        fill(store, TEN_TIMES)
        options = (
            "--store",
            store,
            "--time-zone",
            ZONE.key,
            "--backup-dir",
            folder / "backups",
            "--log-level",
            "error",
        )
        mail = "--channel", f"mail=smtp://127.0.0.1:{server.port}", "--mail-from", SENDER, "--notices", "mail"
        guests = (
            "--public-booking",
            "--public-rate",
            "none",
            "--retry-schedule",
            "200ms",
            "--webhook-timeout",
            "2s",
        )
        with Frontdesk(*options, *mail, *guests) as desk:
            studio = Studio(desk, server)
            studio.live()
            wait_until(lambda: channel_of(desk)["queuedCount"] == 0, "the queue to empty", 300)
            audit(studio, desk, server)
            peak = max(studio.peak, desk.megabytes("VmHWM"))
            desk.stop()
        assert_intact(store)
    print(f"     {dict(studio.tally)}, {len(server.taken)} e-mails, {peak:.0f} MB at the peak")
    assert len(studio.tally) == 7 and peak < 128


run(nothing_is_lost_overbooked_or_left_untrue)
