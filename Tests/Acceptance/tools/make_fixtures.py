#!/usr/bin/env python3
"""Makes a release's fixtures with $BINARY, which must be that release, built with PostgreSQL.

Usage: make_fixtures.py Tests/ReleaseTests/Fixtures/VERSION

The folder must be new, since the fixtures of a release never change. Add the libraries' API to it with
`api_breaks.sh --print > FOLDER/api.txt`.
"""

import json
import shutil
import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from fixtures import replies
from fixtures.scenario import OWNER_TOKEN, PUBLIC_URL, Desk, Scenario, answer_by_text
from support.harness import Frontdesk
from support.mail import SENDER, Scripted
from support.postgres import Postgres, program
from support.receiver import Receiver
from support.stores import assert_intact, export, scratch_folder, sql, succeed


def record(store, folder, keep):
    """Runs the scenario, and kills the server while it holds a lease and a broadcast is half done.

    `keep` saves the store as that has left it. The replies come from a second start, with no notices and no
    attempt that ends, so that nothing changes under them.
    """
    folder.mkdir()
    with Receiver(answer_by_text) as receiver, Scripted() as mail:
        options = [
            *("--store", store, "--token", OWNER_TOKEN, "--time-zone", "Europe/Berlin"),
            *("--public-booking", "--public-url", PUBLIC_URL),
            *("--webhook-url", receiver.url, "--retry-schedule", "1h", "--webhook-timeout", "1m"),
            *("--channel", f"mail=smtp://127.0.0.1:{mail.port}", "--mail-from", SENDER),
        ]
        with Desk(*options, "--notices", "mail") as desk:
            scenario = Scenario(desk, receiver, mail)
            scenario.add_tokens()
            scenario.add_todos()
            scenario.add_repeating_todos()
            scenario.add_events()
            crowd = scenario.add_crowd()
            early = replies.stream_position(desk)
            scenario.add_series()
            scenario.add_guests()
            scenario.add_reminders()
            scenario.add_messages()
            scenario.add_mail()
            # A stop empties the write-ahead log, so that the crash leaves a short one.
            desk.stop()
            desk.start()
            scenario.hold_a_lease()
            scenario.cancel_and_crash(crowd)
            keep()
            exported = export(store)
            assert b'"type":"broadcast"' in exported, "the broadcast has ended"

            mail.faults["greeting"] = "stall"
            desk.options = options
            desk.start()
            recorded = {
                "now": datetime.now(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z"),
                "repeats": replies.repeats(scenario),
                "deliveries": replies.deliveries(scenario),
                "reminders": scenario.reminders,
                "broadcast": scenario.broadcast,
                "reads": replies.reads(scenario),
                "bookings": replies.bookings(scenario),
                "stream": replies.stream(desk, early),
            }
            assert resources_in(export(store)) == resources_in(exported), (
                "the store changed under the replies"
            )
            recorded |= {"tokens": replies.tokens(scenario), "feed": replies.feed(scenario)}
    (folder / "export.jsonl").write_bytes(exported)
    (folder / "replies.json").write_text(json.dumps(recorded, separators=(",", ":")) + "\n")


def resources_in(exported):
    return [
        line for line in exported.splitlines() if json.loads(line).get("type") not in ("broadcast", "end")
    ]


def record_sqlite(folder):
    """`killed` has the files as the crash left them, and `store.db` the same data in one file."""

    def keep():
        (folder / "killed").mkdir()
        for name in "store.db", "store.db-wal":
            shutil.copyfile(scratch / name, folder / "killed" / name)
        assert sql(store, "PRAGMA wal_checkpoint(TRUNCATE)") == [(0, 0, 0)]
        assert_intact(store)
        shutil.copyfile(store, folder / "store.db")

    with scratch_folder() as scratch:
        store = scratch / "store.db"
        record(store, folder, keep)


def record_postgres(folder):
    with Postgres() as server:
        store = server.new_database()
        options = "--inserts", "--no-owner", "--no-privileges", "--file", folder / "dump.sql"
        record(store, folder, keep=lambda: subprocess.run([program("pg_dump"), *options, store], check=True))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    fixtures = Path(sys.argv[1])
    fixtures.mkdir(parents=True)
    (fixtures / "help.txt").write_bytes(succeed("--help"))
    with Frontdesk("--store", "memory") as desk:
        (fixtures / "openapi.yaml").write_bytes(desk.call("GET", "/openapi.yaml").body)
    record_sqlite(fixtures / "sqlite")
    record_postgres(fixtures / "postgres")
