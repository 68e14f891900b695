"""From an empty store to a guest's confirmation, in the browser."""

from support.axe import audit
from support.browser import chromium, expect, visit
from support.certificates import self_signed
from support.guest import choose, introduce
from support.harness import run, wait_until
from support.mail import HOST, PASSWORD, USER, Mailpit
from support.planning import chosen, fits_a_phone, pick
from support.proxies import caddy


def forget_everything(page):
    """Makes this another person's browser."""
    page.script("localStorage.clear()")
    page.load("about:blank")


def a_studio_sets_up_through_caddy_and_a_guest_gets_a_confirmation():
    chromium().execute_cdp_cmd("Security.setIgnoreCertificateErrors", {"ignore": True})
    with (
        visit("--setup", provokes=["502"]) as page,
        caddy(page.desk.port) as proxy,
        self_signed(f"DNS:{HOST}") as tls,
        Mailpit("--smtp-require-starttls", tls=tls) as pit,
    ):
        page.load(page.desk.setup_link.replace(page.desk.url, proxy.url), width=360, zone="Europe/Berlin")
        page.press("Set up this desk")

        page.fill({"Name": "Studio Luna"})
        assert chosen(page, "Time zone") == "Europe/Berlin"
        page.press("Continue")

        assert page.field("Address of this desk").value == proxy.url
        page.press("Continue")

        page.fill({"Mail server": "127.0.0.1", "Port": str(pit.port), "Send as": "Luna <desk@example.com>"})
        page.fill({"User": USER, "Password": "wrong", "Send a test message to (optional)": "me@example.com"})
        page.press("Continue")
        page.shows("refused the login with 535", "Authentication credentials invalid")
        fits_a_phone(page)
        audit(page)
        page.fill({"Password": PASSWORD})
        page.press("Continue")

        page.fill({"Title": "Yoga"})
        pick(page, "Start", "2091-03-05T18:00")
        page.press("Continue")

        booking_page, link = page.field("Booking page").value, page.field("Sign-in link").value
        assert page.field("Password").value == link
        audit(page)
        page.press("Finish")
        page.shows("Live", "Nothing is planned or due today.")
        page.lacks("Still to set up")

        forget_everything(page)
        page.load(booking_page, zone="Europe/Berlin")
        choose(page, "Yoga")
        introduce(page, "Ada", 1)
        page.press("Book")
        test, confirmation = wait_until(lambda: len(mails := pit.received()) == 2 and mails, "two e-mails")
        assert test["To"] == "me@example.com"
        assert confirmation["Subject"] == "Booked: Yoga, 2091-03-05 18:00 (Europe/Berlin)"
        assert f"{proxy.url}/book/" in confirmation.get_body(["plain"]).get_content()

        page.load(link)
        page.find("link", "Settings")
        assert "token" not in chromium().current_url
        secrets = PASSWORD, link[-32:], page.desk.setup_link[-32:]
        assert not any(secret in page.desk.log + proxy.log.read_text() for secret in secrets)
        page.load("about:blank")


def of_two_who_open_the_link_one_becomes_the_owner():
    with visit("--setup", provokes=["403"]) as page:
        page.load(page.desk.setup_link)
        first = chromium().current_window_handle
        chromium().switch_to.new_window()
        page.load(page.desk.setup_link)
        page.press("Set up this desk")
        page.field("Name")
        chromium().close()
        chromium().switch_to.window(first)
        page.press("Set up this desk")
        page.shows("wrong, used or over 30 minutes old")


def today_lists_what_was_skipped():
    with visit("--setup") as page:
        page.load(page.desk.setup_link)
        page.press("Set up this desk")
        for step in range(1, 5):
            page.shows(f"Step {step} of 4")
            page.press("Skip")
        page.shows("Guests cannot book yet")
        page.press("Finish")
        expect(lambda: len(page.section("Still to set up").rows()), 4)
        audit(page)
        page.find("link", "Give the desk its name and time zone").click()
        page.fill({"Name": "Luna"})
        page.press("Continue")
        page.shows("Step 2 of 4")
        page.find("link", "Today").click()
        expect(lambda: len(page.section("Still to set up").rows()), 3)
        page.press("Hide this list")
        chromium().refresh()
        page.shows("Live", "Nothing is planned or due today.")
        page.lacks("Still to set up")


run(
    a_studio_sets_up_through_caddy_and_a_guest_gets_a_confirmation,
    of_two_who_open_the_link_one_becomes_the_owner,
    today_lists_what_was_skipped,
)
