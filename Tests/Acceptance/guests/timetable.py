"""The guest's timetable: its week, its filters and addresses, courses and several dates, and its frame."""

from support import browser
from support.axe import audit
from support.browser import chromium, expect
from support.guest import choose, events, introduce
from support.harness import run
from support.nginx import Nginx
from support.planning import BERLIN, add_event, fits_a_phone, pick, staff, stored
from support.planning import choose as select
from support.term import add_course, timetable

DESK = *BERLIN, "--public-booking"


def open_page(page, query="", width=360):
    page.load(f"{page.desk.url}/book{query}", width=width, zone="Europe/Berlin")


def titles(page):
    return page.script("return [...document.querySelectorAll('li .title')].map((title) => title.innerText)")


def a_wide_screen_shows_a_week_and_any_other_on_request(using=chromium):
    with staff(*DESK, using=using) as page:
        page.call("POST", "/events/import", timetable().encode())
        add_event(page, "Retreat", "2031-09-06T10:00", isPublic=True, host="Teacher Z", tags=["Away"])
        page.call("POST", "/closures", {"from": "2031-03-13", "through": "2031-03-14", "reason": "Painting"})
        open_page(page, width=1280)
        page.shows("March 4 – 10, 2031", "Closed March 13 – 14, 2031 · Painting")
        expect(lambda: len(events(page)), 23)
        audit(page)
        page.press("Next week")
        page.shows("March 11 – 17, 2031")
        expect(lambda: len(events(page)), 15)
        pick(page, "From", "2031-09-01")
        page.shows("Retreat")

        open_page(page, "?view=list", width=1280)
        page.button("Away")
        select(page, "With", "Teacher Z")
        expect(lambda: titles(page), ["Retreat"])


def a_class_has_an_address_and_back_closes_its_form(using=chromium):
    with staff(*DESK, provokes=["404"], using=using) as page:
        words = "See https://example.com/a?b=1, (www.example.org) or javascript:alert(1)."
        event = add_event(page, "Yoga", isPublic=True, description=words)
        open_page(page)
        choose(page, "Yoga")
        page.find("heading", "Yoga")
        address = page.script("return location.search")
        assert address == f"?event={event['id']}"
        links = [link.element.get_attribute("href") for link in page.all("link")]
        assert links == ["https://example.com/a?b=1", "https://www.example.org/"], links
        page.script("history.back()")
        page.has_no_dialog()
        page.script("history.forward()")
        page.submit("Close")
        expect(lambda: page.script("return location.search"), "")

        open_page(page, address)
        page.submit("Close")
        page.shows("2 seats left")
        page.call("PATCH", f"/events/{event['id']}", {"isPublic": False})
        open_page(page, address)
        page.shows("This event is no longer on offer.")


def a_course_is_one_card_and_one_form():
    with staff(*DESK) as page:
        course = add_course(page)
        open_page(page)
        expect(lambda: events(page), ["Handstands 5:00 PM Course of 4 dates, until March 26 2 seats left"])
        choose(page, "Handstands")
        page.shows("Wed, Mar 26 · 5:00 PM")
        audit(page)
        introduce(page, "Ada")
        page.press("Book the course")
        page.shows("You are booked for 4 dates")
        audit(page)
        fits_a_phone(page)

        page.all("listitem")[1].find("link").click()
        page.press("Cancel booking")
        page.submit("Cancel booking")
        page.shows("Your booking is cancelled")
        page.load(
            page.call("GET", f"/enrolments/{page.call('GET', '/participants')[0]['enrolmentId']}")[
                "manageUrl"
            ]
        )
        page.shows("You are booked for 3 dates")
        page.press("Cancel all remaining dates")
        page.shows("Cancel all remaining dates?")
        page.submit("Cancel all remaining dates")
        page.shows("Your booking is cancelled")
        assert page.call("GET", f"/participants?seriesId={course}") == []


def a_regular_books_the_next_ten_or_hears_which_is_full():
    with staff(*DESK, provokes=["409"]) as page:
        add_course(page, "Yoga", isCourse=False, repeat="weekly", capacity=1)
        dates = page.call("GET", "/events?limit=11")
        page.call("POST", f"/events/{dates[10]['id']}/participants", {"name": "Bo"})
        open_page(page)
        choose(page, "Yoga")
        introduce(page, "Ada")
        select(page, "Dates", "The next 12, from this one on")
        page.press("Book")
        page.shows("Wednesday, May 14, 2031 cannot be booked, so nothing was booked.")
        select(page, "Dates", "The next 10, from this one on")
        page.press("Book")
        page.shows("You are booked for 10 dates")
        assert stored(page, "/participants?email=ada@example.com", "eventId") == [
            (date["id"],) for date in dates[:10]
        ]


def any_colour_stays_legible():
    with staff(*DESK) as page:
        add_event(page, "Yoga", isPublic=True, tags=["Calm"])
        for colour in "#ffff00", "#000000", "#ffffff", "#00ff00", "#0000ff", "#ff0000":
            page.call("PATCH", "/settings", {"accentColor": colour, "intro": "See www.example.com"})
            open_page(page)
            page.button("Calm")
            audit(page)


def another_site_embeds_it_in_a_frame_that_fits(using=chromium):
    def frame():
        return page.script("return document.querySelector('iframe')")

    def fits():
        browser.browser().switch_to.frame(frame())
        is_whole = page.script("return Math.abs(document.body.offsetHeight - innerHeight) < 2")
        browser.browser().switch_to.default_content()
        return is_whole

    with staff(*DESK, provokes=["favicon"], using=using) as page:
        page.call("POST", "/events/import", timetable().encode())
        page.call("PATCH", "/settings", {"embedOrigins": ["https://example.com"]})
        page.load(f"{page.desk.url}/#settings")
        html = f"<!doctype html><title>Site</title>{page.field('HTML for your site').value}"
        with Nginx(f"default_type text/html; return 200 '{html}';") as site:
            page.call("PATCH", "/settings", {"embedOrigins": [site.url]})
            page.load(site.url, width=500)
            expect(lambda: fits() and frame().size["height"] > 640, True)
            browser.browser().switch_to.frame(frame())
            choose(page, "Vinyasa")
            introduce(page, "Ada")
            page.press("Book")
            page.shows("You are booked")
            assert page.script("return document.cookie") == ""
            browser.browser().switch_to.default_content()
            expect(fits, True)


def the_week_starts_with_this_evening_west_of_a_desk_without_a_zone():
    with staff("--sandbox", "--public-booking") as page:
        page.call("PUT", "/_sandbox/clock", {"now": "2031-03-06T01:30:00Z"})
        add_event(page, "Evening", "2031-03-05T19:00", timeZone="America/Los_Angeles", isPublic=True)
        open_page(page, width=1280)
        expect(lambda: titles(page), ["Evening"])


if __name__ == "__main__":
    run(
        a_wide_screen_shows_a_week_and_any_other_on_request,
        a_class_has_an_address_and_back_closes_its_form,
        a_course_is_one_card_and_one_form,
        a_regular_books_the_next_ten_or_hears_which_is_full,
        any_colour_stays_legible,
        another_site_embeds_it_in_a_frame_that_fits,
        the_week_starts_with_this_evening_west_of_a_desk_without_a_zone,
    )
