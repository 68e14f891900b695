"""The Guests screen: finding, history, the note, export and erasure. And the event form's rules."""

import json
import tempfile
from pathlib import Path

from support.axe import audit
from support.browser import chromium, expect
from support.harness import run, wait_until
from support.planning import add_event, arrive, fits_a_phone, lists, staff, stored

MARKUP = "<img src=x onerror=alert(1)><b>&amp;</b>"


def a_guest_is_found_noted_exported_and_erased():
    with staff(provokes=["404", "409"]) as page, tempfile.TemporaryDirectory() as folder:
        missed = add_event(page, "Tango", "2031-03-01T18:00", guests=["Ada"])
        add_event(page, "Yoga", guests=["Ada", "Bo"])
        [party] = page.call("GET", f"/events/{missed['id']}/participants")
        page.call("POST", f"/events/{missed['id']}/participants/{party['id']}/cancel")
        arrive(page, "guests", width=360)
        lists(page, ["Ada", "Bo"])
        page.row("Ada").shows("1 no-show", "1 booking")
        audit(page)
        fits_a_phone(page)

        page.press("New guest")
        page.fill({"Name": "Cy", "E-mail": "bo@example.com"})
        page.press("Create")
        page.shows("has this address already")
        page.fill({"E-mail": "cy@example.com"})
        page.submit("Create")
        page.fill({"Find by name, e-mail, phone or note": "ad"})
        lists(page, ["Ada"])
        page.find("link", "Ada").click()
        lists(page, ["Yoga", "Tango"], "History")
        page.row("Tango").shows("No-show")
        page.press("Edit")
        page.fill({"Note (optional)": MARKUP})
        page.submit("Save")
        page.shows(MARKUP)
        audit(page)
        fits_a_phone(page)

        chromium().execute_cdp_cmd(
            "Browser.setDownloadBehavior", {"behavior": "allow", "downloadPath": folder}
        )
        page.press("Export data")
        file = Path(folder, "ada@example.com.json")
        wait_until(lambda: file.exists() and file.stat().st_size, "the download")
        assert json.loads(file.read_text())["guest"]["note"] == MARKUP

        page.row("Tango").find("button").click()
        page.submit("Forgive")
        lists(page, ["Yoga"], "History")
        page.press("Erase")
        page.shows("Erase this guest?")
        page.submit("Erase")
        lists(page, ["Bo", "Cy"])


def the_event_form_has_the_three_rules():
    with staff(provokes=["422"]) as page:
        event = add_event(page, "Yoga", cancelBefore="12h")
        arrive(page, f"events?event={event['id']}")
        assert page.field("Free cancellation ends").value == "12 hours"
        page.fill({"Booking opens": "1 hour", "Booking closes": "2 hours"})
        page.press("Save")
        expect(lambda: "must open before it closes" in page.field("Booking opens").description, True)
        page.fill({"Booking opens": "2 weeks", "Free cancellation ends": ""})
        page.submit("Save")
        assert stored(page, "/events", "opensBefore", "closesBefore", "cancelBefore") == [("14d", "2h", None)]


if __name__ == "__main__":
    run(a_guest_is_found_noted_exported_and_erased, the_event_form_has_the_three_rules)
