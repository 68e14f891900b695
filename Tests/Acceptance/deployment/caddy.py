"""The shipped Caddyfile, in front of a desk that has the variables of compose.https.yaml."""

import gzip
import ipaddress
from contextlib import closing, contextmanager

import yaml
from support.harness import ROOT, Frontdesk, run, wait_until
from support.proxies import caddy

COMPOSE = yaml.safe_load((ROOT / "Docker/compose.https.yaml").read_text())
EVENT = {"title": "Yoga", "startDate": "2091-03-05T18:00Z", "capacity": 9, "isPublic": True}
GUEST = {"name": "Ada", "email": "ada@example.com"}
BOOKINGS = "/public/events/next-available/bookings"


@contextmanager
def studio():
    """Yields the desk, with one event, its proxy, and the owner's header. A guest may book once."""
    env = COMPOSE["services"]["frontdesk"]["environment"] | {
        "FRONTDESK_PUBLIC_URL": "https://desk.example.com",
        "FRONTDESK_BACKUP_DIR": "backups",
        "FRONTDESK_TRUSTED_PROXY": "127.0.0.1",
    }
    with Frontdesk("--public-rate", "1/10m", env=env) as desk, caddy(desk.port) as proxy:
        code = desk.setup_link.removeprefix("https://desk.example.com/#setup=")
        owner = {"Authorization": "Bearer " + proxy.call("POST", "/setup", {"code": code}).json["secret"]}
        assert proxy.call("PATCH", "/settings", {"publicBooking": True}, owner).status == 200
        assert proxy.call("POST", "/events", EVENT, owner).status == 201
        yield desk, proxy, owner


def only_caddy_is_published_and_trusted():
    desk, proxy = COMPOSE["services"]["frontdesk"], COMPOSE["services"]["caddy"]
    address = proxy["networks"]["default"]["ipv4_address"]
    [network] = COMPOSE["networks"]["default"]["ipam"]["config"]
    assert "ports" not in desk and desk["environment"]["FRONTDESK_TRUSTED_PROXY"] == address
    assert ipaddress.ip_address(address) not in ipaddress.ip_network(network["ip_range"])


def each_guest_has_a_limit_that_no_header_lifts():
    with studio() as (_, proxy, _):
        for source in "127.0.0.2", "127.0.0.3":
            for claimed, status in ("10.0.0.1", 201), ("10.0.0.2", 429):
                reply = proxy.call("POST", BOOKINGS, GUEST, {"X-Forwarded-For": claimed}, source)
                assert reply.status == status, (source, claimed, reply)


def text_is_compressed_and_changes_come_at_once():
    with studio() as (desk, proxy, owner), closing(proxy.connect()) as client:
        headers = owner | {"Accept-Encoding": "gzip"}
        proxy.call("PATCH", "/settings", {"intro": "Long enough to be compressed. " * 30}, owner)
        for path in "/book", "/page/staff/app.js", "/settings":
            reply = proxy.call("GET", path, None, headers)
            assert gzip.decompress(reply.body) == desk.call("GET", path, None, owner).body, path
        # Later versions of Caddy add the suffix themselves.
        tag = {"If-Match": reply.headers["ETag"].removesuffix('"').removesuffix("-gzip") + '-gzip"'}
        assert proxy.call("PATCH", "/settings", {"intro": "Hi"}, owner | tag).status == 200, tag

        client.request("GET", "/changes", headers=headers)
        stream = client.getresponse()
        proxy.call("POST", "/todos", {"title": "Mats"}, owner)
        assert any(b"Mats" in line for line in stream)


def its_log_has_errors_and_no_secret():
    with studio() as (desk, proxy, owner):
        secret = proxy.call("POST", BOOKINGS, GUEST).json["url"][-48:]
        paths = f"/book/{secret}", f"/calendar.ics?token={secret}", "/participants?email=ada@example.com"
        headers = owner | {"Referer": f"https://desk.example.com/book/{secret}"}
        for is_up in True, False:
            for path in paths:
                assert (proxy.call("GET", path, None, headers).status == 502) != is_up
            desk.kill()
        wait_until(lambda: proxy.log.read_text().count('"status":502') == len(paths), "a line for each error")
        log = proxy.log.read_text()
        assert not any(text in log for text in (secret, "ada@", owner["Authorization"][-16:])), log


run(
    only_caddy_is_published_and_trusted,
    each_guest_has_a_limit_that_no_header_lifts,
    text_is_compressed_and_changes_come_at_once,
    its_log_has_errors_and_no_secret,
)
