"""The binary holds the files of Sources/WebPages, and each page names its own, with no list to keep."""

import re

from support.browser import visit
from support.harness import ROOT, Frontdesk, run

PAGES = ROOT / "Sources/WebPages"


def files_in(*folders):
    paths = (path for folder in folders for path in (PAGES / folder).rglob("[!.]*") if path.is_file())
    return {str(path.relative_to(PAGES)) for path in paths}


def every_file_is_served_as_it_is():
    with Frontdesk() as desk:
        for name in files_in("shared", "guest", "staff"):
            assert desk.call("GET", f"/page/{name}").body == (PAGES / name).read_bytes(), name
        assert desk.call("GET", "/page/staff%2Fapp.js").body == (PAGES / "staff/app.js").read_bytes()


def nothing_else_is_served():
    with Frontdesk() as desk:
        for name in "staff", "staff/missing.js", "EmbedPages.swift", "tsconfig.json", "types.d.ts":
            assert desk.call("GET", f"/page/{name}").status == 404, name


def a_page_names_only_what_its_first_screen_needs():
    """A browser fetches six files in each round trip."""
    with Frontdesk("--public-booking") as desk:
        for path, folder, round_trips in ("/", "staff", 5), ("/book", "guest", 3):
            html = desk.call("GET", path, headers={"Accept": "text/html"}).body.decode()
            named = set(re.findall(r'page/\w+/([^"]+)', html))
            assert named < files_in("shared", folder) | {f"{folder}.css"}, named
            assert len(named) <= 6 * round_trips, named


def a_page_from_before_an_upgrade_loads_anew_rather_than_mixing_releases():
    with visit("--sandbox", provokes=["404"]) as page:
        page.open()
        page.script("window.isOld = true")
        page.network({"path": "/page/*/staff/todos/screen.js", "status": 404, "times": 1})
        page.find("link", "To-dos").click()
        page.shows("Nothing else to do.")
        assert page.script("return window.isOld") is None


run(
    every_file_is_served_as_it_is,
    nothing_else_is_served,
    a_page_names_only_what_its_first_screen_needs,
    a_page_from_before_an_upgrade_loads_anew_rather_than_mixing_releases,
)
