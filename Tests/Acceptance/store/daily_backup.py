"""The backups that a server makes itself: each day into --backup-dir, and as a download."""

import shutil
import stat
import subprocess
import time
from contextlib import contextmanager

from support.disks import fill, small_disk
from support.harness import Frontdesk, run, wait_until
from support.stores import add_samples, assert_intact, create, everything, scratch_folder, store_of
from support.writers import Writers

OLDER = [f"frontdesk-2001-01-{day:02}.db" for day in range(1, 15)]


def status(desk, name):
    return wait_until(lambda: desk.call("GET", "/backup/status").json[name], name)


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def restart_with_backups(desk, folder, older=()):
    for name in older:
        (folder / name).write_text(name)
    desk.stop()
    desk.options = "--backup-dir", folder
    desk.start()


@contextmanager
def interfering(desk, fault):
    """Gives this fault to the call that names a finished copy."""
    command = ["strace", "-f", "-o", "/dev/null", "-e", "trace=link", "-e", f"inject=link:{fault}"]
    with subprocess.Popen([*command, "-p", str(desk.process.pid)], stderr=subprocess.PIPE) as tracer:
        assert b"attached" in tracer.stderr.readline()
        yield
        tracer.terminate()


def an_automatic_one_is_restored_and_replaces_the_oldest():
    with Frontdesk() as desk, scratch_folder() as folder:
        add_samples(desk)
        before = everything(desk)
        restart_with_backups(desk, folder, OLDER)
        status(desk, "lastMadeAt")
        *kept, newest = names(folder)
        assert kept == OLDER[1:]
        assert stat.S_IMODE((folder / newest).stat().st_mode) == 0o600
        create(desk, "/todos", {"title": "After the backup"})
        desk.kill()
        for path in desk.folder.glob("frontdesk.db*"):
            path.unlink()
        shutil.copy(folder / newest, store_of(desk))
        assert everything(desk.start()) == before


def a_store_that_is_still_empty_does_not_use_up_the_day():
    with Frontdesk("--backup-dir", "backups") as desk:
        add_samples(desk)
        desk.stop()
        status(desk.start(), "lastMadeAt")
        [backup] = (desk.folder / "backups").iterdir()
        with Frontdesk("--store", backup) as restored:
            assert list(restored.all("/todos"))


def a_full_disk_costs_no_older_one_and_is_reported():
    with Frontdesk() as desk, small_disk() as disk:
        add_samples(desk)
        fill(disk, leaving=100_000)
        restart_with_backups(desk, disk, OLDER)
        assert "too full" in status(desk, "lastError")
        assert names(disk) == ["ballast", *OLDER]
        create(desk, "/todos", {"title": "Still served"})


def a_kill_costs_no_older_one_and_the_next_start_tidies_up():
    with Frontdesk() as desk, scratch_folder() as folder:
        for name in OLDER:
            (folder / name).write_text(name)
        add_samples(desk)
        desk.stop()
        fatally = ["strace", "-f", "-o", "/dev/null", "-e", "trace=link", "-e", "inject=link:signal=KILL"]
        command = [*fatally, desk.binary, "--port", "0", "--backup-dir", folder]
        assert subprocess.run(command, cwd=desk.folder, capture_output=True, timeout=30).returncode == -9
        assert names(folder)[:14] == OLDER and ".partial" in names(folder)[14]
        desk.options = "--backup-dir", folder
        status(desk.start(), "lastMadeAt")
        assert len(names(folder)) == 14
        assert_intact(folder / names(folder)[-1])


def a_slow_download_delays_no_write_and_holds_all_that_came_before_it():
    with Frontdesk() as desk, scratch_folder() as folder:
        with Writers([desk], count=4) as writers:
            writers.wait_for(300)
            promised = writers.ledger["messages"].copy()
            with interfering(desk, "delay_enter=2s"):
                started = time.monotonic()
                (folder / "copy.db").write_bytes(desk.call("GET", "/backup").body)
                assert time.monotonic() - started > 2
            moments = [*writers.answered, time.monotonic()]
        pause = max(later - earlier for earlier, later in zip(moments, moments[1:], strict=False))
        assert pause < 1, f"writes stopped for {pause:.1f} s"
        assert not list(desk.folder.glob("*download*"))
        with Frontdesk("--store", folder / "copy.db") as restored:
            assert promised.keys() <= {message["id"] for message in restored.all("/messages")}


run(
    an_automatic_one_is_restored_and_replaces_the_oldest,
    a_store_that_is_still_empty_does_not_use_up_the_day,
    a_full_disk_costs_no_older_one_and_is_reported,
    a_kill_costs_no_older_one_and_the_next_start_tidies_up,
    a_slow_download_delays_no_write_and_holds_all_that_came_before_it,
)
