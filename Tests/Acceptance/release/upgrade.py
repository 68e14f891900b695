"""A file store that a release left at a `kill -9`, with its latest writes still in the log."""

import shutil
from pathlib import Path

from support.harness import Frontdesk, run
from support.release import LAST, assert_upgrades, for_each_release, write_in_the_log
from support.stores import assert_intact, scratch_folder, sql, store_of


def the_files_that_the_last_release_left_at_a_kill_open_whole():
    with scratch_folder() as folder:
        shutil.copytree(LAST.folder / "sqlite/killed", folder, dirs_exist_ok=True)
        assert b"Held under a lease" not in (folder / "store.db").read_bytes()
        assert_upgrades(folder / "store.db", LAST.export("sqlite"))
        assert_intact(folder / "store.db")


def a_write_that_only_the_log_holds_is_migrated(release):
    with release.file_store() as store, scratch_folder() as folder:
        with write_in_the_log(store, release.export("sqlite")) as released:
            for name in store, Path(f"{store}-wal"):
                shutil.copy(name, folder)
        assert_upgrades(folder / store.name, released)
        assert_intact(folder / store.name)


def the_store_then_has_the_version_by_which_the_release_refuses_it(release):
    with Frontdesk() as new, release.file_store() as store:
        assert_upgrades(store, release.export("sqlite"))
        for query in "PRAGMA user_version", "SELECT schema_version FROM counters":
            assert sql(store, query) == sql(store_of(new), query)


run(
    the_files_that_the_last_release_left_at_a_kill_open_whole,
    *for_each_release(
        a_write_that_only_the_log_holds_is_migrated,
        the_store_then_has_the_version_by_which_the_release_refuses_it,
    ),
)
