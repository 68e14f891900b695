"""The To-dos screen: the list, the form, its errors and its dates."""

from support.browser import Keys, chromium, expect, visit
from support.harness import run

OFFICE = {"1 Main Street": {"latitude": 52.5, "longitude": 13.4}}


def stored(page, *fields):
    return [tuple(todo[field] for field in fields) for todo in page.call("GET", "/todos")]


def a_todo_is_created_completed_edited_and_deleted():
    with visit() as page:
        page.call("PUT", "/_sandbox/geocoder", {"addresses": OFFICE})
        page.open()
        todos = page.screen("To-dos")
        page.press("New to-do")
        page.fill(
            {"Title": "Milk", "Description": "Oat", "Location name": "Shop", "Address": "1 Main Street"}
        )
        page.submit("Save")
        todos.row("Milk").shows("Oat", "Shop · 1 Main Street · 52.5000, 13.4000")

        todos.find("checkbox", "Milk").click()
        expect(lambda: stored(page, "completed", "dueDate"), [(True, None)])

        todos.press("Edit Milk")
        page.fill({"Title": "Bread"})
        page.call("PATCH", f"/todos/{stored(page, 'id')[0][0]}", {"description": "From someone else"})
        page.submit("Save")
        todos.row("Bread").shows("From someone else")

        todos.press("Delete Bread")
        page.submit("Keep")
        assert stored(page, "title") == [("Bread",)]
        todos.press("Delete Bread")
        page.submit("Delete")
        todos.shows("Nothing to do.")
        assert stored(page, "title") == []


def errors_stand_beside_their_fields():
    with visit(provokes=["422"]) as page:
        page.open()
        page.press("New to-do")
        page.fill({"Location name": "x" * 255})
        page.press("Save")
        expect(lambda: page.field("Title").description, "Title is required, and cannot be empty.")
        assert page.field("Location name").description.startswith("Location name ")
        assert page.field("Address").description is None
        assert page.focus() == "Title"

        page.fill({"Title": "Milk", "Location name": ""})
        page.find("switch", "Add a date").click()
        page.field("Date").element.send_keys(Keys.BACKSPACE)
        page.press("Save")
        expect(lambda: bool(page.field("Date").description), True)
        assert page.field("Title").description is None
        assert stored(page, "title") == []


def an_unknown_address_asks_whether_to_save_anyway():
    with visit(provokes=["422", "503"]) as page:
        page.open()
        for mode, question in [("answer", "Address not found"), ("fail", "could not be looked up")]:
            page.call("DELETE", "/todos")
            page.call("PUT", "/_sandbox/geocoder", {"mode": mode})
            page.press("New to-do")
            page.fill({"Title": "Visit", "Address": "Nowhere"})
            page.press("Save")
            page.shows(question)
            page.press("Change address")
            expect(page.focus, "Address")
            assert stored(page, "title") == []
            page.press("Save")
            page.submit("Save anyway")
            assert stored(page, "address", "coordinate") == [("Nowhere", None)]


def the_switch_reveals_a_date_that_is_local_unless_all_day():
    with visit() as page:
        page.open(zone="America/Los_Angeles")
        for fields in [{"Title": "Day"}, {"Title": "Hour", "Time (optional)": "0830P"}]:
            page.press("New to-do")
            assert not page.all(None, "Date")
            page.find("switch", "Add a date").click()
            page.fill({"Date": "03042031", **fields})
            page.submit("Save")
        expected = [("2031-03-04T00:00:00Z", True), ("2031-03-05T04:30:00Z", False)]
        assert stored(page, "dueDate", "isAllDay") == expected

        for zone, hour in [
            ("America/Los_Angeles", "Mar 4, 2031, 8:30 PM"),
            ("Pacific/Kiritimati", "Mar 5, 2031, 6:30 PM"),
        ]:
            page.open(zone=zone)
            assert page.screen("To-dos").row("Day").text.endswith("Due Mar 4, 2031")
            page.screen("To-dos").row("Hour").shows(hour)
            page.press("Edit Day")
            assert page.field("Date").value == "2031-03-04"
            page.submit("Cancel")

        page.press("Edit Hour")
        assert (page.field("Date").value, page.field("Time (optional)").value) == ("2031-03-05", "18:30")
        page.find("switch", "Add a date").click()
        page.submit("Save")
        assert stored(page, "dueDate", "isAllDay") == [expected[0], (None, False)]


def a_refused_tick_is_taken_back():
    with visit(provokes=["503"]) as page:
        page.call("POST", "/todos", {"title": "Milk"})
        page.open()
        page.network({"method": "PATCH", "status": 503})
        checkbox = page.find("checkbox", "Milk")
        checkbox.click()
        expect(lambda: len(page.screen("To-dos").row("Milk").alerts()), 1)
        assert not checkbox.element.is_selected()


def a_press_on_a_row_that_has_just_gone_does_nothing():
    with visit() as page:
        todo = page.call("POST", "/todos", {"title": "Milk"})
        page.open()
        row = page.screen("To-dos").row("Milk")
        # A deleted row stays until the next frame, so that frame is held back.
        chromium().execute_script("window.requestAnimationFrame = (draw) => { window.draw = draw; return 1 }")
        page.call("DELETE", f"/todos/{todo['id']}")
        expect(lambda: chromium().execute_script("return 'draw' in window"), True)
        for button in "Delete Milk", "Edit Milk":
            row.press(button)
            assert not row.alerts(), row.alerts()
            page.has_no_dialog()
        chromium().execute_script("draw()")
        page.shows("Nothing to do.")


def the_keyboard_is_enough_and_keeps_its_place():
    with visit() as page:
        page.open()
        page.type(Keys.TAB)
        page.type(Keys.TAB)
        assert page.focus() == "New to-do"
        page.type(Keys.ENTER)
        page.type("Milk", Keys.ENTER)
        expect(page.focus, "New to-do")
        page.type(Keys.TAB)
        page.type(Keys.SPACE)
        expect(lambda: stored(page, "completed"), [(True,)])
        page.call("PATCH", f"/todos/{stored(page, 'id')[0][0]}", {"title": "Tea"})
        expect(page.focus, "Tea")
        for key, focus in [
            (Keys.TAB, "Edit Tea"),
            (Keys.TAB, "Delete Tea"),
            (Keys.ENTER, "Keep"),
            (Keys.TAB, "Delete"),
            (Keys.ENTER, "To-dos"),
        ]:
            page.type(key)
            expect(page.focus, focus)


if __name__ == "__main__":
    run(
        a_todo_is_created_completed_edited_and_deleted,
        errors_stand_beside_their_fields,
        an_unknown_address_asks_whether_to_save_anyway,
        the_switch_reveals_a_date_that_is_local_unless_all_day,
        a_refused_tick_is_taken_back,
        a_press_on_a_row_that_has_just_gone_does_nothing,
        the_keyboard_is_enough_and_keeps_its_place,
    )
