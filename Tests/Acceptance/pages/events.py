"""The Events screen: the timetable, the form, series, and what a change tells guests."""

from support.axe import audit
from support.browser import Keys, chromium, expect
from support.harness import run
from support.planning import add_event, arrive, choose, chosen, fits_a_phone, lists, pick, staff, stored

MARKUP = "<img src=x onerror=alert(1)><b>&amp;</b>"


def notices(page, kind):
    return [message for message in page.call("GET", "/messages") if message["cause"]["type"] == kind]


def previews(page, days):
    expect(lambda: days in page.text.replace("\u00a0", " ") or page.text, True)


def an_event_is_created_moved_cancelled_and_deleted(using=chromium):
    with staff(using=using) as page:
        arrive(page, "events", zone="Asia/Tokyo")
        page.shows("No events are planned.")
        page.press("New event")
        page.fill({"Title": "Yoga", "Seats": "2", "Tags": "Calm, Indoors"})
        pick(page, "Start", "2031-03-05T18:00")
        pick(page, "End", "2031-03-05T19:15")
        page.submit("Create")
        page.shows("Tomorrow · Wednesday, March 5", "6:00 – 7:15 PM", "0 of 2 booked")
        [event] = page.call("GET", "/events")
        assert (event["startDate"], event["tags"]) == ("2031-03-05T17:00:00Z", ["Calm", "Indoors"])

        for name in "Ada", "Bo":
            page.call(
                "POST", f"/events/{event['id']}/participants", {"name": name, "email": f"{name}@example.com"}
            )
        page.shows("Full · 2 of 2 booked")
        page.press("Edit Yoga")
        pick(page, "Start", "2031-03-06T23:30")
        assert page.field("End").value == "2031-03-07T00:45"
        page.press("Save")
        page.shows("2 guests will be told.")
        page.press("Go back")
        assert stored(page, "/events", "startDate") == [(event["startDate"],)]
        page.lacks("will be told")
        page.press("Save")
        page.shows("2 guests will be told.")
        page.submit("Save")
        page.shows("Thursday, March 6")
        expect(lambda: len(notices(page, "event.moved")), 2)

        page.press("Edit Yoga")
        page.press("Cancel event")
        page.fill({"Reason (optional)": "Ill"})
        page.shows("2 guests will be told.")
        page.submit("Cancel event")
        page.shows("Cancelled")
        assert stored(page, "/events", "cancelReason") == [("Ill",)]

        page.press("Edit Yoga")
        page.press("Delete")
        page.shows("Delete this event and its bookings?")
        page.submit("Delete")
        page.shows("No events are planned.")


def the_servers_refusals_stand_beside_their_fields():
    with staff(provokes=["422"]) as page:
        arrive(page, "events?event=new", width=360)
        page.field("Start").element.send_keys("033020310230A")
        assert page.field("End").value == "2031-03-30T03:30"
        page.fill({"Title": MARKUP, "Place": MARKUP, "Tags": MARKUP, "Seats": ""})
        page.press("Create")
        skipped = "Start is a time that the clocks skip when they change."
        expect(lambda: page.field("Start").description.strip(), skipped)
        assert page.field("Seats").description.startswith("Seats is required")
        assert page.focus() == "Start"
        choose(page, "Repeat", "Weekly")
        audit(page)
        fits_a_phone(page)

        choose(page, "Repeat", "Never")
        pick(page, "Start", "2031-03-30T03:30")
        page.fill({"Seats": "1"})
        page.submit("Create")
        expect(lambda: page.text.count(MARKUP), 4)  # The title, the place, the tag and its chip.
        audit(page)
        fits_a_phone(page)


def a_series_is_previewed_and_changed_as_one_or_whole():
    with staff("--sandbox") as page:
        arrive(page, "events?event=new", zone="Europe/Berlin")
        page.fill({"Title": "Yoga"})
        pick(page, "Start", "2031-03-25T18:00")
        choose(page, "Repeat", "Monthly, on this weekday")
        previews(page, "Tue, Mar 25 · Tue, Apr 22 · Tue, May 27")
        choose(page, "Repeat", "Weekly")
        page.press("Tue")
        page.press("Thu")
        page.fill({"Times (optional)": "3"})
        previews(page, "Tue, Mar 25 · Thu, Mar 27 · Tue, Apr 1\n")
        page.submit("Create")
        lists(page, ["Yoga"] * 3)
        assert page.text.count("6:00 – 7:00 PM") == 3
        assert stored(page, "/series", "repeat", "timeZone") == [
            ("FREQ=WEEKLY;BYDAY=TU,TH;COUNT=3", "Europe/Berlin")
        ]

        page.press("Edit Yoga")
        page.press("Only this one")
        page.fill({"Title": "First"})
        page.submit("Save")
        lists(page, ["First", "Yoga", "Yoga"])

        page.press("Edit First")
        page.press("The whole series")
        page.fill({"Title": "Flow", "Times (optional)": "2"})
        page.press("Save")
        page.shows("1 coming event will be deleted.")
        page.submit("Save")
        lists(page, ["First", "Flow"])

        page.call("POST", f"/events/{page.call('GET', '/events')[1]['id']}/participants", {"name": "Ada"})
        page.press("Edit First")
        page.press("The whole series")
        page.press("Delete series")
        page.shows("1 coming event will be deleted. 1 event with bookings will be cancelled")
        page.submit("Delete")
        lists(page, ["Flow"])
        page.shows("Cancelled")


