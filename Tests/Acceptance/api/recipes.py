"""Runs the manual's recipes for a cron job's token, for e-mail and for a scheduled message."""

import json
import os
import re
import shlex
import subprocess
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from support.harness import Frontdesk, run
from support.mail import Mailpit
from support.markdown_blocks import MANUAL, code_blocks

ADDRESS = "localhost:8080"
PROVIDER = "smtp.example.com:587"
OWNER = "the-owners-token"
# Its offset has a +, which a form reads as a space unless the recipe encodes it.
ZONE = ZoneInfo("Asia/Kolkata")


def recipe(page, heading):
    """The shell blocks under that heading."""
    section = page.read_text().split(f"\n## {heading}\n")[1].split("\n## ")[0]
    return [block for block in code_blocks(page, "sh") if block in section]


def follow(block, desk, **variables):
    """Returns what the block prints."""
    assert ADDRESS in block, f"this block does not call {ADDRESS}: {block}"
    result = subprocess.run(
        ["bash", "-euo", "pipefail", "-c", block.replace(ADDRESS, f"localhost:{desk.port}")],
        cwd=desk.folder,
        env=os.environ | variables,
        capture_output=True,
        text=True,
        timeout=40,
    )
    assert result.returncode == 0, f"{block}\n{result.stdout}{result.stderr}"
    return result.stdout


def a_cron_job_may_only_send():
    issue, job = recipe(MANUAL / "Tokens.md", "Let a cron job send messages")
    with Frontdesk("--token", OWNER) as desk:
        follow(issue, desk, OWNER=OWNER)
        message = json.loads(follow(job, desk))
        assert (message["text"], message["state"]) == ("Backup done", "sent"), message

        cron = {"Authorization": f"Bearer {(desk.folder / 'cron.token').read_text().strip()}"}
        assert [row["id"] for row in desk.call("GET", "/messages", headers=cron).json] == [message["id"]]
        for path in "/todos", "/events", "/tokens":
            assert desk.call("GET", path, headers=cron).status == 403, path


def one_line_shows_whether_mail_works():
    start, trial = recipe(MANUAL / "Delivery.md", "Send e-mail")
    name, url, options = re.fullmatch(r"export (\w+)='(.*)'\nfrontdesk (.*)\n", start).groups()
    assert url.endswith(f"@{PROVIDER}"), url
    with Mailpit("--smtp-auth-accept-any", "--smtp-auth-allow-insecure") as mailpit:
        variables = {name: url.replace(PROVIDER, f"127.0.0.1:{mailpit.port}")}
        with Frontdesk(*shlex.split(options), env=variables) as desk:
            assert follow(trial, desk).splitlines() == ['"sent"', "null"]
            (mail,) = mailpit.received()
            assert (mail["From"], mail["To"]) == ("Studio <desk@example.com>", "you@example.com"), mail
            assert mail.get_body().get_content().strip() == "Test", mail

            mailpit.close()
            state, error = follow(trial, desk).splitlines()
            assert state == '"failed"' and "refused the connection" in error, (state, error)


def tomorrow_morning():
    return datetime.combine(datetime.now(ZONE).date() + timedelta(days=1), time(8), ZONE)


def a_message_waits_for_tomorrow_morning():
    (schedule,) = recipe(MANUAL / "Delivery.md", "Schedule a message")
    with Frontdesk() as desk:
        # Midnight may pass in between.
        before, printed, after = tomorrow_morning(), follow(schedule, desk, TZ=ZONE.key), tomorrow_morning()
        message = json.loads(printed)
        assert (message["text"], message["state"]) == ("Doors open at nine", "sending"), message
        assert datetime.fromisoformat(message["nextAttemptAt"]) in (before, after), message

        desk.stop()
        desk.start()
        assert desk.call("GET", f"/messages/{message['id']}").json["state"] == "sending"
        assert desk.call("POST", f"/messages/{message['id']}/cancel").json["state"] == "draft"


if __name__ == "__main__":
    run(a_cron_job_may_only_send, one_line_shows_whether_mail_works, a_message_waits_for_tomorrow_morning)
