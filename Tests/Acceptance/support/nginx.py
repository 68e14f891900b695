"""An nginx on loopback that needs no privileges and keeps everything in a scratch folder."""

import subprocess
import tempfile
from pathlib import Path

from support.harness import free_port, is_listening, wait_until

CONFIGURATION = """
daemon off;
master_process off;
pid nginx.pid;
events {{ worker_connections 4096; }}
http {{
    {logs}
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    {http}
    server {{
        listen 127.0.0.1:{port};
        {server}
    }}
}}
"""


def proxy_to(upstream):
    """The directives of a reverse proxy in front of `upstream`: a `host:port`, or an upstream's name."""
    return f"""
        location / {{
            proxy_pass http://{upstream};
            proxy_http_version 1.1;
            proxy_set_header Connection "";
            proxy_set_header Host $http_host;
            proxy_set_header X-Forwarded-For $remote_addr;
            proxy_set_header X-Forwarded-Proto $scheme;
        }}
    """


class Nginx:
    """One process with one server on a free port.

    `server` and `http` are directives for the blocks of those names. `prefix` wraps the command. With
    `is_logging`, the `http` block has an access log and a talkative error log, which each server inherits.
    """

    def __init__(self, server, http="", prefix=(), is_logging=False):
        self.server = server
        self.http = http
        self.prefix = prefix
        self.is_logging = is_logging
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"

    def __enter__(self):
        self.scratch = tempfile.TemporaryDirectory(prefix="nginx-")
        folder = Path(self.scratch.name)
        logs = "access_log access.log; error_log error.log info;" if self.is_logging else "access_log off;"
        configuration = CONFIGURATION.format(port=self.port, server=self.server, http=self.http, logs=logs)
        (folder / "nginx.conf").write_text(configuration)
        command = [*self.prefix, "nginx", "-p", folder, "-c", "nginx.conf", "-e", "error.log"]
        self.process = subprocess.Popen(command)
        wait_until(lambda: is_listening(self.port) or self.process.poll() is not None, "nginx to listen")
        assert self.process.poll() is None, (folder / "error.log").read_text()
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait()
        self.scratch.cleanup()

    @property
    def logs(self):
        """The text of all its log files."""
        return "".join(path.read_text() for path in Path(self.scratch.name).glob("*.log"))
