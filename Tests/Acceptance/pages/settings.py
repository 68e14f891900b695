"""The Settings screen, and what guests then see."""

import tempfile

from support.axe import audit
from support.browser import expect, visit
from support.harness import ROOT, run
from support.planning import add_event, arrive, choose, fits_a_phone, pick

MARKUP = "\"'><img src=x onerror=alert(1)><b>&amp;</b>"
PICTURE = ROOT / "Sources/frontdesk/Documentation.docc/book.png"


def save(page, name):
    page.section(name).press("Save")
    page.section(name).shows("Saved.")


def a_bad_value_is_named_at_its_field_and_a_flag_is_shown_as_such():
    with visit("--sandbox", "--desk-name", "Fixed", provokes=["422"]) as page:
        arrive(page, "settings", width=360)
        assert not page.field("Name").element.is_enabled()
        page.section("Desk").shows("Set on the server")
        choose(page, "Time zone", "America/New York")
        save(page, "Desk")
        page.shows("Times are in")

        page.fill({"Introduction": "Hello"})
        page.press("Add a link")
        page.fill({"Title": "Imprint", "Address": "javascript:alert(1)"})
        page.section("The booking page's look").press("Save")
        expect(page.focus, "Address")
        assert page.field("Address").description.startswith("Address must start with https://")
        assert page.call("GET", "/settings")["intro"] is None

        page.press("Add a question")
        page.fill({"Question": "Your phone", "Short name": "phone"})
        save(page, "Questions")
        page.fill({"Keep guests after an event for": "6 months"})
        save(page, "Privacy")
        saved = page.call("GET", "/settings")
        assert (saved["questions"][0]["label"], saved["keepGuests"]) == ("Your phone", "6mo"), saved
        fits_a_phone(page)
        audit(page)


def saving_the_mail_form_again_keeps_the_password():
    with visit("--sandbox") as page:
        arrive(page, "settings")
        page.fill(
            {"Mail server": "smtp.example.com", "Send as": "a@example.com", "User": "u", "Password": "p"}
        )
        save(page, "Mail")
        page.fill({"Send as": "b@example.com"})
        save(page, "Mail")
        assert page.call("GET", "/settings")["mail"]["hasPassword"]
        page.fill({"Mail server": "other.example.com"})
        save(page, "Mail")
        assert not page.call("GET", "/settings")["mail"]["hasPassword"]


def guests_see_the_look_as_text_and_legibly():
    with visit("--sandbox", provokes=["422"]) as page, tempfile.NamedTemporaryFile(suffix=".png") as fake:
        add_event(page, "Yoga", "2091-03-05T18:00Z", isPublic=True)
        arrive(page, "settings")
        page.field("Guests can book").click()
        save(page, "For guests")
        booking_page = page.field("Booking page").value
        fake.write(b"<svg onload='alert(1)'/>")
        fake.flush()
        logo = page.script("return document.querySelector('[type=file]')")
        logo.send_keys(fake.name)
        page.shows("must be a PNG, JPEG or WebP file")
        logo.send_keys(str(PICTURE))
        page.button("Remove the logo")
        page.fill({"Introduction": MARKUP})
        page.field("Use a colour of my own").click()
        pick(page, "Colour", "#ffff00")
        page.press("Add a link")
        page.fill({"Title": MARKUP, "Address": "https://example.com/imprint"})
        save(page, "The booking page's look")

        for colour in "#ffff00", "#000080", "#00ff00", "#ffffff":
            page.call("PATCH", "/settings", {"deskName": MARKUP, "accentColor": colour})
            page.load(booking_page, width=360)
            page.shows("Yoga")
            audit(page)
        assert page.text.count(MARKUP) == 3
        assert page.find("link", MARKUP).element.get_attribute("href") == "https://example.com/imprint"
        expect(lambda: page.script("return document.querySelector('#logo').naturalWidth > 0"), True)
        fits_a_phone(page)


def a_save_undoes_nothing_that_was_not_edited():
    with visit("--sandbox") as page:
        question = {"name": "mat", "label": "Mat", "type": "choice", "choices": ["Yes, please", "No"]}
        page.call("PATCH", "/settings", {"questions": [question]})
        arrive(page, "settings")
        page.fill({"Question": "A mat?"})
        page.call("PATCH", "/settings", {"keepGuests": "2y"})
        save(page, "Questions")
        save(page, "Privacy")
        saved = page.call("GET", "/settings")
        assert (saved["questions"][0]["choices"], saved["keepGuests"]) == (question["choices"], "2y"), saved


def the_send_screen_offers_a_mail_account_that_is_new():
    with visit("--store", "memory") as page:
        arrive(page, "send")
        page.button("Send")
        page.find("link", "Settings").click()
        page.fill({"Mail server": "127.0.0.1", "Send as": "a@example.com"})
        save(page, "Mail")
        page.find("link", "Send").click()
        choose(page, "Channel", "mail")


run(
    a_bad_value_is_named_at_its_field_and_a_flag_is_shown_as_such,
    saving_the_mail_form_again_keeps_the_password,
    guests_see_the_look_as_text_and_legibly,
    a_save_undoes_nothing_that_was_not_edited,
    the_send_screen_offers_a_mail_account_that_is_new,
)
