"""Signing in, what a token with fewer scopes sees, and how the owner gives access."""

import re

from support.axe import audit
from support.browser import Keys, chromium, expect, visit
from support.harness import run
from support.planning import add_event, arrive, choose, fits_a_phone

OWNER = {"Authorization": "Bearer sesame"}


def guarded(provokes=(), **options):
    return visit(
        "--sandbox",
        "--token",
        "sesame",
        "--public-booking",
        headers=OWNER,
        provokes=["401", *provokes],
        **options,
    )


def sign_in(page, secret):
    page.fill({"Token": secret})
    page.press("Continue")


def screens(page):
    return page.script("return [...document.querySelectorAll('nav a')].map((link) => link.innerText)")


def the_token_is_asked_for_once():
    with guarded() as page:
        page.call("POST", "/messages", {"text": "Secret"})
        page.load(url=f"{page.desk.url}/#send")
        page.field("Token")
        page.type("wrong", Keys.ENTER)
        expect(page.alerts, ["That token was refused."])
        sign_in(page, "sesame")
        page.shows("Live", "Secret")
        chromium().refresh()
        page.shows("Live", "Secret")
        page.press("Forget token")
        page.field("Token")
        assert "Secret" not in page.text


def a_token_sees_only_what_it_can_use():
    """The console would show any request that was refused with 403."""
    with guarded() as page:
        page.call("POST", "/messages", {"text": "Milk?", "state": "draft"})
        page.call("POST", "/todos", {"title": "Milk"})
        reader, meter = (
            page.call("POST", "/tokens", {"name": scope, "scopes": [scope]})
            for scope in ("messages:read", "metrics:read")
        )
        page.load(url=f"{page.desk.url}/#settings")
        sign_in(page, reader["secret"])
        page.shows("Live", "Nothing is planned or due today.")
        assert screens(page) == ["Today", "Send"] and not page.all("region")
        page.fill({"Search everything": "milk"})
        expect(page.rows, ["Milk?"])
        page.find("link", "Send").click()
        page.shows("History", "Milk?")
        assert not page.all("form") and "Send now" not in page.text

        page.call("DELETE", f"/tokens/{reader['id']}")
        sign_in(page, meter["secret"])
        page.shows("No access")
        assert screens(page) == []


def the_owner_issues_and_withdraws_a_token(using=chromium):
    with guarded(using=using) as page:
        page.load(url=f"{page.desk.url}/#settings")
        sign_in(page, "sesame")
        page.press("New token")
        page.fill({"Name": "Reception"})
        choose(page, "Guests", "Read and change")
        page.press("Issue")
        headers = {"Authorization": f"Bearer {page.field('Secret').value}"}
        assert page.desk.call("GET", "/tokens/current", None, headers).json["scopes"] == [
            "participants:write"
        ]
        page.submit("Done")
        page.press("Withdraw Reception")
        page.submit("Withdraw")
        page.shows("No tokens yet.")
        assert page.desk.call("GET", "/participants", None, headers).status == 401


def a_link_for_the_door_checks_in_and_shows_no_address():
    with guarded() as page:
        event = add_event(page, "Yoga", "2091-01-01T10:00Z", guests=["Ada"])
        page.load(url=f"{page.desk.url}/#settings")
        sign_in(page, "sesame")
        page.press("Give a person access")
        page.fill({"Name": "Teacher"})
        choose(page, "Role", "Door only")
        page.press("Create their link")
        link = page.field("Sign-in link").value
        page.submit("Done")
        page.row("Teacher").shows("Door only")

        page.load(url=link)
        page.submit("Use this link")
        expect(lambda: screens(page), ["Today", "Events"])
        page.load(url=f"{page.desk.url}/#door?id={event['id']}")
        page.field("Ada").click()
        page.shows("1 of 1 checked in")
        page.call("POST", f"/events/{event['id']}/participants", {"name": "Bo", "email": "bo@example.com"})
        page.shows("1 of 2 checked in")
        assert "example.com" not in page.text and not page.all("button", "Edit")

        page.press("Forget token")
        sign_in(page, link)
        page.shows("1 of 2 checked in")


def a_feeds_address_works_by_itself():
    with guarded() as page:
        page.call("POST", "/todos", {"title": "Milk", "dueDate": "2091-01-01"})
        page.load(url=f"{page.desk.url}/#settings", width=360)
        sign_in(page, "sesame")
        page.press("New feed")
        page.field("Include to-dos that have a date").click()
        page.press("Create")
        address = page.field("Feed address").value
        assert b"Milk" in page.desk.call("GET", address.removeprefix(page.desk.url)).body
        page.press("Copy: Feed address")
        page.shows("Copied")
        page.submit("Done")
        page.row("Calendar").shows("Feed", "Shows all events and to-dos")
        fits_a_phone(page)
        audit(page)


def a_feed_shows_only_its_tag_and_types_whatever_its_address_says():
    with guarded(provokes=["422"]) as page:
        add_event(page, "Class", "2091-01-01T10:00Z", tags=["yoga"])
        add_event(page, "Appraisal", "2091-01-01T12:00Z", tags=["staff"])
        page.call("POST", "/todos", {"title": "Mats", "dueDate": "2091-01-01", "tags": ["yoga"]})
        page.call("POST", "/tokens", {"name": "Older", "scopes": ["calendar:read"]})
        page.load(url=f"{page.desk.url}/#settings")
        sign_in(page, "sesame")
        page.press("New feed")
        page.fill({"Only with the tag (optional)": "y" * 300})
        page.press("Create")
        expect(page.focus, "Only with the tag (optional)")
        assert page.field("Only with the tag (optional)").description.startswith("Only with the tag ")
        page.fill({"Only with the tag (optional)": "yoga"})
        page.press("Create")
        secret = page.field("Feed address").value.removeprefix(f"{page.desk.url}/calendar.ics?token=")
        for query in "", "&types=event,todo", "&tag=staff":
            feed = page.desk.call("GET", f"/calendar.ics?token={secret}{query}").body.decode()
            assert re.findall(r"SUMMARY:(\w+)", feed) == ["Class"], feed
        page.submit("Done")
        page.row("Calendar").shows("Shows events with the tag “yoga”")
        page.row("Calendar").lacks("Unrestricted")
        page.row("Older").shows("Unrestricted", "Shows all events and to-dos, whatever its address says")
        audit(page)


def an_open_desk_has_feeds_but_no_tokens():
    with visit() as page:
        arrive(page, "settings")
        page.shows("Anyone who can reach this desk")
        page.press("New feed")
        page.press("Create")
        assert page.field("Feed address").value == f"{page.desk.url}/calendar.ics"
        page.submit("Done")
        page.press("New feed")
        page.fill({"Only with the tag (optional)": "yoga"})
        page.field("Include to-dos that have a date").click()
        page.press("Create")
        assert page.field("Feed address").value == f"{page.desk.url}/calendar.ics?types=event%2Ctodo&tag=yoga"


if __name__ == "__main__":
    run(
        the_token_is_asked_for_once,
        a_token_sees_only_what_it_can_use,
        the_owner_issues_and_withdraws_a_token,
        a_link_for_the_door_checks_in_and_shows_no_address,
        a_feeds_address_works_by_itself,
        a_feed_shows_only_its_tag_and_types_whatever_its_address_says,
        an_open_desk_has_feeds_but_no_tokens,
    )
