"""The Events screen: creating, booking, cancelling and selecting."""

from datetime import UTC, datetime, timedelta

from support.browser import Keys, expect, visit
from support.harness import run


def add_event(page, title, day, **fields):
    return page.call(
        "POST", "/events", {"title": title, "startDate": f"{day}T09:00Z", "capacity": 1, **fields}
    )


def an_event_is_created_booked_and_freed():
    with visit(provokes=["422", "409"]) as page:
        page.open(zone="Asia/Tokyo")
        page.press("New event")
        page.press("Create")
        expect(lambda: bool(page.field("Start").description), True)
        page.fill({"Title": "Yoga", "Start": "030420910930A", "Capacity": "2"})
        page.submit("Create")
        row = page.screen("Events").row("Yoga")
        row.shows("2 seats left", "Mar 4, 2091, 9:30 AM")
        assert page.call("GET", "/events")[0]["startDate"] == "2091-03-04T00:30:00Z"

        row.press("Book Yoga")
        page.fill({"Name": "Ada", "Email (optional)": "ada@example.com"})
        page.submit("Book")
        row.shows("1 seat left")
        row.press("Book Yoga")
        page.fill({"Name": "Bo", "Email (optional)": "ada@example.com"})
        page.press("Book")
        expect(lambda: len(page.alerts()), 1)
        page.fill({"Email (optional)": ""})
        page.submit("Book")
        row.shows("Full")

        row.unfold("Bookings (2)")
        expect(row.rows, ["Ada", "Bo"])
        row.press("Cancel booking of Ada")
        page.submit("Cancel booking")
        row.shows("1 seat left")
        expect(row.rows, ["Bo"])

        row.press("Delete Yoga")
        page.shows("Delete this event and its bookings?")
        page.submit("Delete")
        page.shows("No events yet.")


def selection_passes_over_unavailable_events_which_say_why():
    with visit(provokes=["404"]) as page:
        add_event(page, "Later", "2091-01-04")
        add_event(page, "Next", "2091-01-03")
        add_event(page, "Taken", "2091-01-02", participants=[{"name": "Ada"}])
        add_event(page, "Closed", "2091-01-01", isBookable=False)
        add_event(page, "Past", "2001-01-01")
        page.open()
        events = page.screen("Events")
        for title, reason in [("Past", "Already started"), ("Closed", "Not bookable"), ("Taken", "Full")]:
            events.row(title).shows(reason)
            button = events.button(f"Book {title}")
            assert (button.element.is_enabled(), button.description) == (False, reason)

        events.find("switch", "Available only").click()
        for remaining in (["Next", "Later"], ["Later"]):
            expect(events.rows, remaining)
            page.press("Select next available")
            page.fill({"Name": "Bo"})
            assert page.find("form").text.split("\n")[2] == remaining[0]
            page.submit("Book")
        events.shows("No available events.")
        page.press("Select next available")
        expect(events.alerts, ["No event is available."])


def a_seat_taken_while_the_form_is_open_cannot_be_booked():
    with visit() as page:
        event = add_event(page, "Yoga", "2091-01-01")
        page.open()
        page.press("Book Yoga")
        page.fill({"Name": "Bo"})
        page.call("POST", f"/events/{event['id']}/participants", {"name": "Ada"})
        page.find("form").shows("Full")
        assert not page.button("Book").element.is_enabled()
        page.type(Keys.ESCAPE)
        page.has_no_dialog()


def an_event_that_starts_while_the_page_is_open_says_so():
    with visit() as page:
        page.open()
        start = (datetime.now(UTC) + timedelta(seconds=2)).isoformat()
        page.call("POST", "/events", {"title": "Now", "startDate": start, "capacity": 1})
        page.screen("Events").row("Now").shows("Already started")


if __name__ == "__main__":
    run(
        an_event_is_created_booked_and_freed,
        selection_passes_over_unavailable_events_which_say_why,
        a_seat_taken_while_the_form_is_open_cannot_be_booked,
        an_event_that_starts_while_the_page_is_open_says_so,
    )
