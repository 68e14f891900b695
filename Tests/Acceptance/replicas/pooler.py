"""Behind PgBouncer, which works only in session mode. Needs `pgbouncer` on PATH."""

import subprocess
from contextlib import contextmanager

from support.cluster import message_changes, replicas
from support.every_write import assert_every_write_works
from support.harness import Frontdesk, free_port, is_listening, run, wait_until
from support.postgres import OWNER, Postgres, hand_over
from support.stores import create, export, many_todos, refuse, scratch_folder, succeed

CONFIGURATION = """
[databases]
* = host=127.0.0.1 port={server.port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = users
pool_mode = {mode}
logfile = log
"""


@contextmanager
def pooled(store, mode):
    """Yields the store's URL through a pooler."""
    port = free_port()
    with scratch_folder() as folder:
        (folder / "pgbouncer.ini").write_text(CONFIGURATION.format(server=server, port=port, mode=mode))
        (folder / "users").write_text(f'"postgres" "{server.password}"\n')
        for path in folder, *folder.iterdir():
            hand_over(path)
        command = ["pgbouncer", "--quiet", "pgbouncer.ini"]
        with subprocess.Popen(command, cwd=folder, **OWNER) as pooler:
            try:
                wait_until(lambda: is_listening(port) or pooler.poll() is not None, "PgBouncer to listen")
                assert pooler.poll() is None, (folder / "log").read_text()
                yield store.replace(f":{server.port}/", f":{port}/")
            finally:
                pooler.kill()


def in_transaction_mode_every_start_fails_and_names_the_cure():
    empty, current = server.new_database(), server.new_database()
    with Frontdesk("--store", current) as desk:
        desk.stop()
    for store in empty, current:
        with pooled(store, "transaction") as url:
            # The second start meets whatever the first has left in the pool's sessions.
            for _ in range(2):
                done = refuse("--port", 0, "--store", url, saying=["PgBouncer", "session"])
                assert not done.stdout and server.password not in done.stderr, done


def in_session_mode_all_works():
    with pooled(server.new_database(), "session") as url:
        succeed("import", "-", "--store", url, input=many_todos(3))
        assert export(url).count(b'"Milk"') == 3
        assert_every_write_works(url)
    with (
        pooled(server.new_database(), "session") as url,
        replicas(url, count=2) as (writer, reader),
        message_changes(reader) as changes,
    ):
        message = create(writer, "/messages", {"text": "Pooled"})
        assert next(changes).subject == message["id"]


with Postgres() as server:
    run(in_transaction_mode_every_start_fails_and_names_the_cure, in_session_mode_all_works)
