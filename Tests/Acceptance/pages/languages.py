"""The pages in other languages, and in a made-up one that shows any word left in the code."""

import re

from support.axe import audit
from support.browser import chromium
from support.guest import choose
from support.harness import run, wait_until
from support.planning import BERLIN, add_event, fits_a_phone, staff, stored
from support.term import add_course

DESK = *BERLIN, "--public-booking", "--desk-name", "店"
# Puts the words, and all that `Intl` formats, into letters that no code has.
PSEUDO_LANGUAGE = """
const hide = (text) => text.replace(/\\{\\w+\\}|[a-z]/gi, (piece) => (piece.length > 1 ? piece : "字"));
const parse = JSON.parse;
JSON.parse = (text) => {
  const value = parse(text);
  for (const key in value?.words) value.words[key] = hide(value.words[key]);
  return value;
};
for (const name of ["DateTimeFormat", "NumberFormat"]) {
  const Real = Intl[name];
  Intl[name] = function (_, options) { return new Real("zh", options) };
}
const format = Number.prototype.toLocaleString;
Number.prototype.toLocaleString = function (_, options) { return format.call(this, "zh", options) };
"""
SHOWN_TEXT = """
const skipped = "script, noscript, .language *, [name=language] *, [name=timeZone] *";
const nodes = [...document.querySelectorAll(`body *:not(${skipped})`)];
const texts = nodes.flatMap((node) => [...node.childNodes].map((child) => child.nodeValue));
const labels = nodes.flatMap((node) => [node.ariaLabel, node.placeholder, node.alt]);
return [document.title, ...texts, ...labels].join(" ");
"""
IS_DRAWN = "return document.querySelector(arguments[0]) && !document.querySelector('.loading')"
# Addresses, the API's own names, and examples of them.
NO_WORDS = r"\S+@\S+|https?://\S*|\S+\.example\.com|FREQ=\S+|\b(API|default|inbox|mail|phone)\b"


def no_word_is_left_in_the_code():
    with staff(*DESK) as page:
        event = add_event(
            page, "课", isPublic=True, host="师", cancelBefore="12h", hasWaitlist=True, tags=["类"]
        )["id"]
        party = page.call(
            "POST", f"/events/{event}/participants?notify=false", {"name": "客", "email": "a@example.com"}
        )
        course = add_course(page, "课")
        dates = page.call("POST", f"/series/{course}/participants?notify=false", {"name": "客"})["manageUrl"]
        first = page.call("GET", f"/events?seriesId={course}")[0]["id"]
        todo = page.call("POST", "/todos", {"title": "事", "dueDate": "2031-03-04", "repeat": "weekly"})["id"]
        message = page.call("POST", "/messages", {"text": "信"})["id"]
        page.call("POST", "/closures", {"from": "2031-05-01", "through": "2031-05-02", "reason": "假"})
        screens = [
            *(
                "today",
                "events",
                "events?view=week",
                "closures",
                "figures?through=2031-04-01",
                "import",
                "guests",
                "todos",
            ),
            *(
                "send",
                "settings",
                "start",
                "start?step=done",
                "search?q=客",
                f"attendance?id={course}",
                f"door?id={event}",
            ),
            f"guest?id={party['guestId']}",
        ]
        dialogs = [
            *(
                "events?event=new",
                f"events?event={event}",
                f"events?event={first}",
                f"events?series={course}",
            ),
            *(
                f"door?id={event}&booking={party['id']}",
                "guests?person=new",
                f"todos?todo={todo}",
                f"send?message={message}",
            ),
        ]
        base = page.desk.url
        places = {f"{base}/#{screen}": "h1" for screen in screens} | {
            f"{base}/#{dialog}": "dialog" for dialog in dialogs
        }
        places |= {f"{base}/book{query}": "dialog" for query in (f"?event={event}", f"?course={course}")}
        places |= dict.fromkeys([f"{base}/book", f"{base}/book/me", party["manageUrl"], dates], "main h2")

        added = chromium().execute_cdp_cmd(
            "Page.addScriptToEvaluateOnNewDocument", {"source": PSEUDO_LANGUAGE}
        )
        try:
            for url, part in places.items():
                page.load("about:blank")
                page.load(url, zone="Europe/Berlin")
                wait_until(lambda part=part: page.script(IS_DRAWN, part), url, timeout=15)
                page.lacks("字字字字字字字…")
                left = re.findall("[A-Za-z]{2,}", re.sub(NO_WORDS, "", page.script(SHOWN_TEXT)))
                assert not left, (url, left)
        finally:
            chromium().execute_cdp_cmd("Page.removeScriptToEvaluateOnNewDocument", added)


def a_guest_books_in_her_language_and_keeps_it():
    with staff(*DESK, provokes=["422"]) as page:
        add_event(page, "Yoga", isPublic=True, capacity=8)
        for language in "es", "fr", "it", "nl", "pt", "zh":
            page.load(f"{page.desk.url}/book?lang={language}", width=360)
            choose(page, "Yoga")
            page.find("heading", "Yoga")
            fits_a_phone(page)
        audit(page)

        page.load(f"{page.desk.url}/book?lang=de", width=360, zone="Europe/Berlin")
        page.shows("Mittwoch, 5. März 2031", "8 Plätze frei")
        choose(page, "Yoga")
        page.fill({"Name": "Ada", "E-Mail": "ada@example"})
        page.press("Buchen")
        page.shows("„E-Mail“ muss genau eine Adresse sein")
        page.fill({"E-Mail": "ada@example.com"})
        page.press("Buchen")
        page.shows("Sie sind angemeldet")
        assert "Wann: Mittwoch, 5. März 2031, 18:00 Uhr" in page.call("GET", "/messages")[0]["text"]
        page.load(page.call("GET", "/participants")[0]["manageUrl"])
        page.shows("Sie sind angemeldet")


def staff_type_durations_in_german():
    with staff(*DESK) as page:
        page.load(f"{page.desk.url}/?lang=de#events?event=new")
        page.fill(
            {
                "Anmeldung beginnt": "2 Wochen",
                "Stornofrist endet": "1 Tag",
                "Anmeldung endet": "30 Minuten",
            }
        )
        audit(page)
        page.submit("Anlegen")
        assert stored(page, "/events", "opensBefore", "cancelBefore", "closesBefore") == [
            ("14d", "1d", "30m")
        ]


run(no_word_is_left_in_the_code, a_guest_books_in_her_language_and_keeps_it, staff_type_durations_in_german)
