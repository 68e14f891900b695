"""The To-dos screen: its lists and filters, the form, its errors and its dates."""

from support.axe import audit
from support.browser import Keys, chromium, expect
from support.harness import run
from support.planning import arrive, choose, chosen, fits_a_phone, lists, pick, staff, stored

MARKUP = "<img src=x onerror=alert(1)><b>&amp;</b>"
OFFICE = {"1 Main Street": {"latitude": 52.5, "longitude": 13.4}}


def add(page, title, **fields):
    return page.call("POST", "/todos", {"title": title, **fields})


def a_todo_is_created_edited_completed_and_deleted(using=chromium):
    with staff(using=using) as page:
        page.call("PUT", "/_sandbox/geocoder", {"addresses": OFFICE})
        arrive(page, "todos")
        page.press("New to-do")
        page.fill({"Title": "Milk", "Description": MARKUP, "Place": "Shop", "Address": "1 Main Street"})
        page.submit("Save")
        page.shows(MARKUP, "Shop · 1 Main Street")

        page.press("Milk")
        page.shows("52.5000, 13.4000")
        page.fill({"Title": "Bread"})
        page.call(
            "PATCH", f"/todos/{stored(page, '/todos', 'id')[0][0]}", {"description": "From someone else"}
        )
        page.submit("Save")
        page.shows("Bread", "From someone else")

        page.field("Bread").click()
        lists(page, [])
        page.field("Show completed").click()
        lists(page, ["Bread"], "Completed")

        page.press("Bread")
        page.press("Delete")
        page.press("Keep")
        page.lacks("Delete this to-do?")
        assert stored(page, "/todos", "title") == [("Bread",)]
        page.press("Delete")
        page.shows("Delete this to-do?")
        page.submit("Delete")
        lists(page, [])
        assert stored(page, "/todos", "title") == []


def todos_fall_on_the_desks_days_and_are_filtered_by_tag_and_distance():
    with staff() as page:
        add(page, "Late", dueDate="2031-03-03T23:59", tags=["Home"])
        add(page, "Early", dueDate="2031-03-04T00:30", coordinate={"latitude": 52.6, "longitude": 13.4})
        add(page, "All day", dueDate="2031-03-04", tags=["home"])
        add(page, "Next", dueDate="2031-03-05", coordinate=OFFICE["1 Main Street"])
        add(page, "W" * 200)
        add(page, "Done", completed=True)
        arrive(page, "todos", zone="America/Los_Angeles", width=360)
        lists(page, ["Late"], "Overdue")
        lists(page, ["All day", "Early"], "Today")
        lists(page, ["Next"], "Later")
        lists(page, ["W" * 200], "No date")
        page.shows("Yesterday · 11:59 PM", "Today · 12:30 AM", "Tomorrow")
        audit(page)
        fits_a_phone(page)

        page.find("link", "Home").click()
        lists(page, ["Late", "All day"])
        page.press("All")
        chromium().execute_cdp_cmd("Browser.grantPermissions", {"permissions": ["geolocation"]})
        here = {"latitude": 52.501, "longitude": 13.4, "accuracy": 1}
        chromium().execute_cdp_cmd("Emulation.setGeolocationOverride", here)
        page.field("Near me").click()
        lists(page, ["Next", "Early"])
        page.shows("111 m", "11 km")


def a_date_repeats_and_reminds_and_errors_stand_beside_their_fields():
    with staff(provokes=["422"]) as page:
        arrive(page, "todos?todo=new", zone="America/Los_Angeles", width=360)
        page.field("Add a date").click()
        page.field("Date").element.send_keys(Keys.BACKSPACE)
        page.press("Save")
        expect(lambda: bool(page.field("Date").description), True)

        pick(page, "Date", "2031-03-30")
        pick(page, "Time (optional)", "02:30")
        page.press("Save")
        expect(lambda: page.field("Title").description.strip(), "Title is required, and cannot be empty.")
        assert "skip" in page.field("Date").description
        assert page.focus() == "Title"

        page.fill({"Title": "Rent"})
        pick(page, "Date", "2031-03-31")
        pick(page, "Time (optional)", "")
        choose(page, "Repeat", "Monthly, on this date")
        page.button("1 day").element.send_keys(Keys.SPACE)
        choose(page, "Remind through", "mail")
        page.press("Save")
        expect(lambda: page.field("Recipient").description.startswith("Recipient is required"), True)
        audit(page)
        fits_a_phone(page)
        page.fill({"Recipient": "desk@example.com"})
        page.submit("Save")
        page.shows("Mon, Mar 31", "Repeats · Reminds")
        assert stored(page, "/todos", "isAllDay", "remindBefore") == [(True, ["1d"])]

        page.field("Rent").click()
        page.shows("Wed, Apr 30")
        page.press("Rent")
        assert page.field("Date").value == "2031-04-30"
        page.field("Add a date").click()
        page.submit("Save")
        lists(page, ["Rent"], "No date")


