"""Feeds and CSV give back the text that was saved, to icalendar, Python's csv and LibreOffice."""

import csv
import io
import subprocess
from datetime import UTC, date, datetime
from xml.etree import ElementTree

from icalendar import Calendar
from support.harness import Frontdesk, release_only, run
from support.markdown_blocks import MANUAL, code_blocks
from support.stores import create, scratch_folder

PLAIN = [
    'Commas, "quotes"; and a \\ backslash',
    "Two\nlines\nEND:VEVENT",
    "semi;=1+1",
    *("x" * shift + "😀é東" * 20 for shift in range(9)),
]
FORMULAS = ["=1+1", "+1+1", "-1+1", "@SUM(1;1)", '=HYPERLINK("http://127.0.0.1")']
TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
PARAGRAPH = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}p"


def one_line(text):
    """A title or an address takes no line break."""
    return text.replace("\n", " ")


def a_feed_gives_back_its_text():
    with Frontdesk() as desk:
        assert Calendar.from_ical(desk.call("GET", "/calendar.ics").body).subcomponents
        for text in PLAIN:
            fields = {
                "title": one_line(text),
                "description": text,
                "address": one_line(text),
                "tags": ["a;b", "😀"],
            }
            create(desk, "/events", fields | {"startDate": "2041-03-05T18:00:00Z", "capacity": 1})
        create(desk, "/todos", {"title": "Rent", "dueDate": "2041-03-31"})
        feed = desk.call("GET", "/calendar.ics?types=event,todo").body
    assert all(len(line) <= 75 and line.decode() for line in feed.splitlines())
    *events, todo = Calendar.from_ical(feed).walk("VEVENT")
    for event, text in zip(events, PLAIN, strict=True):
        assert event["DESCRIPTION"] == text, event
        assert event["SUMMARY"] == event["LOCATION"] == one_line(text), event
        assert event.categories == ["a;b", "😀"], event.categories
        assert event.end == datetime(2041, 3, 5, 19, tzinfo=UTC)
    assert (todo.start, todo.end) == (date(2041, 3, 31), date(2041, 4, 1))


@release_only
def a_spreadsheet_gives_back_its_text_and_runs_none():
    expected = [text.replace(";=", ";'=") for text in PLAIN] + ["'" + text for text in FORMULAS]
    with Frontdesk() as desk, scratch_folder() as folder:
        for text in PLAIN + FORMULAS:
            create(desk, "/todos", {"title": one_line(text), "description": text})
        line = code_blocks(MANUAL / "Finding.md", "sh")[-1].replace("8080", str(desk.port))
        subprocess.run(["bash", "-c", line], cwd=folder, check=True, capture_output=True)
        text = (folder / "todos.csv").read_bytes().decode("utf-8-sig")
        rows = csv.DictReader(io.StringIO(text, newline=""), strict=True)
        assert [row["description"] for row in rows] == expected

        office = ["soffice", f"-env:UserInstallation={folder.as_uri()}/profile", "--headless"]
        # As its dialog proposes: split at commas, semicolons and tabs, in UTF-8.
        conversion = ["--infilter=CSV:44/59/9,34,76", "--convert-to", "fods", "todos.csv"]
        subprocess.run(office + conversion, cwd=folder, check=True, capture_output=True)
        sheet = ElementTree.parse(folder / "todos.fods")
    assert not [cell for cell in sheet.iter(f"{TABLE}table-cell") if cell.get(f"{TABLE}formula")]
    cells = [row.find(f"{TABLE}table-cell") for row in sheet.iter(f"{TABLE}table-row")]
    titles = ["\n".join("".join(part.itertext()) for part in cell.iter(PARAGRAPH)) for cell in cells]
    assert titles == ["title", *map(one_line, expected)], titles


run(a_feed_gives_back_its_text, a_spreadsheet_gives_back_its_text_and_runs_none)
