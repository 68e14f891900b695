"""`export` and `backup` of the release's store, which they must read without migrating it."""

from support.harness import Frontdesk, run
from support.postgres import Postgres
from support.release import assert_shows, released_binary
from support.stores import create, everything, export, sampled_desk, scratch_folder, store_of, succeed

RELEASE = released_binary()


def released_export(store):
    """Fails on a store that has been migrated."""
    return succeed("export", "--store", store, binary=RELEASE)


def assert_export_is_whole(store, shown, options):
    before = released_export(store)
    with scratch_folder() as folder:
        succeed("import", "-", "--store", folder / "imported.db", input=export(store))
        with Frontdesk("--store", folder / "imported.db", *options) as desk:
            assert_shows(desk, shown)
    assert released_export(store) == before


def assert_backup_is_whole(store, shown, options):
    before = released_export(store)
    with scratch_folder() as folder:
        succeed("backup", folder / "copy.db", "--store", store)
        # The backup is the way back to the release.
        assert released_export(folder / "copy.db") == before
        with Frontdesk("--store", folder / "copy.db", *options) as desk:
            assert_shows(desk, shown)
    assert released_export(store) == before


def a_file_at_rest_is_copied_and_left_as_it_was():
    with sampled_desk(RELEASE) as old:
        store, shown = store_of(old), everything(old)
        old.stop()
        before = store.read_bytes()
        assert_export_is_whole(store, shown, old.options)
        assert_backup_is_whole(store, shown, old.options)
        assert store.read_bytes() == before


def a_file_is_copied_while_the_release_serves_it():
    with sampled_desk(RELEASE) as old:
        store, shown = store_of(old), everything(old)
        assert_export_is_whole(store, shown, old.options)
        assert_backup_is_whole(store, shown, old.options)
        create(old, "/todos", {"title": "Still served"})


def postgresql_is_exported_while_the_release_serves_it():
    with Postgres() as server, sampled_desk(RELEASE) as samples:
        store = server.new_database()
        succeed("import", "-", "--store", store, input=released_export(store_of(samples)), binary=RELEASE)
        with Frontdesk("--store", store, *samples.options, binary=RELEASE) as old:
            assert_export_is_whole(store, everything(old), samples.options)
            create(old, "/todos", {"title": "Still served"})


run(
    a_file_at_rest_is_copied_and_left_as_it_was,
    a_file_is_copied_while_the_release_serves_it,
    postgresql_is_exported_while_the_release_serves_it,
)
