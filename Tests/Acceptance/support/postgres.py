"""A scratch PostgreSQL server on loopback."""

import os
import secrets
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

from support.harness import free_port, wait_until

# PostgreSQL refuses to run as root.
OWNER = {"user": "nobody", "group": "nogroup", "extra_groups": []} if os.geteuid() == 0 else {}


def program(name):
    """Debian keeps the server's programs off the PATH, in a folder for each major version."""
    installed = Path("/usr/lib/postgresql").glob(f"*/bin/{name}")
    found = max(installed, key=lambda path: float(path.parts[-3]), default=None) or shutil.which(name)
    assert found, f"{name} is missing: install the postgresql package"
    return found


def hand_over(path):
    if OWNER:
        shutil.chown(path, OWNER["user"])


class Postgres:
    """Keeps its port and its data across `stop` and `start`."""

    def __init__(self):
        self.port, self.password = free_port(), secrets.token_hex(12)
        self.scratch = tempfile.TemporaryDirectory(prefix="frontdesk-postgres-")
        self.folder = Path(self.scratch.name)
        self.process = None

    def __enter__(self):
        hand_over(self.folder)
        self.create()
        return self.start()

    def __exit__(self, *_):
        self.stop(crash=True)
        self.scratch.cleanup()

    def create(self):
        (self.folder / "password").write_text(self.password)
        hand_over(self.folder / "password")
        # Most real databases sort text by a language's rules, not by its bytes, so this one does too.
        locale = "--encoding=UTF8 --locale=C --locale-provider=icu --icu-locale=en-US"
        options = f"-D data -U postgres --pwfile=password --auth=scram-sha-256 --no-sync {locale}"
        command = [program("initdb"), *options.split()]
        subprocess.run(command, cwd=self.folder, stdout=subprocess.DEVNULL, check=True, **OWNER)

    def start(self):
        options = f"-D data -h 127.0.0.1 -p {self.port} -c unix_socket_directories= -c max_connections=300"
        with open(self.folder / "log", "ab") as log:
            command = [program("postgres"), *options.split()]
            self.process = subprocess.Popen(command, cwd=self.folder, stdout=log, stderr=log, **OWNER)
        wait_until(self.is_ready, "PostgreSQL to start", timeout=60)
        return self

    def is_ready(self):
        assert self.process.poll() is None, self.log
        return subprocess.run([program("pg_isready"), "--quiet", "--dbname", self.url()]).returncode == 0

    def stop(self, crash=False):
        """With `crash` the server skips its checkpoint, and must recover at the next start."""
        self.process.send_signal(signal.SIGQUIT if crash else signal.SIGINT)
        self.process.wait()

    def url(self, database="postgres"):
        return f"postgres://postgres:{self.password}@127.0.0.1:{self.port}/{database}"

    def sql(self, statement, url=None):
        command = [program("psql"), "-XAtq", "--dbname", url or self.url(), "--command", statement]
        return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout.strip()

    def new_database(self):
        """Returns the URL of an empty database."""
        name = f"frontdesk_{secrets.token_hex(4)}"
        self.sql(f"CREATE DATABASE {name}")
        return self.url(name)

    @property
    def log(self):
        return (self.folder / "log").read_text()
