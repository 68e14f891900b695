"""The guest's page: its states, its keyboard, and what goes wrong while booking."""

from support.axe import audit
from support.browser import Keys, chromium, expect, firefox, visit
from support.guest import cancel, choose, events, introduce
from support.harness import release_only, run
from support.nginx import Nginx

DESK = "--sandbox", "--public-booking", "--desk-name", "Harbour Studio"
BOOKINGS = "/public/events/*/bookings"
MARKUP = "\"'><img src=x onerror=alert(1)><b>&amp;</b>"
# The sandbox drops a request before it is served. This drops the reply to the next write, after it.
LOSE_A_REPLY = """
const real = window.fetch.bind(window);
window.fetch = async (url, options) => {
    const response = await real(url, options);
    if (options.method === "GET") return response;
    window.fetch = real;
    throw new TypeError("Lost");
};
"""


def add_event(page, title="Yoga", day=6, **fields):
    event = {
        "title": title,
        "startDate": f"2091-03-{day:02} 18:00",
        "timeZone": "UTC",
        "capacity": 2,
        "isPublic": True,
        "maxPartySize": 2,
    }
    return "/events/" + page.call("POST", "/events", event | fields)["id"]


def add_party(page, event, name="Bo", **fields):
    return page.call("POST", f"{event}/participants", {"name": name} | fields)


def parties(page, event, status="booked"):
    return [(each["name"], each["seats"]) for each in page.desk.all(f"{event}/participants?status={status}")]


def open_page(page, path="/book", **options):
    page.load(page.desk.url + path, width=360, **options)


def fill_in_form(page, seats=1):
    open_page(page)
    choose(page, "Yoga")
    introduce(page, "Ada", seats)


def the_list_has_an_error_a_loading_and_an_empty_state():
    with visit(*DESK, provokes=["503"]) as page:
        page.network({"path": "/public/events", "status": 503})
        open_page(page)
        expect(page.alerts, ["Something went wrong on our side. Please try again."])
        audit(page)
        page.network({"path": "/public/events", "hold": True})
        page.press("Try again")
        page.call("GET", "/_sandbox/network?pendingRequestCount=1")
        page.shows("Loading…")
        audit(page)
        page.call("POST", "/_sandbox/network/release")
        page.shows("Harbour Studio", "Nothing is coming up")
        assert page.focus() == "Nothing is coming up"
        audit(page)


def the_list_shows_days_seats_and_a_foreign_zone():
    with visit(*DESK, provokes=["404"]) as page:
        add_event(page, timeZone="Europe/Berlin", endDate="2091-03-06 19:15", locationName="Studio 1")
        add_party(page, add_event(page, "Clay", 7, hasWaitlist=True), seats=2)
        add_party(page, add_event(page, "Choir", 8), seats=2)
        page.call("POST", add_event(page, "Run", 9) + "/cancel", {"reason": "Storm"})
        add_event(page, None, 10, timeZone=None, startDate="2091-03-10T23:30Z", isBookable=False)
        add_event(page, "Private", isPublic=False)
        open_page(page, zone="Europe/Paris")
        expected = [
            "Yoga 6:00 – 7:15 PM Studio 1 2 seats left",
            "Clay 6:00 PM GMT+0 Full · waitlist",
            "Choir 6:00 PM GMT+0 Full",
            "Run 6:00 PM GMT+0 Cancelled",
            "Event 12:30 AM Booking closed",
        ]
        expect(lambda: events(page), expected)
        page.shows("Tuesday, March 6, 2091", "Sunday, March 11, 2091")
        audit(page)
        choose(page, "Run")
        page.shows("This event is cancelled.", "Next available: Yoga")
        assert "Storm" not in page.text
        assert not page.all("button", "Book")
        audit(page)

        open_page(page, zone="Asia/Tokyo")
        page.shows("Tuesday, March 6, 2091", "6:00 – 7:15 PM Germany Time")


def the_list_pages_on_filters_and_finds_the_next_available():
    with visit(*DESK, provokes=["404"]) as page:
        series = {"startDate": "2091-03-06 18:00", "timeZone": "UTC", "repeat": "FREQ=DAILY;COUNT=70"}
        page.call("PUT", "/_sandbox/clock", {"now": "2091-03-05T00:00:00Z"})
        page.call("POST", "/series", series | {"title": "Yoga", "capacity": 2, "isPublic": True})
        add_party(page, add_event(page, "Clay", 7, tags=["Art", "Wet"]), seats=2)
        add_event(page, "Drawing", 8, tags=["art"])
        open_page(page)
        expect(lambda: len(events(page)), 62)
        page.press("Show more")
        expect(lambda: len(events(page)), 72)
        assert page.focus().startswith("Yoga") and not page.all("button", "Show more")

        page.press("Wet")
        page.press("Next available")
        expect(page.alerts, ["Nothing in this selection has a free seat."])
        page.button("Next available: Yoga")
        page.press("Art")
        chromium().refresh()
        expect(lambda: [row.split()[0] for row in events(page)], ["Clay", "Drawing"])
        page.press("Next available")
        page.find("heading", "Drawing")


