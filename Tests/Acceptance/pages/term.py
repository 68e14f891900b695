"""A term in the browser: the import, a course, a holiday, a change from one day on, and the figures."""

from support.axe import audit
from support.browser import chromium, expect
from support.harness import run
from support.planning import (
    BERLIN,
    add_event,
    arrive,
    choose,
    chosen,
    fits_a_phone,
    lists,
    pick,
    staff,
    stored,
)
from support.term import add_course, guest_list, timetable

PASTE = "Or paste the cells from your spreadsheet"
FEBRUARY = {"now": "2031-02-17T05:00:00Z"}


def give(page, text):
    """Drops a file on the form."""
    script = """
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([arguments[0]], "sheet.csv"));
    document.querySelector("main form").dispatchEvent(new DragEvent("drop", {dataTransfer}));
    """
    page.script(script, text)


def counting_steps():
    """Counts each press and drop, and each field that is filled in."""
    script = """
    const steps = (window.steps ??= new Set());
    addEventListener("click", (event) => event.isTrusted && steps.add(event), true);
    for (const type of ["input", "change", "drop"])
      addEventListener(type, ({target}) => target.type !== "checkbox" && steps.add(target), true);
    """
    chromium().execute_script(script)


def a_term_is_set_up():
    with staff() as page:
        page.call("PUT", "/_sandbox/clock", FEBRUARY)
        arrive(page, "events")
        counting_steps()
        page.find("link", "Import").click()
        page.shows("Choose a CSV file")
        give(page, timetable())
        page.shows("Feb 17, 7:30 AM")
        audit(page)
        page.press("Import 25 rows")
        page.shows("25 rows were imported.")
        page.press("Guests")
        page.lacks("were imported")
        give(page, guest_list(400))
        page.press("Import 400 rows")
        page.shows("400 rows were imported.")

        page.find("link", "Events").click()
        page.press("New event")
        page.fill({"Title": "Handstands"})
        pick(page, "Start", "2031-02-18T18:30")
        choose(page, "Repeat", "Weekly")
        page.fill({"Times (optional)": "8", "Place": "Studio 1"})
        page.find("switch", "A course, which guests book as a whole").click()
        page.shows("Clashes with Vinyasa · Feb 18, 6:00 PM")
        page.fill({"Place": "Hall"})
        page.lacks("Clashes")
        page.submit("Create")

        page.find("link", "Closures").click()
        page.press("New closure")
        pick(page, "First day", "2031-02-24")
        pick(page, "Last day", "2031-02-28")
        page.fill({"Reason, which guests see": "Winter break"})
        page.shows("26 coming events will be deleted.", "Apr 15, 6:30 PM · Handstands · new")
        audit(page)
        page.submit("Close these days")

        page.find("link", "Events").click()
        pick(page, "From", "2031-03-03")
        page.shows("Monday, March 3")
        page.press("Edit Pilates")
        page.press("This and the following")
        pick(page, "Start", "2031-03-03T09:30")
        page.press("Save")
        page.shows("Mar 10, 9:30 AM · Pilates · moved")
        page.submit("Save")

        page.find("link", "Figures").click()
        pick(page, "Until", "2031-03-31")
        page.press("By month")
        page.shows("February 2031\t0%\t26\t310", "March 2031\t0%\t109")
        audit(page)
        print(f"     {page.script('return steps.size')} steps")

        mondays = [event["localStartDate"][5:16] for event in page.call("GET", "/events?q=pilates&limit=11")][
            ::5
        ]
        assert mondays == ["02-17T09:00", "03-03T09:30", "03-10T09:30"], mondays
        assert len(page.call("GET", "/events?q=handstands")) == 8
        assert len(list(page.desk.all("/guests"))) == 400


def a_sheet_says_what_is_wrong_and_is_corrected_on_the_page():
    with staff(provokes=["422"]) as page:
        arrive(page, "import?kind=events", width=360)
        give(page, "PK\x03\x04")
        page.shows("This is a workbook", "CSV UTF-8")
        pick(page, PASTE, "What;Date;Start;Heads\n<b>A</b>;03/04/2041;9:00;x")
        page.shows("No column is read as “Seats”", "the day or the month first", "Heads")
        assert chosen(page, "What") == "Not read"
        choose(page, "Heads", "Seats")
        page.lacks("No column")
        choose(page, "A date like 03/04/2041 is", "3 April")
        page.shows("Line 2: ")
        audit(page)
        fits_a_phone(page)

        pick(page, PASTE, "What;Date;Start;Seats\n<b>A</b>;03/04/2041;9:00;4")
        page.button("Import 1 row")
        choose(page, "What", "Title")
        page.shows("<b>A</b>\tApr 3, 2041", "Guests will not see these events.")
        page.press("Import 1 row")
        page.shows("1 row was imported.")
        assert stored(page, "/events", "title", "startDate") == [("<b>A</b>", "2041-04-03T07:00:00Z")]