def a_yearly_todo_from_29_february_is_next_due_on_the_28th_and_still_yearly():
    with staff() as page:
        for interval, due in ("1", "Mon, Feb 28, 2033"), ("2", "Tue, Feb 28, 2034"):
            page.call("DELETE", "/todos")
            arrive(page, "todos?todo=new")
            page.fill({"Title": "Birthday"})
            page.field("Add a date").click()
            pick(page, "Date", "2032-02-29")
            choose(page, "Repeat", "Yearly")
            page.fill({"Every": interval})
            page.submit("Save")
            page.shows("Sun, Feb 29, 2032")
            page.field("Birthday").click()
            page.shows(due)
            page.press("Birthday")
            assert chosen(page, "Repeat") == "Yearly"
            assert page.field("Every").value == interval
            page.submit("Cancel")


def a_desk_with_no_zone_takes_the_browsers():
    with staff("--sandbox") as page:
        arrive(page, "todos?todo=new", zone="America/Los_Angeles")
        page.fill({"Title": "Call"})
        page.field("Add a date").click()
        page.field("Time (optional)").element.send_keys("0830P")
        page.submit("Save")
        lists(page, ["Call"], "Today")
        assert stored(page, "/todos", "dueDate") == [("2031-03-05T04:30:00Z",)]


def an_unknown_address_asks_whether_to_save_anyway():
    with staff(provokes=["422", "503"]) as page:
        arrive(page, "todos")
        for mode, question in [("answer", "Address not found"), ("fail", "could not be looked up")]:
            page.call("DELETE", "/todos")
            page.call("PUT", "/_sandbox/geocoder", {"mode": mode})
            page.press("New to-do")
            page.fill({"Title": "Visit", "Address": "Nowhere"})
            page.press("Save")
            page.shows(question)
            page.press("Change address")
            expect(page.focus, "Address")
            assert stored(page, "/todos", "title") == []
            page.press("Save")
            page.submit("Save anyway")
            assert stored(page, "/todos", "address", "coordinate") == [("Nowhere", None)]


def the_keyboard_keeps_its_place_and_a_refused_tick_is_taken_back():
    with staff(provokes=["503"]) as page:
        arrive(page, "todos")
        page.button("New to-do").element.send_keys(Keys.ENTER)
        expect(page.focus, "Title")
        page.type("Milk", Keys.ENTER)
        expect(page.focus, "New to-do")
        lists(page, ["Milk"])
        for _ in range(3):
            page.type(Keys.TAB)
        page.call("PATCH", f"/todos/{stored(page, '/todos', 'id')[0][0]}", {"title": "Tea"})
        expect(page.focus, "Tea")

        page.network({"method": "PATCH", "status": 503})
        page.type(Keys.SPACE)
        expect(lambda: len(page.alerts()), 1)
        assert not page.field("Tea").element.is_selected()
        page.network()
        page.type(Keys.SPACE)
        lists(page, [])
        assert page.script("return document.activeElement.closest('section').ariaLabel") == "No date"


if __name__ == "__main__":
    run(
        a_todo_is_created_edited_completed_and_deleted,
        todos_fall_on_the_desks_days_and_are_filtered_by_tag_and_distance,
        a_date_repeats_and_reminds_and_errors_stand_beside_their_fields,
        a_yearly_todo_from_29_february_is_next_due_on_the_28th_and_still_yearly,
        a_desk_with_no_zone_takes_the_browsers,
        an_unknown_address_asks_whether_to_save_anyway,
        the_keyboard_keeps_its_place_and_a_refused_tick_is_taken_back,
    )
