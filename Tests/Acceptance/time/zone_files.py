"""The real binary with the system's zone files, with changed ones and with none."""

import json
import shlex
import shutil
import subprocess
from pathlib import Path

from support.harness import Frontdesk, run, wait_until
from support.markdown_blocks import MANUAL, code_blocks
from support.stores import command, create, scratch_folder

SYSTEM = Path("/usr/share/zoneinfo")
YOGA = {"startDate": "2041-07-02 18:00", "capacity": 12, "repeat": "weekly", "timeZone": "Europe/Berlin"}


def the_manual_gives_six_on_both_sides_of_a_clock_change():
    start, timetable, reminder = code_blocks(MANUAL / "LocalTime.md", "sh")
    with Frontdesk(*shlex.split(start)[1:], env={"TZ": "Asia/Tokyo"}) as desk:
        script = (timetable + reminder).replace("localhost:8080", f"localhost:{desk.port}")
        printed = subprocess.check_output(
            ["bash", "-ec", 'curl() { command curl -sf "$@"; echo; }\n' + script]
        )
    _, events, todo = map(json.loads, printed.splitlines())
    starts = [event["localStartDate"] for event in events]
    assert starts == ["2041-03-28T18:00:00+01:00", "2041-04-02T18:00:00+02:00"], starts
    assert todo["localDueDate"] == "2041-04-01T00:00:00+02:00", todo


def with_no_files_only_utc_works():
    with scratch_folder() as empty, Frontdesk("--time-zone", "UTC", env={"TZDIR": str(empty)}) as desk:
        assert create(desk, "/series", YOGA | {"timeZone": None})["startDate"] == "2041-07-02T18:00:00Z"
        assert "Install tzdata" in desk.call("POST", "/series", YOGA).json["detail"]
        refused = command("--time-zone", "Europe/Berlin", "--store", "memory", env={"TZDIR": str(empty)})
        assert refused.returncode == 2 and "Install tzdata" in refused.stderr, refused
    assert "Did you mean Europe/Berlin?" in command("--time-zone", "Berlin", "--store", "memory").stderr


def a_start_follows_new_rules_and_outlives_a_missing_zone():
    with scratch_folder() as zones, Frontdesk() as desk:
        create(desk, "/series", YOGA)
        first = desk.call("GET", "/events/next-available").json
        desk.stop()
        desk.env = {"TZDIR": str(zones)}
        desk.start()
        wait_until(lambda: "install tzdata" in desk.log, "the warning")
        assert desk.call("GET", "/events/next-available").json == first | {"localStartDate": None}
        create(desk, "/events/next-available/participants", {"name": "Ada"})
        desk.stop()

        (zones / "Europe").mkdir()
        shutil.copy(SYSTEM / "Africa/Lagos", zones / "Europe/Berlin")
        desk.start()
        path = f"/events/{first['id']}"
        wait_until(
            lambda: desk.call("GET", path).json["startDate"] == "2041-07-02T17:00:00Z", "the new rules"
        )
        assert desk.call("GET", path).json["participantCount"] == 1


run(
    the_manual_gives_six_on_both_sides_of_a_clock_change,
    with_no_files_only_utc_works,
    a_start_follows_new_rules_and_outlives_a_missing_zone,
)
