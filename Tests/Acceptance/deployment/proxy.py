"""Runs the manual's nginx configuration, with TLS. Needs `nginx` and `openssl` on PATH."""

from contextlib import closing

from support.harness import Frontdesk, run, wait_until
from support.proxies import manual_proxy

TOKEN = {"Authorization": "Bearer sesame"}


def urls_origins_and_request_ids_are_the_proxys():
    with Frontdesk("--token", "sesame") as desk, manual_proxy(desk.port) as proxy:
        created = proxy.call("POST", "/todos", b"title=Milk", TOKEN | {"Origin": proxy.url})
        assert created.status == 201, created
        assert created.json["url"] == proxy.url + created.headers["Location"]
        request_id = created.headers["X-Request-Id"]
        assert len(request_id) == 32, "not an id of nginx's making"
        wait_until(lambda: f"id={request_id}" in desk.log, "the request's line in the log")


def a_body_just_over_the_limit_gets_frontdesks_problem():
    with Frontdesk("--token", "sesame") as desk, manual_proxy(desk.port) as proxy:
        assert proxy.call("POST", "/todos", bytes((1 << 20) + 1), TOKEN).json["code"] == "too_large"


def changes_are_not_buffered():
    with (
        Frontdesk("--token", "sesame") as desk,
        manual_proxy(desk.port) as proxy,
        closing(proxy.connect()) as client,
    ):
        client.request("GET", "/changes", headers=TOKEN)
        stream = client.getresponse()
        desk.call("POST", "/todos", {"title": "Milk"}, TOKEN)
        assert b"event: todo.created\n" in iter(stream.readline, b"")


def a_desk_with_no_token_refuses_what_the_proxy_forwards():
    with Frontdesk() as desk, manual_proxy(desk.port) as proxy:
        assert proxy.call("GET", "/participants").status == 403


run(
    urls_origins_and_request_ids_are_the_proxys,
    a_body_just_over_the_limit_gets_frontdesks_problem,
    changes_are_not_buffered,
    a_desk_with_no_token_refuses_what_the_proxy_forwards,
)
