"""What the scripts for events, the door list and to-dos share."""

from contextlib import contextmanager, suppress

from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.support.select import Select
from support.browser import chromium, expect, visit

BERLIN = "--sandbox", "--time-zone", "Europe/Berlin", "--notices", "mail"
NOW = "2031-03-04T09:30:00Z"  # A Tuesday. Berlin's clocks go forward on the 30th.
TITLES = """
const scope = arguments[0] ? document.querySelector(`main ul[aria-label="${arguments[0]}"]`) : document;
return [...scope?.querySelectorAll("main li .title") ?? []].map((title) => title.innerText);
"""


@contextmanager
def staff(*options, provokes=(), using=chromium):
    """A visit to a desk whose clock stands at `NOW`."""
    with visit(*(options or BERLIN), provokes=provokes, using=using) as page:
        page.call("PUT", "/_sandbox/clock", {"now": NOW})
        yield page


def arrive(page, address, **options):
    page.load(url=f"{page.desk.url}/#{address}", **options)
    page.shows("Live")
    page.lacks("Loading…")


def lists(page, expected, label=None):
    """Waits until the rows have these titles: all rows, or those of the list with `label`."""
    expect(lambda: page.script(TITLES, label), expected)


def pick(page, label, value):
    """Sets a date or a time as its picker does, since browsers differ in how one is typed."""
    script = """
    arguments[0].value = arguments[1];
    for (const type of ["input", "change"]) arguments[0].dispatchEvent(new Event(type, {bubbles: true}));
    """
    page.script(script, page.field(label).element, value)


def menu(page, label):
    script = """
    const menus = [...document.querySelectorAll("select")];
    return menus.find((node) => node.labels[0]?.innerText === arguments[0]);
    """
    expect(lambda: bool(page.script(script, label)), True)
    return page.script(script, label)


def chosen(page, label):
    return Select(menu(page, label)).first_selected_option.text


def choose(page, label, option):
    control = menu(page, label)
    Select(control).select_by_visible_text(option)
    # A driver's choice fires `change` alone, where a person's fires `input` first.
    with suppress(StaleElementReferenceException):
        page.script("arguments[0].dispatchEvent(new Event('input', {bubbles: true}))", control)


def add_event(page, title, start="2031-03-05T18:00", guests=(), **fields):
    participants = [{"name": name, "email": f"{name.lower()}@example.com"} for name in guests]
    event = {"title": title, "startDate": start, "capacity": 2, "participants": participants}
    return page.call("POST", "/events", event | fields)


def stored(page, path, *fields):
    return [tuple(resource[field] for field in fields) for resource in page.call("GET", path)]


def fits_a_phone(page):
    widths = "return [...document.querySelectorAll('html, dialog')].map((node) => node.scrollWidth)"
    assert max(page.script(widths)) <= 360, page.script(widths)
