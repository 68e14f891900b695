"""Conditional requests behind an nginx that compresses, and so makes every ETag weak."""

from support.harness import Frontdesk, call, run
from support.nginx import Nginx, proxy_to
from support.stores import create

COMPRESS = "gzip on; gzip_types application/json; gzip_min_length 1;"


def a_weakened_tag_allows_one_edit():
    def request(method, body=None, condition=None):
        return call(proxy.port, method, path, body, {"Accept-Encoding": "gzip"} | (condition or {}))

    with Frontdesk("--no-auth") as desk, Nginx(COMPRESS + proxy_to(f"127.0.0.1:{desk.port}")) as proxy:
        path = "/todos/" + create(desk, "/todos", {"title": "Milk"})["id"]
        tag = request("GET").headers["ETag"]
        assert tag.startswith('W/"'), tag
        assert request("GET", condition={"If-None-Match": tag}).status == 304
        edited = request("PATCH", {"title": "Tea"}, {"If-Match": tag})
        assert edited.status == 200, edited.status
        assert request("PATCH", {"title": "Stale"}, {"If-Match": tag}).status == 412
        assert desk.call("GET", path).json["title"] == "Tea"
        assert request("DELETE", condition={"If-Match": edited.headers["ETag"]}).status == 204


run(a_weakened_tag_allows_one_edit)
