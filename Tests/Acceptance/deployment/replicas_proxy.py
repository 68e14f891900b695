"""Runs Docker/replicas.nginx.conf in front of two servers. Needs `nginx` on PATH."""

from support.harness import Frontdesk, run
from support.proxies import replicas_proxy


def urls_have_the_outer_proxys_scheme_or_else_its_own():
    with (
        Frontdesk("--no-auth") as first,
        Frontdesk("--no-auth") as second,
        replicas_proxy(first.port, second.port) as proxy,
    ):
        for headers, origin in [
            ({}, proxy.url),
            ({"Host": "localhost", "X-Forwarded-Proto": "https"}, "https://localhost"),
        ]:
            created = proxy.call("POST", "/todos", {"title": "Milk"}, headers | {"Origin": origin})
            assert created.status == 201, created
            assert created.json["url"] == origin + created.headers["Location"], created.json["url"]


run(urls_have_the_outer_proxys_scheme_or_else_its_own)
