"""Today and the search box, and how the page opens on a large store. Arguments: [ROWS]"""

import json
import re
import statistics
import sys

from support.axe import audit
from support.browser import Keys, Page, chromium, expect, visit
from support.harness import Frontdesk, run
from support.mail import SENDER, Scripted
from support.planning import add_event, arrive, lists, staff
from support.receiver import Receiver, reply
from support.stores import export, export_lines, scratch_folder, succeed

ROWS = int(sys.argv[1]) if len(sys.argv) > 1 else 1_000
OPENINGS = 15 if len(sys.argv) > 1 else 3
# A few openings are too few for a steady ratio.
ALLOWANCE = 1.5 if len(sys.argv) > 1 else 3
DRAWN_AT = """
const done = arguments[0];
const isDrawn = () => document.querySelectorAll("main ul").length === 4;
const look = () => isDrawn() ? done(performance.now()) : setTimeout(look);
look();
"""


def today_has_the_desks_day_and_follows_it(using=chromium):
    with staff(using=using) as page:
        page.call("PUT", "/_sandbox/sender", {"mode": "fail", "errorText": "No connection"})
        add_event(page, "Yesterday", "2031-03-03T23:30")
        add_event(page, "Night", "2031-03-04T00:30")  # In UTC this is still yesterday.
        choir = add_event(page, "Choir", "2031-03-04T18:00", hasWaitlist=True)
        add_event(page, "Tomorrow", "2031-03-05T00:30")
        for title, due in {
            "Late": "2031-03-03",
            "Now": "2031-03-04",
            "Soon": "2031-03-05",
            "Ever": None,
        }.items():
            page.call("POST", "/todos", {"title": title, "dueDate": due})
        page.open()
        page.shows("Tuesday, March 4", "Times are in")
        lists(page, ["Night", "Choir", "Late", "Now"])

        for name in "Ada", "Bo":
            page.call(
                "POST",
                f"/events/{choir['id']}/participants",
                {"name": name, "seats": 2, "joinWaitlist": True},
            )
        page.call("POST", "/messages", {"text": "Hello", "retry": False})
        page.shows("2 of 2 booked", "1 waiting", "No connection")
        page.field("Late").click()
        page.call("PUT", "/_sandbox/sender", {"mode": "succeed"})
        page.lacks("Overdue")
        page.press("Send now Hello")
        page.lacks("Failed messages")

        page.call("PUT", "/_sandbox/clock", {"now": "2031-03-04T23:10:00Z"})
        page.script("document.dispatchEvent(new Event('visibilitychange'))")
        page.shows("Wednesday, March 5")
        lists(page, ["Tomorrow", "Now", "Soon"])

        page.field("Search everything").element.send_keys("cho")
        lists(page, ["Choir"])


def today_says_why_nobody_hears_from_the_desk():
    with (
        Scripted() as server,
        visit(
            "--channel",
            f"mail=smtp://127.0.0.1:{server.port}",
            "--mail-from",
            SENDER,
            "--public-booking",
            provokes=["net::ERR"],
        ) as page,
    ):
        page.open()
        page.shows("Guests can book, but they get no e-mail")
        server.faults = {"RCPT": "550 5.1.1 No such user"}
        page.call("POST", "/messages", {"text": "First", "to": "ada@example.com"})
        page.shows("No such user")
        server.faults, server.quota = {}, 0
        page.press("Send all again")
        page.shows(
            "The channel mail is paused until", "1 message waiting", "Daily user sending limit exceeded"
        )
        audit(page)

        with_mail = page.desk.options
        page.desk.stop()
        page.desk.options = ()
        page.desk.start()
        page.shows("The channel mail is not set up", "Its messages wait until it is.")
        page.desk.stop()
        page.desk.options = with_mail
        page.desk.start()
        page.shows("The channel mail is paused until")
        server.quota = 1
        page.press("Try again now mail")
        page.lacks("The channel mail")
        expect(lambda: len(server.taken), 1)


