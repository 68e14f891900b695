"""Imports of the sheets in $EXAMPLE_SHEETS, and of Frontdesk's own once LibreOffice has saved them."""

import os
import subprocess
from pathlib import Path

from support.harness import ROOT, Frontdesk, release_only, run, skip
from support.stores import scratch_folder
from support.term import guest_list, timetable

EXAMPLES = Path(os.environ.get("EXAMPLE_SHEETS", ROOT / "../shared/csv"))
OPTIONS = "--store", "memory", "--time-zone", "Europe/Berlin"
OF_THE_ROW = "id", "url", "createdAt", "updatedAt"


def rows_of(desk, path):
    return [{name: value for name, value in row.items() if name not in OF_THE_ROW} for row in desk.all(path)]


def imported(kind, sheet, query=""):
    with Frontdesk(*OPTIONS) as desk:
        return desk.call("POST", f"/{kind}/import{query}", (EXAMPLES / sheet).read_bytes()).json


def the_examples_give_their_results():
    if not EXAMPLES.is_dir():
        skip(f"there is no {EXAMPLES}")
    clean = imported("events", "timetable.csv")["rows"]
    assert [(row["startDate"], row.get("repeat")) for row in clean] == [
        ("2041-03-05T17:00:00Z", "weekly"),
        ("2041-03-25T08:30:00Z", None),
        ("2041-04-02T06:00:00Z", None),
    ], clean
    for name in "timetable-de.csv", "timetable-us.csv":
        assert [row | {"line": 0} for row in imported("events", name)["rows"]] == [
            row | {"line": 0} for row in clean
        ]
    assert imported("events", "timetable-ambiguous.csv")["errors"][0]["field"] == "dateOrder"
    rows = imported("events", "timetable-ambiguous.csv", "?dateOrder=dmy")["rows"]
    assert [row["startDate"][:10] for row in rows] == ["2041-04-03", "2041-06-05"]

    guests = imported("guests", "guests.csv")
    assert (guests["createdCount"], guests["skipped"]) == (3, [{"line": 5, "reason": "It repeats line 2."}])
    assert guests["columns"][-1] == {"header": "Shoe size", "field": None}
    faults = imported("guests", "guests-faulty.csv")["errors"]
    assert [fault["field"] for fault in faults] == ["rows[3].email", "rows[4].email"]
    assert "CSV UTF-8" in imported("guests", "guests-windows-1252.csv")["detail"]


def saved_again(sheet, delimiter, language, folder):
    """The filter's options are the delimiter, the quote, UTF-8, the first line and the language."""
    options = f"{ord(delimiter)},34,76,1,,{language},false,true"
    (folder / "in.csv").write_bytes(sheet)
    command = [
        "soffice",
        f"-env:UserInstallation={folder.as_uri()}/profile",
        "--headless",
        f"--infilter=CSV:{options}",
    ]
    command += [
        "--convert-to",
        f"csv:Text - txt - csv (StarCalc):{options},true",
        "--outdir",
        folder / "out",
        folder / "in.csv",
    ]
    locale = {"LC_ALL": "de_DE.UTF-8" if language == 1031 else "en_US.UTF-8"}
    subprocess.run(command, check=True, capture_output=True, env=os.environ | locale)
    return (folder / "out/in.csv").read_bytes()


@release_only
def our_own_sheets_survive_libreoffice_in_german_and_english():
    todo = {"title": "=1+1", "dueDate": "2041-03-04", "coordinate": {"latitude": 53.512, "longitude": 9.25}}
    event = {
        "title": "Töpfern; 2",
        "startDate": "2041-03-04 18:00",
        "capacity": 1200,
        "description": 'a\n"b"',
    }
    with Frontdesk(*OPTIONS) as desk, scratch_folder() as folder:
        desk.call("POST", "/guests/import", guest_list(3).encode())
        desk.call("POST", "/guests", {"email": "a@example.com", "phone": "+49 30 5550142"})
        desk.call("POST", "/todos", todo)
        desk.call("POST", "/events", event)
        for name, kind in (
            ("events", "events"),
            ("guests", "guests"),
            ("todos", "todos"),
            ("series", "events"),
        ):
            if name == "series":
                desk.call("POST", "/events/import", timetable().encode())
            for word, delimiter, language in ("comma", ",", 1033), ("semicolon", ";", 1031):
                sheet = saved_again(
                    desk.call("GET", f"/{name}?format=csv&delimiter={word}").body, delimiter, language, folder
                )
                with Frontdesk(*OPTIONS) as other:
                    reply = other.call("POST", f"/{kind}/import", sheet)
                    assert reply.status == 200, (reply, sheet)
                    assert rows_of(other, f"/{name}") == rows_of(desk, f"/{name}"), (name, word, sheet)


run(the_examples_give_their_results, our_own_sheets_survive_libreoffice_in_german_and_english)