def the_templates_import_in_both_languages():
    with staff() as page:
        for language in "en", "de":
            words = page.call("GET", f"/page/languages/{language}.json")
            for kind, count in ("events", 2), ("guests", 1), ("todos", 1):
                sheet = words[f"staff.import.template.{kind}"].replace("|", ";").encode()
                reply = page.call("POST", f"/{kind}/import?dryRun=true", sheet)
                assert reply["createdCount"] == count and all(
                    column["field"] for column in reply["columns"]
                ), reply


def staff_enrol_and_tick_attendance(using=chromium):
    with staff(using=using) as page:
        course = add_course(page)
        arrive(page, f"attendance?id={course}", width=360)
        page.press("Enrol")
        page.fill({"Name": "Ada"})
        page.submit("Book")
        page.field("Ada · Wednesday, March 12 · 5:00 PM").click()
        ticks = f"/participants?seriesId={course}"
        expect(lambda: stored(page, ticks, "isCheckedIn"), [(False,), (True,), (False,), (False,)])
        audit(page)
        page.press("Take off Ada")
        page.submit("Take off")
        page.shows("Nobody is booked yet.")


def the_week_filters_by_host_and_a_class_is_duplicated(using=chromium):
    with staff(using=using) as page:
        add_event(page, "Yoga", host="Maya", locationName="Hall")
        add_event(page, "Clay", "2031-03-09T10:00", host="Noor")
        add_event(page, "Later", "2031-03-10T10:00")
        arrive(page, "events")
        page.press("Week")
        lists(page, ["Clay"], "Sun, Mar 9")
        audit(page)
        page.press("Next week")
        lists(page, ["Later"])
        page.press("Previous week")
        choose(page, "Host", "Maya")
        lists(page, ["Yoga"])

        page.press("List")
        page.press("Edit Yoga")
        page.press("Duplicate")
        page.shows("New event", "Clashes with Yoga")
        offers = "return [...arguments[0].list.options].map(({value}) => value)"
        expect(lambda: page.script(offers, page.field("Host").element), ["Maya", "Noor"])
        pick(page, "Start", "2031-03-06T18:00")
        page.submit("Create")
        lists(page, ["Yoga", "Yoga"])


def a_change_can_tell_nobody_and_leaves_no_trace_in_the_history():
    with staff(*BERLIN, "--public-booking") as page:
        event = add_event(page, "Yoga", guests=["Ada"], isPublic=True)
        arrive(page, "today")
        page.find("link", "Events").click()
        page.press("Edit Yoga")
        page.fill({"Place": "Park"})
        page.press("Save")
        page.shows("1 guest will be told.")
        page.find("switch", "Tell the guests").click()
        page.submit("Save")
        page.shows("Park")
        assert [message["cause"]["type"] for message in page.call("GET", "/messages")] == [
            "booking.confirmed"
        ]
        chromium().back()
        page.shows("Nothing is planned or due today.")

        arrive(page, f"door?id={event['id']}")
        page.script("navigator.clipboard.writeText = async (text) => { window.copied = text }")
        page.press("Copy link")
        expect(lambda: page.script("return window.copied"), f"{page.desk.url}/book?event={event['id']}")


def namesakes_have_a_row_each_in_the_attendance():
    with staff() as page:
        course = add_course(page)
        for _ in range(2):
            page.call("POST", f"/series/{course}/participants", {"name": "Anna"})
        arrive(page, f"attendance?id={course}")
        expect(lambda: len(page.all("button", "Take off Anna")), 2)


if __name__ == "__main__":
    run(
        a_term_is_set_up,
        a_sheet_says_what_is_wrong_and_is_corrected_on_the_page,
        the_templates_import_in_both_languages,
        staff_enrol_and_tick_attendance,
        the_week_filters_by_host_and_a_class_is_duplicated,
        a_change_can_tell_nobody_and_leaves_no_trace_in_the_history,
        namesakes_have_a_row_each_in_the_attendance,
    )
