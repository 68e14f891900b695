"""The proxies' configurations that Frontdesk ships, changed only as far as needed to run on loopback."""

import http.client
import json
import os
import ssl
import subprocess
import tempfile
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from support.certificates import self_signed
from support.harness import ROOT, Reply, free_port, wait_until
from support.markdown_blocks import MANUAL, code_blocks
from support.nginx import Nginx


@dataclass
class Proxy:
    nginx: Nginx
    port: int
    certificate: str | None = None
    log: Path | None = None

    @property
    def url(self):
        return f"{'https' if self.certificate else 'http'}://127.0.0.1:{self.port}"

    def connect(self, source="127.0.0.1"):
        options = {"timeout": 10, "source_address": (source, 0)}
        if not self.certificate:
            return http.client.HTTPConnection("127.0.0.1", self.port, **options)
        tls = ssl.create_default_context(cafile=self.certificate)
        return http.client.HTTPSConnection("127.0.0.1", self.port, context=tls, **options)

    def call(self, method, path, body=None, headers=None, source="127.0.0.1"):
        """Makes one request from the loopback address `source`. A body other than bytes is sent as JSON."""
        if body is not None and not isinstance(body, bytes):
            body = json.dumps(body).encode()
        with closing(self.connect(source)) as client:
            client.request(method, path, body, headers or {})
            response = client.getresponse()
            return Reply(response.status, response.headers, response.read())


def on_loopback(text):
    """Gives each address of the Compose files' networks a loopback address to stand for it."""
    return text.replace("172.16.", "127.16.")


def started(configuration, replacements, source):
    for shipped, local in replacements.items():
        assert shipped in configuration, shipped
        configuration = configuration.replace(shipped, local)
    configuration = on_loopback(configuration).replace("/var/log/nginx/", "")
    return Nginx("", http=f"proxy_bind {source}; {configuration}", is_logging=True)


@contextmanager
def manual_proxy(upstream_port, port=None, source="127.0.0.1"):
    """Runs the manual's configuration, with TLS. Its upstream sees it at the address `source`."""
    [configuration] = code_blocks(MANUAL / "Deployment.md", "nginx")
    port = port or free_port()
    with self_signed("IP:127.0.0.1") as (certificate, key):
        replacements = {
            "listen 443": f"listen 127.0.0.1:{port}",
            "127.0.0.1:8080": f"127.0.0.1:{upstream_port}",
            "/etc/ssl/frontdesk/certificate.pem": certificate,
            "/etc/ssl/frontdesk/key.pem": key,
        }
        with started(configuration, replacements, source) as nginx:
            yield Proxy(nginx, port, certificate)


@contextmanager
def replicas_proxy(first_port, second_port, source="127.0.0.1"):
    """Runs Docker/replicas.nginx.conf. The replicas see it at the address `source`."""
    port = free_port()
    replacements = {
        "listen 8080": f"listen 127.0.0.1:{port}",
        "replica-1:8080": f"127.0.0.1:{first_port}",
        "replica-2:8080": f"127.0.0.1:{second_port}",
    }
    with started((ROOT / "Docker/replicas.nginx.conf").read_text(), replacements, source) as nginx:
        yield Proxy(nginx, port)


@contextmanager
def caddy(upstream_port):
    """Runs Docker/Caddyfile. For an address of this machine, Caddy signs the certificate itself."""
    port = free_port()
    local = f"admin off\nskip_install_trust\ndefault_bind 127.0.0.1\nhttp_port {free_port()}"
    with tempfile.TemporaryDirectory(prefix="caddy-") as name:
        folder = Path(name)
        shipped = (ROOT / "Docker/Caddyfile").read_text()
        assert "admin off" in shipped
        (folder / "Caddyfile").write_text(shipped.replace("admin off", local))
        env = {"DOMAIN": f"127.0.0.1:{port}", "UPSTREAM": f"127.0.0.1:{upstream_port}"}
        env |= {"XDG_DATA_HOME": name, "XDG_CONFIG_HOME": name}
        proxy = Proxy(None, port, folder / "caddy/pki/authorities/local/root.crt", folder / "log")

        def answers():
            assert process.poll() is None, proxy.log.read_text()
            with suppress(OSError):
                return proxy.call("GET", "/health")

        with (
            open(proxy.log, "w") as log,
            subprocess.Popen(["caddy", "run"], cwd=folder, env=os.environ | env, stderr=log) as process,
        ):
            try:
                wait_until(answers, "Caddy's certificate")
                yield proxy
            finally:
                process.kill()
