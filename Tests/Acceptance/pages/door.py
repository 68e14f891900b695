"""The door list: finding and checking in, walk-ins, the waitlist, paper and CSV."""

import csv
import tempfile
from pathlib import Path

from support.axe import audit
from support.browser import Keys, chromium, expect, visit
from support.harness import run, wait_until
from support.planning import BERLIN, add_event, arrive, fits_a_phone, lists, staff, stored

MARKUP = "<img src=x onerror=alert(1)><b>&amp;</b>"


def guests_are_found_checked_in_and_added(using=chromium):
    with staff(using=using) as page:
        event = add_event(page, "Yoga", "2031-03-04T10:00", guests=["Ada", "Zoë"], capacity=4)
        arrive(page, "events")
        page.find("link", "Yoga").click()
        page.shows("Started", "0 of 2 checked in")
        page.fill({"Find a guest": "zoe"})
        lists(page, ["Zoë"])
        page.field("Zoë").click()
        path = f"/events/{event['id']}/participants"
        expect(lambda: stored(page, path, "isCheckedIn"), [(False,), (True,)])
        using().refresh()
        lists(page, ["Zoë"])
        page.fill({"Find a guest": ""})
        page.shows("1 of 2 checked in")

        assert not page.all("button", "Book seats")
        page.press("Add a walk-in")
        page.fill({"Name": "Cy"})
        page.press("More seats")
        page.submit("Check in")
        lists(page, ["Ada", "Cy", "Zoë"])
        page.shows("3 of 4 checked in", "Full")


def a_cancelled_booking_goes_to_the_waitlist():
    with staff(provokes=["409", "404"]) as page:
        event = add_event(page, "Yoga", guests=["Ada", "Bo"], hasWaitlist=True)
        arrive(page, f"door?id={event['id']}", width=360)
        page.press("Book seats")
        page.fill({"Name": MARKUP, "E-mail (optional)": "ada@example.com", "Note (optional)": MARKUP})
        page.press("Book")
        expect(lambda: len(page.alerts()), 1)
        audit(page)
        page.fill({"E-mail (optional)": ""})
        page.submit("Book")
        lists(page, [MARKUP], "Waitlist")
        page.shows("1 waiting")
        audit(page)
        fits_a_phone(page)

        page.press("Edit Ada")
        page.press("Cancel booking")
        page.find("switch", "Tell the guests")
        page.submit("Cancel booking")
        lists(page, [MARKUP, "Bo"], "Booked")
        page.lacks("Waitlist")
        assert page.text.count(MARKUP) == 2

        page.press("Edit Bo")
        page.fill({"Note (optional)": "Paid"})
        page.submit("Save")
        page.shows("bo@example.com · Paid")
        page.call("DELETE", f"/events/{event['id']}?force=true")
        page.shows("This event has been deleted.")


def a_no_show_makes_room_and_a_full_class_gets_a_seat():
    with staff(provokes=["409"]) as page:
        page.call("PATCH", "/settings", {"questions": [{"name": "level", "label": "Level"}]})
        add_event(page, "Earlier", "2031-03-01T18:00", guests=["Ada", "Dora"])
        event = add_event(page, "Yoga", "2031-03-04T11:00", guests=["Bo", "Ada"], hasWaitlist=True)
        waiting = {"name": "Cy", "joinWaitlist": True, "answers": {"level": MARKUP}}
        page.call("POST", f"/events/{event['id']}/participants", waiting)
        page.call("PUT", "/_sandbox/clock", {"now": "2031-03-04T10:05:00Z"})
        arrive(page, f"door?id={event['id']}", width=360)
        page.row("Bo").shows("First visit")
        page.row("Ada").lacks("First visit")
        page.shows(f"Level: {MARKUP}")
        audit(page)
        fits_a_phone(page)

        page.press("No-show Bo")
        page.submit("Record no-show")
        page.press("Seat Cy")
        lists(page, ["Ada", "Cy"], "Booked")
        page.section("Cancellations").shows("Bo", "No-show")

        page.press("Add a walk-in")
        page.fill({"Name": "do"})
        page.press("Dora · dora@example.com")
        page.press("Check in")
        page.submit("Add a seat")
        lists(page, ["Ada", "Cy", "Dora"], "Booked")
        page.shows("3 of 3 booked", "dora@example.com")


