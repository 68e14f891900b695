"""A database that is published for logical replication, where only a table with a key can be changed."""

from support.every_write import assert_every_write_works
from support.harness import Frontdesk, run
from support.postgres import Postgres
from support.release import assert_upgrades, for_each_release
from support.stores import export, many_todos, succeed

PUBLISH = "CREATE PUBLICATION everything FOR ALL TABLES"
TABLES_WITH_NO_KEY = """
    SELECT relname FROM pg_class WHERE relkind = 'r' AND relnamespace = 'public'::regnamespace
    AND oid NOT IN (SELECT conrelid FROM pg_constraint WHERE contype = 'p')
"""


def every_table_has_a_primary_key():
    store = server.new_database()
    with Frontdesk("--store", store):
        assert not (tables := server.sql(TABLES_WITH_NO_KEY, store).split()), tables


def every_write_works_in_a_database_that_was_published_while_empty():
    store = server.new_database()
    server.sql(PUBLISH, store)
    succeed("import", "-", "--store", store, input=many_todos(3))
    assert export(store).count(b'"Milk"') == 3
    assert_every_write_works(store)


def a_published_store_is_migrated(release):
    store = server.new_database()
    release.restore_dump(store)
    server.sql(PUBLISH, store)
    assert_upgrades(store, release.export("postgres"))
    assert_every_write_works(store)
    assert not (tables := server.sql(TABLES_WITH_NO_KEY, store).split()), tables


with Postgres() as server:
    server.sql("ALTER SYSTEM SET wal_level = logical")
    server.stop()
    server.start()
    run(
        every_table_has_a_primary_key,
        every_write_works_in_a_database_that_was_published_while_empty,
        *for_each_release(a_published_store_is_migrated),
    )
