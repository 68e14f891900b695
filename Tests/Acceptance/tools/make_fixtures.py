#!/usr/bin/env python3
"""Makes a release's fixtures with $BINARY, which must be that release, built with PostgreSQL.

Usage: make_fixtures.py Tests/ReleaseTests/Fixtures/VERSION

The folder must be new, since the fixtures of a release never change.
"""

import json
import shutil
import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from fixtures import replies
from fixtures.scenario import Scenario, answer_by_text
from support.harness import Frontdesk
from support.postgres import Postgres, program
from support.receiver import Receiver
from support.stores import assert_intact, export, scratch_folder, sql, succeed


def record(store, folder):
    """Runs the scenario, and kills the server while it holds a lease."""
    folder.mkdir()
    options = "--store", store, "--retry-schedule", "1h", "--webhook-timeout", "1m"
    with Receiver(answer_by_text) as receiver, Frontdesk(*options, "--webhook-url", receiver.url) as desk:
        scenario = Scenario(desk, receiver)
        scenario.add_longest()
        early = replies.stream_position(desk)
        scenario.add_todos()
        scenario.add_events()
        scenario.add_messages()
        now = datetime.now(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")
        exported = export(store)
        recorded = {
            "now": now,
            "repeats": replies.repeats(scenario),
            "deliveries": replies.deliveries(scenario),
            "reads": replies.reads(scenario),
            "stream": replies.stream(desk, early),
        }
    assert export(store) == exported, "the store changed while the replies were recorded"
    (folder / "export.jsonl").write_bytes(exported)
    (folder / "replies.json").write_text(json.dumps(recorded, separators=(",", ":")) + "\n")


def record_sqlite(folder):
    with scratch_folder() as scratch:
        store = scratch / "store.db"
        record(store, folder)
        assert sql(store, "PRAGMA wal_checkpoint(TRUNCATE)") == [(0, 0, 0)]
        assert_intact(store)
        shutil.copyfile(store, folder / "store.db")


def record_postgres(folder):
    with Postgres() as server:
        store = server.new_database()
        record(store, folder)
        options = "--inserts", "--no-owner", "--no-privileges", "--file", folder / "dump.sql"
        subprocess.run([program("pg_dump"), *options, store], check=True)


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
