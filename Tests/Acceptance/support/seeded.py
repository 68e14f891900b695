"""Big stores of either kind. SQL fills the tables of the first release, and $BINARY migrates them."""

import contextlib
import os
import sqlite3

from support.harness import Frontdesk
from support.postgres import Postgres
from support.release import EMPTY_FIRST_STORE, FIRST, make_empty_first_store
from support.rows import stored_id
from support.stores import scratch_folder, sql


class SeededStore:
    def __init__(self, location):
        self.location = location

    def serve(self, *options, **settings):
        return Frontdesk("--store", self.location, "--log-level", "warn", *options, **settings)

    def insert(self, table, count, columns):
        """Each column is an expression in the row's number `n`, and may call `seeded_id(kind, n)`."""
        values = ", ".join(map(str, columns.values()))
        self.fill(table, count, f"INSERT INTO {table} ({', '.join(columns)}) SELECT {values} FROM numbers")

    def holds_participants_of(self, event_id):
        """Looks past the API, which hides those that are being written or removed."""
        where = f"event_id = {self.id_literal.format(event_id.replace('-', ''))}"
        return bool(self.sql(f"SELECT 1 FROM participants WHERE {where} ORDER BY id LIMIT 1"))


class FileStore(SeededStore):
    name, id_literal = "file", "x'{}'"

    @classmethod
    @contextlib.contextmanager
    def create(cls):
        with scratch_folder() as folder:
            make_empty_first_store(folder / "frontdesk.db")
            yield cls(folder / "frontdesk.db")

    def sql(self, statement):
        return next((str(row[0]) for row in sql(self.location, statement)), "")

    def fill(self, _, count, statement):
        numbers = f"numbers(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers LIMIT {count})"
        with contextlib.closing(sqlite3.connect(self.location)) as database:
            database.create_function("seeded_id", 2, stored_id, deterministic=True)
            database.executescript(f"PRAGMA cache_size = -500000; WITH RECURSIVE {numbers} {statement}")


class PostgresStore(SeededStore):
    name, id_literal = "postgres", "'{}'"
    SEEDED_ID = """
        CREATE OR REPLACE FUNCTION seeded_id(kind integer, n bigint) RETURNS uuid LANGUAGE sql IMMUTABLE
        RETURN ('01' || lpad(to_hex(n), 6, '0') || '000' || kind::text || '70008000000000000000')::uuid"""

    def __init__(self, server):
        self.sql = server.sql
        super().__init__(server.url())

    @classmethod
    @contextlib.contextmanager
    def create(cls):
        with Postgres() as server:
            FIRST.restore_dump(server.url())
            server.sql(EMPTY_FIRST_STORE)
            yield cls(server)

    def fill(self, table, count, statement):
        numbers = f"numbers(n) AS (SELECT generate_series(0::bigint, {count - 1}))"
        self.sql(f"{self.SEEDED_ID}; WITH {numbers} {statement}")
        # Or the server would do both by itself, in the middle of a measurement.
        self.sql(f"VACUUM ANALYZE {table}")
        self.sql("CHECKPOINT")


STORES = [kind for kind in (FileStore, PostgresStore) if os.environ.get("TEST_STORE", kind.name) == kind.name]
assert STORES, "TEST_STORE must be file or postgres"


def on_each_store(*checks, stores=STORES):
    """Makes a check of each function for each store. A class stands for a new store of that kind."""

    def on(store, check):
        def with_store():
            with store.create() if isinstance(store, type) else contextlib.nullcontext(store) as given:
                check(given)

        with_store.__name__ = f"{check.__name__}_on_{store.name}"
        return with_store

    return [on(store, check) for check in checks for store in stores]
