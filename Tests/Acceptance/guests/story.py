"""One class from its first booking to its cancellation, in a browser and against mailpit."""

import re
from datetime import UTC, datetime, timedelta

from icalendar import Calendar
from support.browser import expect, visit
from support.guest import cancel, choose, introduce
from support.harness import run
from support.mail import SENDER, Mailpit

PLACE = "Studio 1; upstairs, left"


def entry_of(mail):
    [part] = [part for part in mail.walk() if part.get_content_type() == "text/calendar"]
    [entry] = Calendar.from_ical(part.get_payload(decode=True)).walk("VEVENT")
    assert not entry.errors, entry.errors
    return entry


def link_in(mail):
    return re.search(r"http://\S+/book/\S+", mail.get_body(["plain"]).get_content())[0]


def a_class_fills_frees_up_moves_and_is_cancelled():
    def mailbox(name):
        return [mail for mail in pit.received() if mail["To"] == f"{name}@example.com"]

    def is_told(name, title, status, start):
        """Waits for one more e-mail, and gives it."""
        told[name].append(title)
        expect(lambda: [mail["Subject"].split(":")[0] for mail in mailbox(name)], told[name])
        mail = mailbox(name)[-1]
        entry = entry_of(mail)
        assert (entry["SUMMARY"], entry["LOCATION"]) == ("Yoga", PLACE), entry
        assert (entry["STATUS"], entry.start) == (status, start), entry
        return mail

    told = {"ada": [], "bo": []}
    with Mailpit() as pit:
        options = ["--public-booking", "--notices", "mail", "--time-zone", "Europe/Berlin"]
        options += ["--channel", f"mail=smtp://127.0.0.1:{pit.port}?tls=off", "--mail-from", SENDER]
        with visit(*options) as page:
            start = datetime.now(UTC).replace(second=0, microsecond=0) + timedelta(days=2)
            series = {
                "title": "Yoga",
                "startDate": start.isoformat(),
                "repeat": "FREQ=WEEKLY;COUNT=3",
                "locationName": PLACE,
                "capacity": 2,
                "isPublic": True,
                "maxPartySize": 2,
                "hasWaitlist": True,
                "remindBefore": ["1h"],
            }
            page.call("POST", "/series", series)
            first = page.call("GET", "/events")[0]
            event, start = f"/events/{first['id']}", datetime.fromisoformat(first["startDate"])

            page.load(f"{page.desk.url}/book")
            choose(page, "Yoga")
            introduce(page, "Ada", seats=2)
            page.press("Book")
            page.shows("You are booked")
            confirmation = is_told("ada", "Booked", "CONFIRMED", start)

            page.load(f"{page.desk.url}/book")
            choose(page, "Yoga")
            introduce(page, "Bo")
            page.press("Join the waitlist")
            page.shows("You are number 1 on the waitlist")
            is_told("bo", "On the waitlist", "TENTATIVE", start)

            page.load(link_in(confirmation))
            cancel(page)
            is_told("ada", "Booking cancelled", "CANCELLED", start)
            page.load(link_in(is_told("bo", "You have a seat", "CONFIRMED", start)))
            page.shows("You are booked", "bo@example.com")

            # The move brings the reminder within seconds, so both e-mails may be there at once.
            start = datetime.now(UTC).replace(microsecond=0) + timedelta(hours=1, seconds=4)
            page.call("PATCH", event, {"startDate": start.isoformat()})
            told["bo"].append("Changed")
            is_told("bo", "Reminder", "CONFIRMED", start)
            assert entry_of(mailbox("bo")[-2]).start == start

            page.call("POST", f"{event}/cancel", {"reason": "The teacher is ill."})
            page.load(link_in(is_told("bo", "Cancelled", "CANCELLED", start)))
            page.shows("This event is cancelled", "The teacher is ill.")

            assert len(page.call("GET", "/messages")) == len(pit.received()) == 7
            # A calendar replaces an entry by one with the same UID and a higher SEQUENCE.
            for name in told:
                entries = [entry_of(mail) for mail in mailbox(name) if "Reminder" not in mail["Subject"]]
                assert len({entry["UID"] for entry in entries}) == 1
                sequences = [entry["SEQUENCE"] for entry in entries]
                assert sequences == sorted(set(sequences)), (name, sequences)


if __name__ == "__main__":
    run(a_class_fills_frees_up_moves_and_is_cancelled)
