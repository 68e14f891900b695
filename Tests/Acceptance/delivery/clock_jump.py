"""The system's clock jumps a year ahead and comes back. Needs Debian's `libfaketime`."""

from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path

from support.harness import Frontdesk, run, wait_until
from support.outbox import first_outcome, wait_for
from support.receiver import Receiver, in_turn, reply
from support.stores import create, scratch_folder, sql

[LIBRARY] = Path("/usr/lib").glob("*/faketime/libfaketimeMT.so.1")


@contextmanager
def desk_with_a_clock(*options):
    """Yields a server, and a function that sets how many days its wall clock is ahead."""

    def set_ahead(days):
        # The file is read at each look at the clock, so it must never be half written.
        (folder / "next").write_text(f"+{days}d")
        (folder / "next").replace(folder / "offset")

    with scratch_folder() as folder:
        set_ahead(0)
        variables = {
            "LD_PRELOAD": str(LIBRARY),
            "FAKETIME_TIMESTAMP_FILE": str(folder / "offset"),
            "FAKETIME_NO_CACHE": "1",
            "FAKETIME_DONT_FAKE_MONOTONIC": "1",
        }
        with Frontdesk(*options, env=variables) as desk:
            try:
                yield desk, set_ahead
            finally:
                for name in "faketime_shm", "sem.faketime_sem":
                    Path(f"/dev/shm/{name}_{desk.process.pid}").unlink(missing_ok=True)


def assert_made_in_the_jump(resource):
    assert datetime.fromisoformat(resource["createdAt"]) > datetime.now(UTC) + timedelta(days=364), resource


def a_retry_that_was_scheduled_in_the_jump_is_not_parked():
    with (
        Receiver(in_turn(reply(503), reply(204))) as receiver,
        desk_with_a_clock("--webhook-url", receiver.url, "--retry-schedule", "2s") as pair,
    ):
        desk, set_ahead = pair
        set_ahead(365)
        message = first_outcome(desk)
        set_ahead(0)
        assert_made_in_the_jump(message)
        receiver.wait_for(2, timeout=15)
        sent = wait_for(desk, f"/messages/{message['id']}", state="sent")
        assert sent["updatedAt"] >= sent["createdAt"], sent


def a_todo_from_the_jump_is_not_updated_before_it_was_created():
    with desk_with_a_clock() as (desk, set_ahead):
        set_ahead(365)
        todo = create(desk, "/todos", {"title": "Milk"})
        set_ahead(0)
        assert_made_in_the_jump(todo)
        patched = desk.call("PATCH", f"/todos/{todo['id']}", {"completed": True}).json
        assert patched["updatedAt"] >= patched["createdAt"], patched


def retention_does_not_follow_the_jump():
    with desk_with_a_clock("--keep-guests", "90d") as (desk, set_ahead):
        start = (datetime.now(UTC) + timedelta(days=7)).isoformat()
        fields = {"startDate": start, "capacity": 1, "participants": [{"name": "Ada"}]}
        create(desk, "/events", fields)
        key = {"Idempotency-Key": "milk"}
        assert desk.call("POST", "/todos", {"title": "Milk"}, key).status == 201
        set_ahead(365)
        # A new job wakes the scheduler, and the key's going shows that the sweep has run.
        create(desk, "/todos", {"title": "Tea", "dueDate": "2099-01-01", "remindBefore": ["1d"]})
        wait_until(lambda: not sql(desk.folder / "frontdesk.db", "SELECT 1 FROM receipts"), "the sweep")
        assert [party["name"] for party in desk.all("/participants")] == ["Ada"]


run(
    retention_does_not_follow_the_jump,
    a_retry_that_was_scheduled_in_the_jump_is_not_parked,
    a_todo_from_the_jump_is_not_updated_before_it_was_created,
)
