"""`backup` of a store that is being written to, and the way back from it."""

import shutil
import stat
import subprocess
import time

from support.harness import BINARY, Frontdesk, run
from support.stores import (
    add_samples,
    assert_intact,
    create,
    everything,
    export,
    refuse,
    scratch_folder,
    store_of,
    succeed,
)
from support.writers import Writers


def a_backup_under_load_holds_all_that_was_acknowledged_before_it():
    with Frontdesk() as desk, scratch_folder() as folder:
        with Writers([desk]) as writers:
            writers.wait_for(1000)
            promised = writers.ledger["messages"].copy()
            succeed("backup", folder / "copy.db", "--store", store_of(desk))
            writers.wait_for(100)
        assert not writers.repeated, "the backup disturbed a write"
        writers.audit(desk)
        assert [path.name for path in folder.iterdir()] == ["copy.db"]
        assert stat.S_IMODE((folder / "copy.db").stat().st_mode) == 0o600
        assert_intact(folder / "copy.db")
        with Frontdesk("--store", folder / "copy.db") as restored:
            assert promised.keys() <= {message["id"] for message in restored.all("/messages")}
            for event in restored.all("/events"):
                booked = list(restored.all(f"/events/{event['id']}/participants"))
                assert len(booked) == event["participantCount"]


def writes_go_on_while_a_backup_is_slow():
    with Frontdesk() as desk, Writers([desk], count=4) as writers:
        writers.wait_for(100)
        slowly = "strace -f -o /dev/null -e trace=pwrite64 -e inject=pwrite64:delay_enter=1s:when=1"
        subprocess.run([*slowly.split(), BINARY, "backup", "copy.db"], cwd=desk.folder, check=True)
        moments = [*writers.answered, time.monotonic()]
        pause = max(later - earlier for earlier, later in zip(moments, moments[1:], strict=False))
        assert pause < 1, f"writes stopped for {pause:.1f} s"


def a_killed_backup_leaves_no_file_of_its_name():
    with Frontdesk() as desk:
        add_samples(desk)
        fatally = "strace -f -o /dev/null -e trace=pwrite64 -e inject=pwrite64:signal=KILL:when=5"
        done = subprocess.run([*fatally.split(), BINARY, "backup", "copy.db"], cwd=desk.folder)
        assert done.returncode == -9
        assert not (desk.folder / "copy.db").exists()
        succeed("backup", "copy.db", cwd=desk.folder)
        assert export(desk.folder / "copy.db") == export(store_of(desk))


def restoring_as_the_manual_says_brings_back_the_moment_of_the_backup():
    with Frontdesk() as desk:
        add_samples(desk)
        before = everything(desk)
        succeed("backup", "copy.db", cwd=desk.folder)
        create(desk, "/todos", {"title": "After the backup"})
        desk.kill()
        (desk.folder / "old").mkdir()
        for path in desk.folder.glob("frontdesk.db*"):
            shutil.move(path, desk.folder / "old")
        shutil.copy(desk.folder / "copy.db", store_of(desk))
        assert everything(desk.start()) == before


def a_backup_after_a_crash_includes_the_log():
    with Frontdesk() as desk:
        add_samples(desk)
        before = export(store_of(desk))
        desk.kill()
        succeed("backup", "copy.db", cwd=desk.folder)
        assert export(desk.folder / "copy.db") == before


def a_backup_overwrites_nothing():
    with Frontdesk() as desk:
        for name, content in ("notes.txt", b"Keep me"), ("empty", b""):
            (desk.folder / name).write_bytes(content)
            refuse("backup", name, cwd=desk.folder, saying=[name, "exists"])
            assert (desk.folder / name).read_bytes() == content
        refuse("backup", "frontdesk.db", cwd=desk.folder, saying=["exists"])
        refuse("backup", "nowhere/copy.db", cwd=desk.folder, saying=["nowhere"])


def backup_and_export_never_create_a_store():
    with scratch_folder() as folder:
        for arguments in ["backup", "copy.db"], ["export"]:
            assert refuse(*arguments, cwd=folder, saying=["frontdesk.db"]).stdout == b""
        assert list(folder.iterdir()) == []


run(
    a_backup_under_load_holds_all_that_was_acknowledged_before_it,
    writes_go_on_while_a_backup_is_slow,
    a_killed_backup_leaves_no_file_of_its_name,
    restoring_as_the_manual_says_brings_back_the_moment_of_the_backup,
    a_backup_after_a_crash_includes_the_log,
    a_backup_overwrites_nothing,
    backup_and_export_never_create_a_store,
)
