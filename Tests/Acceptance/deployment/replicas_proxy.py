"""Runs Docker/replicas.nginx.conf in front of two servers. Needs `nginx` on PATH."""

from support.harness import ROOT, Frontdesk, call, free_port, run
from support.nginx import Nginx


def urls_have_the_outer_proxys_scheme_or_else_its_own():
    configuration, port = (ROOT / "Docker/replicas.nginx.conf").read_text(), free_port()
    with Frontdesk() as first, Frontdesk() as second:
        for composed, local in {
            "listen 8080": f"listen 127.0.0.1:{port}",
            "replica-1:8080": f"127.0.0.1:{first.port}",
            "replica-2:8080": f"127.0.0.1:{second.port}",
        }.items():
            assert composed in configuration, composed
            configuration = configuration.replace(composed, local)
        with Nginx("", http=configuration):
            for headers, origin in [
                ({}, f"http://127.0.0.1:{port}"),
                ({"Host": "localhost", "X-Forwarded-Proto": "https"}, "https://localhost"),
            ]:
                created = call(port, "POST", "/todos", {"title": "Milk"}, headers | {"Origin": origin})
                assert created.status == 201, created
                assert created.json["url"] == origin + created.headers["Location"], created.json["url"]


run(urls_have_the_outer_proxys_scheme_or_else_its_own)
