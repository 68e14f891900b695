"""A real ntfy server on loopback. Needs `ntfy` on PATH."""

import json
import subprocess
from contextlib import contextmanager
from pathlib import Path

from support.harness import call, is_listening, wait_until


@contextmanager
def ntfy(port, folder, *options):
    config = Path(folder) / "server.yml"
    config.write_text(f"listen-http: 127.0.0.1:{port}\ncache-file: {folder}/cache.db\nlog-level: error\n")
    with subprocess.Popen(["ntfy", "serve", "--config", config, *options]) as server:
        try:
            wait_until(lambda: is_listening(port), "ntfy to start")
            yield
        finally:
            server.terminate()


def published(port):
    return [json.loads(line) for line in call(port, "GET", "/desk/json?poll=1").body.splitlines()]