def a_new_name_and_address_keep_the_note_only_for_the_same_person():
    with staff() as page:
        event = add_event(page, "Yoga")
        path = f"/events/{event['id']}/participants"
        page.call("POST", path, {"name": "Adda", "email": "adda@example.com", "note": "knee"})
        arrive(page, f"door?id={event['id']}")
        for old, new, answer, note in (
            ("Adda", "Ada", "The same person", "knee"),
            ("Ada", "Bo", "Another person", None),
        ):
            page.press(f"Edit {old}")
            page.fill({"Name": new, "E-mail (optional)": f"{new}@example.com"})
            page.press("Save")
            page.submit(answer)
            assert [(party["name"], party["note"]) for party in page.call("GET", path)] == [(new, note)]


def a_booking_is_sent_again_and_moved_and_a_class_is_written_to():
    with staff(*BERLIN, "--public-booking") as page:
        event = add_event(page, "Yoga", guests=["Ada", "Bo"], capacity=3, isPublic=True)
        add_event(page, "Yoga", "2031-03-12T18:00")
        page.call(
            "POST", f"/public/events/{event['id']}/bookings", {"name": "Al", "email": "ADA@example.com"}
        )
        arrive(page, f"door?id={event['id']}")
        page.row("Al").shows("Same address twice")
        page.row("Bo").lacks("Same address twice")

        page.press("Write to this class")
        page.shows("2 guests will get it.")
        page.fill({"Subject": "Towels", "Message": "Bring one."})
        audit(page)
        page.submit("Send")
        page.press("Edit Bo")
        page.press("Resend")
        page.shows("on its way to bo@example.com again")
        page.press("Move")
        page.field("Find a class").element.send_keys(Keys.ENTER)
        page.find("switch", "Tell the guests")
        audit(page)
        page.submit("Move")
        lists(page, ["Ada", "Al"])
        titles = [title.split(":")[0] for (title,) in stored(page, "/messages?to=bo@example.com", "title")]
        assert titles == ["Booking moved", "Booked", "Towels", "Booked"], titles


def paper_and_csv_have_everyone():
    names = [f"Guest{number:03}" for number in range(120, 0, -1)]
    with staff() as page, tempfile.TemporaryDirectory() as folder:
        arrive(page, f"door?id={add_event(page, 'Gala', guests=names, capacity=200)['id']}")
        lists(page, sorted(names))
        page.script("window.print = () => { window.isPrinting = true }")
        page.press("Print")
        expect(lambda: page.script("return window.isPrinting"), True)
        chromium().execute_cdp_cmd("Emulation.setEmulatedMedia", {"media": "print"})
        paper = page.text
        chromium().execute_cdp_cmd("Emulation.setEmulatedMedia", {"media": ""})
        assert [word for word in paper.split() if word.startswith("Guest")] == sorted(names)

        chromium().execute_cdp_cmd(
            "Browser.setDownloadBehavior", {"behavior": "allow", "downloadPath": folder}
        )
        page.press("CSV")
        file = Path(folder, "2031-03-05 Gala.csv")
        wait_until(lambda: file.exists() and file.stat().st_size, "the download")
        assert [row["name"] for row in csv.DictReader(file.read_text("utf-8-sig").splitlines())] == names


def a_token_is_offered_only_what_it_may_do():
    with visit(
        *BERLIN, "--token", "sesame", provokes=["401"], headers={"Authorization": "Bearer sesame"}
    ) as page:
        event = add_event(page, "Yoga", "2091-01-01T09:00", guests=["Ada"])
        token = page.call("POST", "/tokens", {"name": "Door", "scopes": ["events:read", "participants:read"]})
        page.load(url=f"{page.desk.url}/#door?id={event['id']}")
        page.field("Token").element.send_keys(token["secret"], Keys.ENTER)
        lists(page, ["Ada"])
        assert [button.text for button in page.find("main").all("button")] == ["Print", "CSV"]
        assert not page.field("Ada").element.is_enabled()


if __name__ == "__main__":
    run(
        guests_are_found_checked_in_and_added,
        a_cancelled_booking_goes_to_the_waitlist,
        a_no_show_makes_room_and_a_full_class_gets_a_seat,
        a_new_name_and_address_keep_the_note_only_for_the_same_person,
        a_booking_is_sent_again_and_moved_and_a_class_is_written_to,
        paper_and_csv_have_everyone,
        a_token_is_offered_only_what_it_may_do,
    )
