"""A role that may read and write the rows of a current schema, and nothing more."""

from support.every_write import assert_every_write_works
from support.harness import Frontdesk, run
from support.postgres import Postgres
from support.stores import export, sampled_desk, store_of, succeed

GRANTS = """
    REVOKE ALL ON DATABASE {database} FROM PUBLIC;
    REVOKE ALL ON SCHEMA public FROM PUBLIC;
    GRANT CONNECT ON DATABASE {database} TO clerk;
    GRANT USAGE ON SCHEMA public TO clerk;
    GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA public TO clerk
"""


def clerks_store():
    """The role's URL for a database whose owner has made the tables."""
    owners = server.new_database()
    with Frontdesk("--store", owners) as desk:
        desk.stop()
    server.sql(GRANTS.format(database=owners.rpartition("/")[2]), owners)
    return owners.replace("//postgres:", "//clerk:")


def it_starts_and_makes_every_write():
    assert_every_write_works(clerks_store())


def it_imports_and_exports():
    with sampled_desk() as desk:
        exported = export(store_of(desk))
    store = clerks_store()
    succeed("import", "-", "--store", store, input=exported)
    assert export(store) == exported


with Postgres() as server:
    server.sql(f"CREATE ROLE clerk LOGIN PASSWORD '{server.password}'")
    run(it_starts_and_makes_every_write, it_imports_and_exports)
