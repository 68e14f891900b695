"""Runs the manual's nginx configuration, with TLS. Needs `nginx` and `openssl` on PATH."""

import http.client
import json
import ssl
from contextlib import closing, contextmanager

from support.certificates import self_signed
from support.harness import Frontdesk, free_port, run, wait_until
from support.markdown_blocks import MANUAL, code_blocks
from support.nginx import Nginx

TOKEN = {"Authorization": "Bearer sesame"}


@contextmanager
def deployed():
    """Yields Frontdesk, the proxy's origin, and a function that makes a request through the proxy."""
    [configuration] = code_blocks(MANUAL / "Deployment.md", "nginx")
    port = free_port()
    with Frontdesk("--token", "sesame") as desk, self_signed("IP:127.0.0.1") as (certificate, key):
        for documented, local in {
            "listen 443": f"listen 127.0.0.1:{port}",
            "127.0.0.1:8080": f"127.0.0.1:{desk.port}",
            "/etc/ssl/frontdesk/certificate.pem": certificate,
            "/etc/ssl/frontdesk/key.pem": key,
        }.items():
            assert documented in configuration, documented
            configuration = configuration.replace(documented, local)
        tls = ssl.create_default_context(cafile=certificate)
        client = http.client.HTTPSConnection("127.0.0.1", port, context=tls, timeout=10)

        def request(method, path, body=None, headers=TOKEN):
            client.request(method, path, body, headers)
            return client.getresponse()

        with Nginx("", http=configuration), closing(client):
            yield desk, f"https://127.0.0.1:{port}", request


def urls_origins_and_request_ids_are_the_proxys():
    with deployed() as (desk, origin, request):
        created = request("POST", "/todos", "title=Milk", TOKEN | {"Origin": origin})
        assert created.status == 201 and json.load(created)["url"] == origin + created.headers["Location"]
        request_id = created.headers["X-Request-Id"]
        assert len(request_id) == 32, "not an id of nginx's making"
        wait_until(lambda: f"id={request_id}" in desk.log, "the request's line in the log")


def a_body_just_over_the_limit_gets_frontdesks_problem():
    with deployed() as (_, _, request):
        assert json.load(request("POST", "/todos", bytes((1 << 20) + 1)))["code"] == "too_large"


def changes_are_not_buffered():
    with deployed() as (desk, _, request):
        stream = request("GET", "/changes")
        desk.call("POST", "/todos", {"title": "Milk"}, TOKEN)
        assert b"event: todo.created\n" in iter(stream.readline, b"")


run(
    urls_origins_and_request_ids_are_the_proxys,
    a_body_just_over_the_limit_gets_frontdesks_problem,
    changes_are_not_buffered,
)
