"""A replica of the release that is still running when a newer one migrates their database."""

import re
import subprocess

from support.every_write import possible_writes
from support.harness import Frontdesk, run, wait_until
from support.postgres import Postgres, program
from support.receiver import Receiver, reply
from support.release import released_binary
from support.stores import refuse
from support.writers import Writers

RELEASE = released_binary()


def rows_of(store):
    dump = subprocess.check_output([program("pg_dump"), "--data-only", store])
    # These lines hold a key that is new in each dump.
    return re.sub(rb"(?m)^\\(un)?restrict .*$", b"", dump)


def every_write_gets_503_and_stores_nothing():
    store = server.new_database()
    with Receiver(reply(503)) as receiver:
        options = "--store", store, "--webhook-url", receiver.url, "--retry-schedule", "1h"
        with Frontdesk(*options, binary=RELEASE) as old:
            writes = possible_writes(old)
            with Frontdesk(*options) as new:
                new.stop()
            before = rows_of(store)
            answers = [(method, path, old.call(method, path, *rest).status) for method, path, *rest in writes]
            assert all(status == 503 for *_, status in answers), answers
            assert rows_of(store) == before


def race_the_migration(seed):
    """The old replica's receiver takes nothing, so only the new replica can deliver."""
    store = server.new_database()
    options = "--store", store, "--webhook-timeout", "2s", "--retry-schedule", ",".join(["1s"] * 100)
    with (
        Receiver(reply(503)) as refusing,
        Receiver() as taking,
        Frontdesk(*options, "--webhook-url", refusing.url, binary=RELEASE) as old,
        Writers([old], count=8, seed=seed) as writers,
    ):
        writers.wait_for(200)
        with Frontdesk(*options, "--webhook-url", taking.url) as new:
            writers.desks.append(new)
            writers.wait_for(200)
            writers.stop()
            writers.audit(new)
            wait_until(lambda: not new.call("GET", "/messages?state=sending").json, "the queue to empty", 60)
            assert {call.json["data"]["id"] for call in taking.calls} == writers.ledger["messages"].keys()
            assert {message["state"] for message in new.all("/messages")} == {"sent"}
            assert old.call("POST", "/todos", {"title": "Late"}).status == 503


def writes_that_race_the_migration_are_kept_and_delivered():
    for seed in range(3):
        race_the_migration(seed)


def the_release_does_not_start_on_the_migrated_database():
    store = server.new_database()
    for desk in Frontdesk("--store", store, binary=RELEASE), Frontdesk("--store", store):
        with desk:
            desk.stop()
    refuse("--port", 0, "--store", store, binary=RELEASE, saying=["newer"])


with Postgres() as server:
    run(
        every_write_gets_503_and_stores_nothing,
        writes_that_race_the_migration_are_kept_and_delivered,
        the_release_does_not_start_on_the_migrated_database,
    )
