"""The binary holds the files of Sources/WebPages, and each page names its own, with no list to keep."""

import re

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


def each_page_names_the_shared_files_and_its_own():
    with Frontdesk("--public-booking") as desk:
        for path, folder in ("/", "staff"), ("/book", "guest"):
            html = desk.call("GET", path, headers={"Accept": "text/html"}).body.decode()
            assert set(re.findall(r'page/([^"]+)', html)) == files_in("shared", folder), html


run(every_file_is_served_as_it_is, nothing_else_is_served, each_page_names_the_shared_files_and_its_own)
