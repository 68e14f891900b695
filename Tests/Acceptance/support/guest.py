"""What a guest does on /book."""

from support.browser import expect


def events(page):
    """Each listed event as one line."""
    script = "return [...document.querySelectorAll('li')].map((row) => row.innerText)"
    return [" ".join(text.split()) for text in page.script(script)]


def choose(page, title):
    """Opens the first event whose title starts so."""
    expect(lambda: any(row.startswith(title) for row in events(page)) or events(page), True)
    next(row for row in page.all("listitem") if row.text.startswith(title)).find("button").click()


def introduce(page, name, seats=1):
    page.fill({"Name": name, "E-mail": f"{name.lower()}@example.com"})
    for _ in range(seats - 1):
        page.press("More seats")


def cancel(page):
    page.press("Cancel booking")
    page.shows("Cancel booking?")
    page.press("Cancel booking")
    page.shows("Your booking is cancelled")
