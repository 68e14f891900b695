"""A streaming standby of a scratch PostgreSQL server."""

import subprocess

from support.harness import wait_until
from support.postgres import OWNER, Postgres, program


class Standby(Postgres):
    def __init__(self, primary):
        super().__init__()
        self.primary, self.password = primary, primary.password

    def create(self):
        options = "--pgdata=data --write-recovery-conf --checkpoint=fast --no-sync"
        command = [program("pg_basebackup"), "--dbname", self.primary.url(), *options.split()]
        subprocess.run(command, cwd=self.folder, check=True, **OWNER)

    def catch_up(self):
        position = self.primary.sql("SELECT pg_current_wal_flush_lsn()")
        has_replayed = f"SELECT pg_last_wal_replay_lsn() >= '{position}'"
        wait_until(lambda: self.sql(has_replayed) == "t", "the standby to catch up")

    def promote(self):
        assert self.sql("SELECT pg_promote()") == "t"


def url_of(*servers):
    """Lists the servers in this order."""
    hosts = ",".join(f"127.0.0.1:{server.port}" for server in servers)
    return f"postgres://postgres:{servers[0].password}@{hosts}/postgres"
