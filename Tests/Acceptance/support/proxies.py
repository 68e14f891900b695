"""The nginx configurations that Frontdesk ships, changed only as far as they must be to run on loopback."""

import http.client
import json
import ssl
from contextlib import closing, contextmanager
from dataclasses import dataclass

from support.certificates import self_signed
from support.harness import ROOT, Reply, free_port
from support.markdown_blocks import MANUAL, code_blocks
from support.nginx import Nginx


@dataclass
class Proxy:
    nginx: Nginx
    port: int
    certificate: str | None = None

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
