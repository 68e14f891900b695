"""Moving a whole service from a file to PostgreSQL and back, and backing it up there."""

import subprocess

from support.cluster import replicas
from support.harness import run, wait_until
from support.postgres import Postgres, program
from support.stores import (
    command,
    everything,
    export,
    export_lines,
    many_todos,
    refuse,
    sampled_desk,
    scratch_folder,
    store_of,
    succeed,
)
from support.writers import Writers


def a_service_moves_to_postgresql_and_back():
    store = server.new_database()
    with sampled_desk() as original:
        with Writers([original], count=4) as writers:
            writers.wait_for(200)
        queued = "/messages?state=sending"
        wait_until(lambda: all(row["attemptCount"] for row in original.all(queued)), "every first attempt")
        shown, data = everything(original), export(store_of(original))
    succeed("import", "-", "--store", store, input=data)
    assert export(store) == data
    with replicas(store, *original.options, count=2) as desks, scratch_folder() as folder:
        assert [everything(desk) for desk in desks] == [shown, shown]
        succeed("import", "-", "--store", folder / "desk.db", input=export(store))
        assert export(folder / "desk.db") == data


def a_refused_import_leaves_nothing():
    store = server.new_database()
    refuse("export", "--store", store, saying=["not set up"])
    with sampled_desk() as original:
        refuse("import", "-", "--store", store, input=export(store_of(original))[:-5], saying=["cut short"])
    assert export(store).endswith(b'{"type":"end","count":0}\n')


def an_import_does_not_scan_tables_that_were_analysed_while_empty():
    """A plan made for an empty table would stay for the whole import, and make it quadratic."""
    store, count = server.new_database(), 500
    succeed("import", "-", "--store", store, input=b"".join(export_lines([])))
    server.sql("VACUUM ANALYZE", store)
    succeed("import", "-", "--store", store, input=many_todos(count))
    statistics = f"SELECT sum(seq_tup_read) FROM pg_stat_user_tables WHERE n_tup_ins >= {count}"
    scanned = int(wait_until(lambda: server.sql(statistics, store), "the import's statistics"))
    assert scanned < count, f"{scanned} rows were scanned"


def backup_points_to_pg_dump_and_that_restores():
    store, restored = server.new_database(), server.new_database()
    with sampled_desk() as original:
        succeed("import", "-", "--store", store, input=export(store_of(original)))
        done = command("backup", "copy.db", "--store", store, cwd=original.folder)
        assert done.returncode == 2 and "pg_dump" in done.stderr and server.password not in done.stderr
    dump = subprocess.check_output([program("pg_dump"), "--format=custom", store])
    subprocess.run([program("pg_restore"), "--dbname", restored], input=dump, check=True)
    assert export(restored) == export(store)


with Postgres() as server:
    run(
        a_service_moves_to_postgresql_and_back,
        a_refused_import_leaves_nothing,
        an_import_does_not_scan_tables_that_were_analysed_while_empty,
        backup_points_to_pg_dump_and_that_restores,
    )
