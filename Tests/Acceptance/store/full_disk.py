"""Fills a small tmpfs under a server and under the commands that write."""

import subprocess
from concurrent.futures import ThreadPoolExecutor

from support.disks import fill, small_disk
from support.harness import BINARY, Frontdesk, run
from support.stores import assert_intact, create, export, refuse, store_of, succeed


def post_todos(desk, count):
    """Returns the replies by title. Sixteen are sent at once, so that they share commits."""

    def post(title):
        body = {"title": title, "description": "x" * 10_000}
        return title, desk.call("POST", "/todos", body, {"Idempotency-Key": title})

    with ThreadPoolExecutor(16) as pool:
        return dict(pool.map(post, map(str, range(count))))


def titles(desk):
    return sorted(todo["title"] for todo in desk.all("/todos"))


def assert_only_acknowledged_writes_are_kept(desk):
    replies = post_todos(desk, 300)
    outcomes = {(reply.status, reply.json.get("code")) for reply in replies.values()}
    assert outcomes == {(201, None), (507, "storage_full")}, outcomes
    kept = sorted(title for title, reply in replies.items() if reply.status == 201)
    assert titles(desk) == kept
    assert desk.call("GET", "/health").status == 200
    return kept


def a_full_disk_refuses_writes_until_there_is_room():
    with small_disk() as disk, Frontdesk("--store", disk / "desk.db") as desk:
        ballast = fill(disk, leaving=1 << 20)
        assert_only_acknowledged_writes_are_kept(desk)
        assert "full" in desk.log
        ballast.unlink()
        replies = post_todos(desk, 300)
        assert {reply.status for reply in replies.values()} == {201}
        assert titles(desk) == sorted(replies)
        desk.stop()
        assert_intact(disk / "desk.db")


def a_crash_on_a_full_disk_loses_nothing_and_revives_nothing():
    with small_disk() as disk, Frontdesk("--store", disk / "desk.db") as desk:
        fill(disk, leaving=1 << 20)
        kept = assert_only_acknowledged_writes_are_kept(desk)
        desk.kill()
        assert titles(desk.start()) == kept


def a_file_size_limit_counts_as_a_full_disk():
    with Frontdesk(prefix=["prlimit", f"--fsize={1 << 20}"]) as desk:
        assert_only_acknowledged_writes_are_kept(desk)


def a_refused_write_does_not_disturb_its_neighbours():
    with Frontdesk() as desk, ThreadPoolExecutor(16) as pool:
        event = create(desk, "/events", {"startDate": "2999-01-01T09:00:00Z", "capacity": 0})
        requests = [("/todos", {"title": "Milk"}), (f"/events/{event['id']}/participants", {"name": "Ada"})]
        statuses = list(pool.map(lambda request: desk.call("POST", *request).status, requests * 150))
        assert statuses == [201, 409] * 150
        assert titles(desk) == ["Milk"] * 150


def commands_that_run_out_of_room_fail_and_leave_nothing():
    with small_disk() as disk, Frontdesk() as desk:
        post_todos(desk, 300)
        data = export(store_of(desk))
        ballast = fill(disk, leaving=1 << 20)

        refuse("backup", disk / "copy.db", "--store", store_of(desk), saying=["full"])
        assert list(disk.iterdir()) == [ballast]

        refuse("import", "-", "--store", disk / "desk.db", input=data, saying=["full"])
        with open(disk / "export.jsonl", "wb") as file:
            done = subprocess.run([BINARY, "export"], cwd=desk.folder, stdout=file, stderr=subprocess.PIPE)
        assert done.returncode == 1 and b"space" in done.stderr, done

        ballast.unlink()
        with Frontdesk("--store", disk / "desk.db") as target:
            assert titles(target) == []
        succeed("import", "-", "--store", disk / "desk.db", input=data)
        assert export(disk / "desk.db") == data


run(
    a_full_disk_refuses_writes_until_there_is_room,
    a_crash_on_a_full_disk_loses_nothing_and_revives_nothing,
    a_file_size_limit_counts_as_a_full_disk,
    a_refused_write_does_not_disturb_its_neighbours,
    commands_that_run_out_of_room_fail_and_leave_nothing,
)