def one_box_finds_everything():
    with staff("--sandbox", "--time-zone", "Europe/Berlin") as page:
        add_event(page, "Café concert", guests=["Cafer", "Ada"])
        add_event(page, "Old café", "2031-03-01T18:00")
        page.call("POST", "/todos", {"title": "Pay the café"})
        page.call("POST", "/messages", {"text": "The cafe is shut"})
        arrive(page, "todos")
        chromium().switch_to.active_element.send_keys("/")
        page.type("cafe")
        found = ["Cafer", "Cafer", "Café concert", "Pay the café", "The cafe is shut", "Old café"]
        lists(page, found)
        assert page.focus() == "Search everything"
        page.section("Bookings").shows("Café concert · Wednesday, March 5")
        page.type("x")
        page.shows("Nothing matches “cafex”.")
        page.type(Keys.ESCAPE)
        page.find("heading", "To-dos")

        page.type("cafe")
        lists(page, found)
        page.section("Bookings").find("link", "Cafer").click()
        lists(page, ["Cafer"])
        chromium().back()
        chromium().refresh()
        lists(page, found)
        assert page.field("Search everything").value == "cafe"


def templates(store):
    """The exported records of one row for each of Today's lists, and of a guest."""
    with Receiver(reply(503)) as receiver, Frontdesk("--store", store, "--webhook-url", receiver.url) as desk:
        page = Page(desk)
        today = page.call("GET", "/desk")["now"][:10]
        add_event(page, "Yoga", f"{today}T12:00Z", guests=["Ada"])
        for due in "2020-01-01", today:
            page.call("POST", "/todos", {"title": "Milk", "dueDate": due})
        page.call("POST", "/messages", {"text": "Hello", "retry": False})
        expect(lambda: len(page.call("GET", "/messages?state=failed")), 1)
        desk.stop()
    return export(store).decode().splitlines()[1:-1]


def fill(store, lines, count):
    """Imports `count` copies of each line, in which each id, secret and address has the copy's number."""
    records = (
        json.loads(re.sub('[0-9a-f]{6}"', f'{number:06x}"', line).replace("ada@", f"ada{number}@"))
        for number in range(count)
        for line in lines
    )
    succeed("import", "-", "--store", store, input=b"".join(export_lines(records)), timeout=600)


def opening(page, desk):
    """The milliseconds until Today's four lists are drawn, and what was asked of the API."""
    page.load(url=desk.url)
    milliseconds = chromium().execute_async_script(DRAWN_AT)
    urls = page.script("return performance.getEntriesByType('resource').map(({name}) => name)")
    return milliseconds, [url.removeprefix(desk.url) for url in urls if "/page/" not in url]


def a_large_store_opens_as_quickly_with_the_same_requests():
    with scratch_folder() as folder:
        lines = templates(folder / "templates.db")
        fill(folder / "small.db", lines, 100)
        fill(folder / "large.db", lines, ROWS)
        with (
            Frontdesk("--store", folder / "large.db") as large,
            visit("--store", folder / "small.db") as page,
        ):
            rounds = [[opening(page, desk) for desk in (page.desk, large)] for _ in range(OPENINGS)]
    quick, slow = (statistics.median(pair[index][0] for pair in rounds) for index in (0, 1))
    print(f"     100 rows of each kind: {quick:.0f} ms; {ROWS:,}: {slow:.0f} ms")
    assert slow < ALLOWANCE * quick
    asked = [paths for pair in rounds for _, paths in pair]
    # The desk, the token, the channels and four lists; then all but the token again, once the stream is open.
    assert all(set(paths) == set(asked[0]) and len(paths) <= 13 for paths in asked), asked


if __name__ == "__main__":
    run(
        today_has_the_desks_day_and_follows_it,
        today_says_why_nobody_hears_from_the_desk,
        one_box_finds_everything,
        a_large_store_opens_as_quickly_with_the_same_requests,
    )
