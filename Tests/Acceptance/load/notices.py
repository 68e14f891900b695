"""Notices by e-mail in bulk: one change to a full daily series, and the size of a year of them on disk."""

import statistics
import time

from support import desks
from support.bystanders import repeating, write
from support.cluster import spread
from support.harness import Frontdesk, run, wait_until
from support.mail import SENDER, channel_of
from support.mail_sink import Sink
from support.seeded import on_each_store
from support.stores import create, scratch_folder

REGULARS = 50


def options_for(server):
    mail = "--channel", f"mail=smtp://127.0.0.1:{server.port}", "--mail-from", SENDER, "--notices", "mail"
    return *mail, "--public-booking", "--time-zone", desks.ZONE.key


def p99(seconds):
    return statistics.quantiles(seconds, n=100, method="inclusive")[-1]


def a_change_to_a_daily_series_is_one_email_each_and_holds_up_nobody(store):
    with Sink() as server, store.serve(*options_for(server)) as desk:
        series = {
            "title": "Yoga",
            "description": "x " * 300,
            "startDate": "2041-03-05 18:00",
            "repeat": "daily",
        }
        series = create(desk, "/series", series | {"capacity": REGULARS + 1, "isPublic": True})
        events = [event["id"] for event in desk.all("/events?limit=1000")]

        def book(desk, number):
            guest = {"name": "Guest", "email": f"guest{number % REGULARS}@example.com"}
            create(desk, f"/events/{events[number // REGULARS]}/participants?notify=false", guest)

        spread([desk], len(events) * REGULARS, book, clients=8)
        with repeating(write, desk) as quiet:
            wait_until(lambda: len(quiet) >= 500, "the quiet writes")
        started = time.monotonic()
        with repeating(write, desk) as busy:
            assert desk.call("PATCH", f"/series/{series['id']}", {"locationName": "Park"}).status == 200
            edit_seconds = time.monotonic() - started
            wait_until(lambda: len(server.taken) >= 10, "the first e-mails", 120)
            create(desk, f"/public/events/{events[0]}/bookings", {"name": "New", "email": "new@example.com"})
            ahead = len(server.taken)
            wait_until(lambda: len(server.taken) > REGULARS, "all e-mails", 120)
            wait_until(lambda: channel_of(desk)["queuedCount"] == 0, "the queue to empty")
    recipients = [recipient for recipient, _ in server.taken]
    place = recipients.index("new@example.com") - ahead + 1
    seconds = time.monotonic() - started
    print(f"     edit {1000 * edit_seconds:.0f} ms, all sent in {seconds:.1f} s, confirmation as no. {place}")
    print(f"     p99 of {len(busy)} writes {1000 * p99(busy):.1f} ms, quiet {1000 * p99(quiet):.1f} ms")
    assert len(recipients) == len(set(recipients)) == REGULARS + 1
    assert {int(count) for _, count in server.taken} == {len(events), 1}
    assert place <= 3
    assert p99(busy) <= 10 * p99(quiet)


def a_usual_desk_with_a_year_of_email_fits_45_megabytes():
    """Its bookings are made through the API, and each confirmation is sent by itself."""
    size = desks.USUAL
    with Sink() as server, scratch_folder() as folder:
        desks.fill(folder / "desk.db", desks.Size(size.series, 0, size.guests, size.todos))
        with Frontdesk("--store", folder / "desk.db", *options_for(server), "--log-level", "warn") as desk:
            events = [event["id"] for event in desk.all("/events?selectable=true&limit=1000")]

            def book(desk, number):
                guest = {"name": f"Guest {number}", "email": f"guest{number}@example.com"}
                create(desk, f"/events/{events[number % len(events)]}/participants", guest)

            spread([desk], size.bookings, book, clients=4)
            wait_until(lambda: len(server.taken) == size.bookings, "all e-mails", 120)
            desk.stop()
        megabytes = (folder / "desk.db").stat().st_size / 1e6
    print(f"     {megabytes:.1f} MB")
    assert megabytes <= 45


run(
    *on_each_store(a_change_to_a_daily_series_is_one_email_each_and_holds_up_nobody),
    a_usual_desk_with_a_year_of_email_fits_45_megabytes,
)
