"""On the guest's page: the rules, the desk's questions, moving, and "My bookings"."""

import re

from support.axe import audit
from support.browser import chromium, expect, firefox
from support.guest import choose, events, introduce
from support.harness import release_only, run, wait_until
from support.planning import BERLIN, add_event, fits_a_phone, staff, stored
from support.planning import choose as choose_option

DESK = *BERLIN, "--public-booking"
QUESTIONS = [
    {"name": "phone", "label": "Phone", "type": "phone", "isRequired": True},
    {"name": "terms", "label": "I accept the terms", "type": "checkbox", "isRequired": True},
    {
        "name": "level",
        "label": "Level",
        "type": "choice",
        "choices": ["Low", "High"],
        "isRequired": True,
        "tag": "pro",
    },
]


def open_page(page, path="/book"):
    page.load(page.desk.url + path, width=360, zone="Europe/Berlin")


def the_rules_stand_in_plain_words_and_a_late_cancellation_is_warned_of():
    with staff(*DESK, provokes=["next-available"]) as page:
        add_event(page, "Yoga", isPublic=True, cancelBefore="12h", closesBefore="1h")
        add_event(page, "Tango", "2031-04-01T18:00", isPublic=True, opensBefore="7d")
        open_page(page)
        choose(page, "Tango")
        page.shows("Not open yet", "Booking opens on Tuesday, March 25, 2031, 6:00 PM.")
        assert not page.all("button", "Book")
        page.press("Close")
        choose(page, "Yoga")
        page.shows("Free cancellation until Wednesday, March 5, 2031, 6:00 AM.", "Booking closes on")
        audit(page)
        introduce(page, "Ada")
        page.press("Book")
        page.shows("You are booked", "Free cancellation until")

        page.call("PUT", "/_sandbox/clock", {"now": "2031-03-05T06:00:00Z"})
        page.press("Cancel booking")
        page.shows("Cancel late?", "counts as late")
        page.press("Cancel booking")
        page.shows("Your booking is cancelled")
        assert stored(page, "/cancellations", "kind") == [("late",)]


def she_answers_moves_and_books_again_from_her_own_page(using=chromium):
    with staff(*DESK, provokes=["422", "404"], using=using) as page:
        page.call("PATCH", "/settings", {"questions": QUESTIONS})
        add_event(page, "Yoga", isPublic=True)
        add_event(page, "Yoga", "2031-03-12T18:00", isPublic=True, tags=["pro"])
        add_event(page, "Tango", "2031-03-13T18:00", isPublic=True)
        open_page(page)
        choose(page, "Yoga")
        introduce(page, "Ada")
        page.fill({"Phone": "call me"})
        page.field("I accept the terms").click()
        page.press("Book")
        page.shows("Phone must be a phone number")
        page.fill({"Phone": "030 5550142"})
        page.press("Book")

        page.press("Move to another date")
        page.press("Move my booking")
        page.shows("This class asks for a little more.")
        choose_option(page, "Level", "High")
        page.submit("Move my booking")
        page.shows("March 12")

        [(text,), _] = stored(page, "/messages", "text")
        page.load(re.search(r"All your bookings: (\S+)", text)[1], width=360)
        page.fill({"E-mail": "ada@example.com"})
        page.press("Send me the link")
        page.shows("Check your e-mail")
        link = wait_until(
            lambda: re.search(r"/book/me/\w+", page.call("GET", "/messages")[0]["text"]), "the link"
        )[0]
        before = page.call("GET", "/_sandbox/state")["events"]
        open_page(page, link)
        expect(lambda: [row.split()[0] for row in events(page)], ["Yoga", "Yoga", "Yoga", "Tango"])
        assert page.call("GET", "/_sandbox/state")["events"] == before
        audit(page)
        fits_a_phone(page)

        choose(page, "Tango")
        page.field("I accept the terms").click()
        page.press("Book")
        page.shows("You are booked")
        assert stored(page, "/participants?q=0305550142", "name") == [("Ada",), ("Ada",)]
        page.find("link", "My bookings").click()
        expect(lambda: [row.split()[0] for row in events(page)][:2], ["Yoga", "Tango"])

        open_page(page, link[:-1])
        page.shows("This link has expired, or is incomplete.")


@release_only
def her_own_page_works_in_firefox():
    she_answers_moves_and_books_again_from_her_own_page(firefox)


def a_link_that_was_replaced_meanwhile_reports_no_cancellation():
    with staff(*DESK, provokes=["404"]) as page:
        event = add_event(page, "Yoga", isPublic=True)
        party = page.call(
            "POST", f"/events/{event['id']}/participants", {"name": "Ada", "email": "a@example.com"}
        )
        page.load(party["manageUrl"], width=360)
        page.button("Cancel booking")
        page.call("PATCH", party["url"].removeprefix(page.desk.url), {"email": "ada@example.com"})
        page.press("Cancel booking")
        page.submit("Cancel booking")
        page.shows("There is no such booking")


if __name__ == "__main__":
    run(
        the_rules_stand_in_plain_words_and_a_late_cancellation_is_warned_of,
        she_answers_moves_and_books_again_from_her_own_page,
        her_own_page_works_in_firefox,
        a_link_that_was_replaced_meanwhile_reports_no_cancellation,
    )
