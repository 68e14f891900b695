"""`export` and `backup` of a release's store, which they must read without migrating it."""

import contextlib
import re
import sqlite3
import subprocess

from support.harness import run
from support.postgres import Postgres, program
from support.release import assert_holds, assert_upgrades, for_each_release, write_in_the_log
from support.stores import export, scratch_folder, succeed


def contents_of_file(store):
    """Its schema and its rows. Those of a virtual table are in ordinary ones."""
    with contextlib.closing(sqlite3.connect(f"file:{store}?mode=ro", uri=True)) as database:
        schema = database.execute("SELECT name, sql FROM sqlite_master ORDER BY name").fetchall()
        tables = [name for name, sql in schema if (sql or "").startswith("CREATE TABLE")]
        rows = {table: database.execute(f"SELECT * FROM {table}").fetchall() for table in tables}
        return database.execute("PRAGMA user_version").fetchone(), schema, rows


def contents_of_database(url):
    # These lines hold a key that is new in each dump.
    return re.sub(rb"(?m)^\\(un)?restrict .*$", b"", subprocess.check_output([program("pg_dump"), url]))


def assert_export_is_whole(store, released):
    with scratch_folder() as folder:
        succeed("import", "-", "--store", folder / "imported.db", input=export(store))
        assert_holds(export(folder / "imported.db"), released)


def assert_backup_is_whole(store, released):
    with scratch_folder() as folder:
        succeed("backup", folder / "copy.db", "--store", store)
        # The backup is the way back to the release.
        assert contents_of_file(folder / "copy.db") == contents_of_file(store)
        assert_upgrades(folder / "copy.db", released)


def a_file_at_rest_is_copied_and_left_as_it_was(release):
    with release.file_store() as store:
        before = store.read_bytes()
        assert_export_is_whole(store, release.export("sqlite"))
        assert_backup_is_whole(store, release.export("sqlite"))
        assert store.read_bytes() == before


def a_file_that_is_in_use_is_copied_with_its_log(release):
    with release.file_store() as store, write_in_the_log(store, release.export("sqlite")) as released:
        before = contents_of_file(store)
        assert_export_is_whole(store, released)
        assert_backup_is_whole(store, released)
        assert contents_of_file(store) == before


def postgresql_is_exported_and_left_as_it_was(release):
    store = server.new_database()
    release.restore_dump(store)
    before = contents_of_database(store)
    assert_export_is_whole(store, release.export("postgres"))
    assert contents_of_database(store) == before


with Postgres() as server:
    run(
        *for_each_release(
            a_file_at_rest_is_copied_and_left_as_it_was,
            a_file_that_is_in_use_is_copied_with_its_log,
            postgresql_is_exported_and_left_as_it_was,
        )
    )