def a_guest_books_changes_and_cancels_by_keyboard(using=chromium):
    def tab_to(name):
        for _ in range(10):
            if page.focus().startswith(name):
                return
            page.tab()
        raise AssertionError(f"Tab does not reach {name!r}")

    def press(name):
        tab_to(name)
        page.type(Keys.ENTER)

    with visit(*DESK, using=using) as page:
        event = add_event(page, description="Mats are provided.")
        open_page(page)
        page.shows("Yoga")
        press("Yoga")
        page.find("heading", "Yoga")
        page.type(Keys.ESCAPE)
        page.has_no_dialog()
        assert page.focus().startswith("Yoga")
        press("Yoga")
        page.find("heading", "Yoga")
        audit(page)
        tab_to("Name")
        page.type("Ada", Keys.TAB, "ada@example.com")
        press("More seats")
        press("Book")
        expect(page.focus, "You are booked")
        [party] = page.call("GET", f"{event}/participants")
        assert party["seats"] == 2
        assert page.script("return location.href") == party["manageUrl"]
        page.find("link", party["manageUrl"])
        calendar = page.find("link", "Add to calendar").element.get_property("pathname")
        assert b"SUMMARY:Yoga" in page.desk.call("GET", calendar).body
        audit(page)

        press("Fewer seats")
        press("Change seats")
        page.shows("1 seat · ada@example.com")
        assert parties(page, event) == [("Ada", 1)]
        press("Cancel booking")
        expect(page.focus, "Keep")
        audit(page)
        press("Keep")
        page.has_no_dialog()
        expect(lambda: page.button("Cancel booking").element.get_attribute("aria-disabled"), None)
        assert parties(page, event) == [("Ada", 1)]
        press("Cancel booking")
        expect(page.focus, "Keep")
        press("Cancel booking")
        expect(page.focus, "Your booking is cancelled")
        assert parties(page, event) == []
        page.script("history.back()")
        page.shows("2 seats left")


def a_double_tap_books_once():
    with visit(*DESK) as page:
        event = add_event(page)
        fill_in_form(page)
        page.network({"path": BOOKINGS, "hold": True})
        page.press("Book")
        page.press("Book")
        page.call("GET", "/_sandbox/network?pendingRequestCount=1")
        page.network()
        page.call("POST", "/_sandbox/network/release")
        page.shows("You are booked")
        assert parties(page, event) == [("Ada", 1)]
        page.script("history.back()")
        page.shows("1 seat left")


def a_lost_reply_books_once_even_if_the_form_is_changed(using=chromium):
    with visit(*DESK, provokes=["422", "404"], using=using) as page:
        event = add_event(page, capacity=9)
        fill_in_form(page)
        page.script(LOSE_A_REPLY)
        page.press("Book")
        expect(page.alerts, ["There was no answer. Check your connection, and try again."])
        page.fill({"Name": "Ada L."})
        page.press("Book")
        page.shows("You are booked")
        assert parties(page, event) == [("Ada", 1)]

        page.script(LOSE_A_REPLY)
        page.press("Cancel booking")
        page.shows("Cancel booking?")
        page.submit("Cancel booking")
        page.shows("There was no answer.")
        cancel(page)


def a_seat_that_went_leads_to_the_waitlist(using=chromium):
    with visit(*DESK, provokes=["409", "404"], using=using) as page:
        event = add_event(page, hasWaitlist=True)
        fill_in_form(page, seats=2)
        add_party(page, event)
        add_party(page, event, "Cy", seats=2, joinWaitlist=True)
        page.press("Book")
        page.shows("Sorry, you are not booked. Only 1 seat left.")
        assert parties(page, event, "waiting") == [("Cy", 2)]
        page.press("Join the waitlist")
        page.shows("You are number 2 on the waitlist")
        assert parties(page, event, "waiting") == [("Cy", 2), ("Ada", 2)]
        audit(page)


def a_party_larger_than_the_event_hears_why_it_cannot_wait():
    with visit(*DESK, provokes=["409", "404"]) as page:
        event = add_event(page, hasWaitlist=True, maxPartySize=4)
        add_party(page, event, seats=2)
        fill_in_form(page, seats=3)
        page.press("Join the waitlist")
        page.shows("Sorry, you are not booked.", "The event is too small for your party")
        assert not page.all("button", "Join the waitlist")
        audit(page)
        page.press("Fewer seats")
        page.press("Join the waitlist")
        page.shows("You are number 1 on the waitlist")
        assert parties(page, event, "waiting") == [("Ada", 2)]


def an_address_that_only_the_server_refuses_is_marked():
    with visit(*DESK, provokes=["422"]) as page:
        add_event(page)
        fill_in_form(page)
        page.fill({"E-mail": "ada@gmail"})
        page.press("Book")
        expect(page.focus, "E-mail")
        assert page.field("E-mail").description.startswith("E-mail must be "), page.field(
            "E-mail"
        ).description


