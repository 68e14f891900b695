"""Runs the README's curl lines, restarts the service, and finds everything still there."""

import os
import subprocess

from support.harness import ROOT, Frontdesk, run
from support.markdown_blocks import code_blocks

ADDRESS = "localhost:8080"


def curl_lines():
    lines = "".join(code_blocks(ROOT / "README.md", "sh")).splitlines()
    return [line for line in lines if line.startswith("curl ")]


def follow(line, desk):
    assert ADDRESS in line, f"this line does not call {ADDRESS}: {line}"
    result = subprocess.run(
        ["bash", "-o", "pipefail", "-c", line.replace(ADDRESS, f"localhost:{desk.port}")],
        env=os.environ | {"CURL_HOME": str(desk.folder)},
        capture_output=True,
        text=True,
        timeout=30,
    )
    assert result.returncode == 0, f"{line}\n{result.stdout}{result.stderr}"


def contents(desk):
    lists = {name: list(desk.all(f"/{name}")) for name in ("messages", "todos", "events")}
    bookings = [row for event in lists["events"] for row in desk.all(f"/events/{event['id']}/participants")]
    return lists | {"participants": bookings}


def the_tour_works_and_survives_a_restart():
    with Frontdesk() as desk:
        # Makes curl fail on an error status, while the lines stay as the README has them.
        (desk.folder / ".curlrc").write_text("fail-with-body\n")
        for line in curl_lines():
            follow(line, desk)
        before = contents(desk)
        assert all(before.values()), f"the tour should leave one of each: {before}"
        assert any(message["state"] == "sent" for message in before["messages"])
        booked, following = before["events"][:2]
        assert booked["unavailableReason"] == "full", booked
        assert desk.call("GET", "/events/next-available").json == following

        desk.stop()
        desk.start()
        assert contents(desk) == before


if __name__ == "__main__":
    run(the_tour_works_and_survives_a_restart)
