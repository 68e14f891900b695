"""Drives the page in a browser as a person would: by role, by name and by what can be read."""

import atexit
import functools
import os
import shutil
from contextlib import contextmanager, suppress

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.keys import Keys
from support.harness import Frontdesk, wait_until

ARGUMENTS = [
    "--headless",
    "--no-sandbox",  # Chromium's own sandbox does not start as root, which CI is.
    "--disable-dev-shm-usage",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    # These two let a script read the role and the name that a screen reader is given.
    "--enable-blink-features=ComputedAccessibilityInfo",
    "--force-renderer-accessibility",
]
FIND = """
const [scope, role, name] = arguments;
const root = scope ?? [...document.querySelectorAll(":modal")].at(-1) ?? document.body;
return [...root.querySelectorAll(role ? "*" : "input, textarea, summary")].filter((node) =>
    node.checkVisibility() && (!role || node.computedRole === role)
    && (name === null || node.computedName.trim() === name));
"""
CANDIDATES = """
const [scope, role] = arguments;
const root = scope ?? [...document.querySelectorAll(":modal")].at(-1) ?? document.body;
const tags = {button: "button", link: "a", heading: "h1, h2, h3", listitem: "li"};
return [...root.querySelectorAll(role ? tags[role] ?? `[role=${role}]` : "input, textarea, summary")]
    .filter((node) => node.checkVisibility());
"""


@functools.cache
def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    for argument in ARGUMENTS:
        options.add_argument(argument)
    driver = webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver")))
    atexit.register(driver.quit)
    return driver


@functools.cache
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.add_argument("--headless")
    options.set_preference("network.dns.disabled", True)
    # Only this protocol can make a page narrower than a window.
    options.enable_bidi = True
    service = webdriver.FirefoxService(shutil.which("geckodriver"), env=os.environ | {"TZ": "UTC"})
    driver = webdriver.Firefox(options, service)
    atexit.register(driver.quit)
    return driver


# The browser of the present visit.
browser = chromium


def expect(read, expected):
    """Waits until `read()` gives `expected`."""
    last = None

    def is_as_expected():
        nonlocal last
        with suppress(StaleElementReferenceException):
            last = read()
            return last == expected

    try:
        wait_until(is_as_expected, repr(expected), timeout=15)
    except AssertionError as error:
        raise AssertionError(f"{error}; got {last!r}") from None


class Part:
    """An element and what is inside it. With no element: the topmost dialog, or else the whole page."""

    def __init__(self, element=None):
        self.element = element

    def all(self, role, name=None):
        if browser is firefox:
            # Its scripts cannot read a computed name, so the driver is asked for each.
            nodes = firefox().execute_script(CANDIDATES, self.element, role)
            with suppress(StaleElementReferenceException):
                return [Part(node) for node in nodes if name in (None, node.accessible_name.strip())]
            return []
        return [Part(found) for found in browser().execute_script(FIND, self.element, role, name)]

    def find(self, role, name=None):
        return wait_until(lambda: self.all(role, name), f"the {role or 'field'} {name!r}", timeout=15)[0]

    def field(self, label):
        return self.find(None, label)

    def button(self, name):
        return self.find("button", name)

    def press(self, name):
        self.button(name).click()

    def fill(self, values):
        for label, text in values.items():
            field = self.field(label).element
            field.send_keys(Keys.CONTROL, "a")
            field.send_keys(Keys.BACKSPACE, text)

    def click(self):
        expect(self.element.is_enabled, True)
        self.element.click()

    def shows(self, *texts):
        expect(lambda: all(text in self.text for text in texts) or self.text, True)

    def lacks(self, text):
        expect(lambda: text not in self.text or self.text, True)

    def alerts(self):
        return [alert.text for alert in self.all("alert") if alert.text]

    def rows(self):
        """The first line of each row in here."""
        script = "return [...(arguments[0] ?? document).querySelectorAll('li')].map((row) => row.innerText)"
        return [text.split("\n")[0] for text in browser().execute_script(script, self.element)]

    def row(self, first_line):
        expect(lambda: first_line in self.rows() or self.rows(), True)
        return next(row for row in self.all("listitem") if row.text.split("\n")[0] == first_line)

    @property
    def text(self):
        # Chromium puts narrow and thin spaces into the times that it formats.
        text = browser().execute_script("return (arguments[0] ?? document.body).innerText", self.element)
        return text.replace("\u202f", " ").replace("\u2009", " ")

    @property
    def value(self):
        return self.element.get_property("value")

    @property
    def description(self):
        """What a screen reader says after the name, which is where a field's error belongs."""
        script = "return arguments[0].ariaDescribedByElements?.[0].innerText ?? arguments[0].ariaDescription"
        return browser().execute_script(script, self.element)


class Page(Part):
    def __init__(self, desk, headers=None):
        super().__init__()
        self.desk, self.headers = desk, headers

    def call(self, method, path, body=None):
        """A request from outside the browser."""
        reply = self.desk.call(method, path, body, self.headers)
        assert reply.status < 300, reply
        return reply.json if reply.body else None

    def network(self, *rules):
        self.call("PUT", "/_sandbox/network", {"rules": rules})

    def load(self, url=None, width=1280, zone="UTC"):
        """Firefox keeps UTC."""
        if browser is firefox:
            viewport = {"width": width, "height": 900}
            firefox().browsing_context.set_viewport(firefox().current_window_handle, viewport)
            return firefox().get(url or self.desk.url)
        screen = {"width": width, "height": 900, "deviceScaleFactor": 1, "mobile": False}
        chromium().execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)
        chromium().execute_cdp_cmd("Emulation.setTimezoneOverride", {"timezoneId": zone})
        chromium().get(url or self.desk.url)

    def open(self, **options):
        self.load(**options)
        self.shows("Live")
        self.lacks("Loading…")

    def script(self, source, *arguments):
        return browser().execute_script(source, *arguments)

    def section(self, name):
        return self.find("region", name)

    def type(self, *keys):
        browser().switch_to.active_element.send_keys(*keys)

    def tab(self):
        """Typing a Tab would focus the element again, and so never leave a date field in Firefox."""
        webdriver.ActionChains(browser()).send_keys(Keys.TAB).perform()

    def focus(self):
        return browser().switch_to.active_element.accessible_name

    def submit(self, button):
        """Presses a dialog's button and waits until no dialog is left."""
        # Until the dialog is open, the page's button of the same name would be found.
        expect(lambda: self.script("return document.querySelector(':modal') !== null"), True)
        self.press(button)
        self.has_no_dialog()

    def has_no_dialog(self):
        expect(lambda: browser().execute_script("return document.querySelector(':modal')?.innerText"), None)


@contextmanager
def visit(*options, provokes=(), headers=None, using=chromium):
    """Yields a page, not yet loaded, on a fresh server, and fails if the console shows a complaint.

    Chromium itself logs each refused request, so `provokes` names those that the test causes on purpose.
    Firefox's driver does not show the console.
    """
    global browser
    provokes = (
        *provokes,
        "/tokens/current",
    )  # Its refusal tells the staff page that a token is wanted, or none.
    browser = using
    with Frontdesk(*(options or ["--sandbox"])) as desk:
        try:
            yield Page(desk, headers)
        finally:
            browser().get("about:blank")
            console = chromium().get_log("browser") if browser is chromium else []
    complaints = [
        entry["message"]
        for entry in console
        if entry["level"] in ("SEVERE", "WARNING")
        and not (entry["source"] == "network" and any(cause in entry["message"] for cause in provokes))
    ]
    assert not complaints, complaints