def a_seat_that_went_leads_to_the_next_event_of_its_kind():
    with visit(*DESK, provokes=["409"]) as page:
        event = add_event(page, tags=["Calm"])
        add_event(page, "Boxing", 7)
        later = add_event(page, "Pilates", 8, tags=["Calm"])
        fill_in_form(page, seats=2)
        add_party(page, event, seats=2)
        page.press("Book")
        page.shows("This event is full.", "Next available: Pilates")
        assert events(page)[0] == "Yoga 6:00 PM Full"
        audit(page)
        page.press("Next available: Pilates Thursday, March 8, 2091 · 6:00 PM")
        page.press("Book")
        page.shows("You are booked")
        assert parties(page, later) == [("Ada", 2)]


def a_refused_field_and_the_rate_limit_keep_what_was_typed():
    with visit(*DESK, "--public-rate", "1/10m", provokes=["422", "429"]) as page:
        add_event(page)
        fill_in_form(page)
        page.fill({"Name": " "})
        page.press("Book")
        expect(lambda: page.field("Name").description, "Name is required, and cannot be empty.")
        assert page.focus() == "Name"
        audit(page)
        page.fill({"Name": "Ada"})
        page.press("Book")
        page.shows("too many tries from your network. Please try again in 10 minutes.")
        assert page.field("E-mail").value == "ada@example.com"
        audit(page)


def the_link_says_what_became_of_a_booking():
    with visit(*DESK, provokes=["404", "409"]) as page:
        event = add_event(page)
        link = add_party(page, event, "Ada")["manageUrl"].removeprefix(page.desk.url)
        add_party(page, event)
        open_page(page, link)
        page.press("More seats")
        page.press("Change seats")
        expect(page.alerts, ["There are not enough free seats. You still have 1 seat."])

        page.call("PUT", "/_sandbox/clock", {"now": "2091-03-06T18:30:00Z"})
        page.press("Cancel booking")
        page.submit("Cancel booking")
        page.shows("has started")
        page.call("PATCH", event, {"capacity": 3})
        open_page(page, link)
        page.shows("The event has started, so nothing can be changed.")
        assert not page.all("button")

        page.call("POST", f"{event}/cancel", {"reason": "Storm"})
        open_page(page, link)
        page.shows("This event is cancelled", "Storm")
        audit(page)
        open_page(page, link[:-1])
        page.shows("There is no such booking")
        audit(page)


def text_stays_text_and_never_scrolls_sideways():
    def assert_only_text(times):
        expect(lambda: page.text.count(MARKUP), times)
        assert page.script("return document.querySelector('b, img:not(#logo)')") is None
        overflows = "return [...document.querySelectorAll('html, dialog')].map((node) => node.scrollWidth)"
        assert max(page.script(overflows)) <= 360

    with visit(*DESK[:-1], MARKUP) as page:
        texts = dict.fromkeys(["description", "locationName", "address"], MARKUP + "W" * 100)
        add_event(page, "Yoga" + MARKUP + "W" * 100, tags=[MARKUP], **texts)
        fill_in_form(page)
        assert_only_text(8)
        page.fill({"Name": MARKUP})
        page.press("Book")
        assert_only_text(6)


def it_works_under_a_path_prefix():
    location = "location /desk/ { proxy_pass %s/; proxy_set_header Host $http_host; }"
    with visit(*DESK) as page, Nginx(location % page.desk.url) as proxy:
        add_event(page)
        page.load(f"{proxy.url}/desk/book")
        choose(page, "Yoga")
        introduce(page, "Ada")
        page.press("Book")
        page.shows(f"{proxy.url}/desk/book/")
        chromium().refresh()
        cancel(page)
        page.find("link", "See all events").click()
        page.shows("2 seats left")


@release_only
def the_main_flows_work_in_firefox():
    a_guest_books_changes_and_cancels_by_keyboard(firefox)
    a_lost_reply_books_once_even_if_the_form_is_changed(firefox)
    a_seat_that_went_leads_to_the_waitlist(firefox)


if __name__ == "__main__":
    run(
        the_list_has_an_error_a_loading_and_an_empty_state,
        the_list_shows_days_seats_and_a_foreign_zone,
        the_list_pages_on_filters_and_finds_the_next_available,
        a_guest_books_changes_and_cancels_by_keyboard,
        a_double_tap_books_once,
        a_lost_reply_books_once_even_if_the_form_is_changed,
        a_seat_that_went_leads_to_the_waitlist,
        a_party_larger_than_the_event_hears_why_it_cannot_wait,
        an_address_that_only_the_server_refuses_is_marked,
        a_seat_that_went_leads_to_the_next_event_of_its_kind,
        a_refused_field_and_the_rate_limit_keep_what_was_typed,
        the_link_says_what_became_of_a_booking,
        text_stays_text_and_never_scrolls_sideways,
        it_works_under_a_path_prefix,
        the_main_flows_work_in_firefox,
    )