def a_rule_that_the_picker_cannot_make_is_kept():
    rule = "FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1"
    with staff() as page:
        series = {"startDate": "2031-03-31T09:00", "timeZone": "Asia/Tokyo", "capacity": 1, "repeat": rule}
        arrive(page, f"events?series={page.call('POST', '/series', series)['id']}")
        assert page.field("Rule (RFC 5545)").value == rule
        assert page.field("Start").value == "2031-03-31T09:00"
        page.shows("These times are in Asia/Tokyo.")
        previews(page, "Mon, Mar 31 · Wed, Apr 30 · Fri, May 30")
        page.fill({"Title": "Accounts"})
        page.submit("Save")
        assert stored(page, "/series", "title", "repeat", "startDate") == [
            ("Accounts", rule, "2031-03-31T00:00:00Z")
        ]


def filters_live_in_the_address_and_selection_passes_over_the_unavailable():
    with staff(provokes=["404"]) as page:
        add_event(page, "Past", "2031-03-03T09:00")
        add_event(page, "Begun", "2031-03-04T09:00")
        add_event(page, "Closed", isBookable=False)
        add_event(page, "Taken", guests=["Ada", "Bo"], tags=["Art"])
        add_event(page, "Next", "2031-03-06T09:00", capacity=1, tags=["Art"])
        later = add_event(page, "Later", "2031-03-07T09:00", capacity=1)
        arrive(page, "events")
        lists(page, ["Begun", "Closed", "Taken", "Next", "Later"])
        page.shows("Started", "Closed\n0 of 2", "Full")
        page.press("Art")
        chromium().refresh()
        lists(page, ["Taken", "Next"])
        chromium().back()
        lists(page, ["Begun", "Closed", "Taken", "Next", "Later"])
        pick(page, "From", "2031-03-01")
        lists(page, ["Past", "Begun", "Closed", "Taken", "Next", "Later"])

        page.find("switch", "Available only").click()
        lists(page, ["Next", "Later"])
        page.press("Book next available")
        page.fill({"Name": "Cy"})
        page.submit("Book")
        lists(page, ["Later"])

        page.press("Book next available")
        page.find("form").shows("Later", "0 of 1 booked")
        page.call("POST", f"/events/{later['id']}/participants", {"name": "Di"})
        page.find("form").shows("Full")
        page.type(Keys.ESCAPE)
        page.has_no_dialog()
        page.press("Book next available")
        expect(page.alerts, ["No event is available."])


def an_event_that_starts_while_the_page_is_open_says_so():
    with staff() as page:
        add_event(page, "Yoga")
        arrive(page, "events")
        page.call("PUT", "/_sandbox/clock", {"now": "2031-03-05T17:00:00Z"})
        # Coming back to the tab does at once what the page does every minute.
        page.script("document.dispatchEvent(new Event('visibilitychange'))")
        page.shows("Today · Wednesday, March 5", "Started")


def an_event_of_several_days_is_listed_until_it_ends():
    with staff() as page:
        add_event(page, "Camp", "2031-03-03T09:00", endDate="2031-03-05T17:00")
        add_event(page, "Camp party", "2031-03-03T20:00", endDate="2031-03-04T00:00")
        add_event(page, "Yoga", "2031-03-04T18:00")
        arrive(page, "today")
        lists(page, ["Camp", "Yoga"])
        page.row("Camp").shows("Mar 3, 9:00 AM – Mar 5, 5:00 PM", "Started")
        page.find("link", "Events").click()
        lists(page, ["Camp", "Yoga"], "Today · Tuesday, March 4")
        pick(page, "From", "2031-03-05")
        lists(page, ["Camp"], "Tomorrow · Wednesday, March 5")
        pick(page, "From", "2031-03-06")
        page.shows("No events are planned.")

        page.fill({"Search everything": "camp"})
        expect(page.section("Events").rows, ["Camp"])
        expect(page.section("Past events").rows, ["Camp party"])
        page.section("Events").shows("Today · Tuesday, March 4")


def a_yearly_series_from_29_february_falls_on_the_28th_in_other_years():
    with staff() as page:
        arrive(page, "events?event=new")
        pick(page, "Start", "2032-02-29T18:00")
        choose(page, "Repeat", "Yearly")
        previews(
            page,
            "Sun, Feb 29, 2032 · Mon, Feb 28, 2033 · Tue, Feb 28, 2034 · Wed, Feb 28, 2035 · Fri, Feb 29",
        )
        page.fill({"Every": "2", "Times (optional)": "3"})
        previews(page, "Sun, Feb 29, 2032 · Tue, Feb 28, 2034 · Fri, Feb 29, 2036\n")
        page.submit("Create")
        [(series,)] = stored(page, "/series", "id")
        arrive(page, f"events?series={series}")
        assert chosen(page, "Repeat") == "Yearly"
        assert page.field("Every").value == "2"


if __name__ == "__main__":
    run(
        an_event_is_created_moved_cancelled_and_deleted,
        the_servers_refusals_stand_beside_their_fields,
        a_series_is_previewed_and_changed_as_one_or_whole,
        a_rule_that_the_picker_cannot_make_is_kept,
        filters_live_in_the_address_and_selection_passes_over_the_unavailable,
        an_event_that_starts_while_the_page_is_open_says_so,
        an_event_of_several_days_is_listed_until_it_ends,
        a_yearly_series_from_29_february_falls_on_the_28th_in_other_years,
    )
