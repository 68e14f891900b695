"""In each shipped setup, every guest has a rate limit of their own, and no header lifts it.

No container runs. Each party connects from a loopback address that stands for its address in the Compose
network, where whatever comes from the host comes from the gateway.
"""

import ipaddress
from contextlib import contextmanager

import yaml
from support.harness import ROOT, Frontdesk, run
from support.proxies import Proxy, manual_proxy, on_loopback, replicas_proxy

OPTIONS = "--token", "sesame", "--public-booking", "--public-url", "https://desk.example.com"
EVENT = {"title": "Yoga", "startDate": "2091-03-05T18:00Z", "capacity": 9, "isPublic": True}
GUEST = {"name": "Ada", "email": "ada@example.com"}


@contextmanager
def desk_with_an_event(service=None):
    """Allows each client one booking. It trusts the proxies that the Compose service names."""
    variable = "FRONTDESK_TRUSTED_PROXY"
    env = {variable: service["environment"][variable]} if service else {}
    with Frontdesk(*OPTIONS, "--public-rate", "1/10m", env=env) as desk:
        assert desk.call("POST", "/events", EVENT, {"Authorization": "Bearer sesame"}).status == 201
        yield desk


def compose(name):
    """The file's services, and its network's addresses."""
    document = yaml.safe_load(on_loopback((ROOT / "Docker" / name).read_text()))
    [network] = document["networks"]["default"]["ipam"]["config"]
    return document["services"], network


def assert_has_one_allowance(entrance, source):
    path = "/public/events/next-available/bookings"
    for claimed, status in ("10.0.0.1", 201), ("10.0.0.2", 429):
        reply = entrance.call("POST", path, GUEST, {"X-Forwarded-For": claimed}, source)
        assert reply.status == status, (source, claimed, reply.status)


def assert_guests_are_told_apart(entrance):
    for source in "127.0.0.2", "127.0.0.3":
        assert_has_one_allowance(entrance, source)


def behind_a_proxy_on_loopback():
    with desk_with_an_event() as desk, manual_proxy(desk.port) as proxy:
        assert_guests_are_told_apart(proxy)


def in_compose_behind_a_proxy_on_the_host():
    services, network = compose("compose.yaml")
    with (
        desk_with_an_event(services["frontdesk"]) as desk,
        manual_proxy(desk.port, source=network["gateway"]) as proxy,
    ):
        assert_guests_are_told_apart(proxy)
        neighbour = str(ipaddress.ip_network(network["subnet"])[9])
        assert_has_one_allowance(Proxy(None, desk.port), neighbour)


def in_compose_behind_its_nginx_and_a_proxy_on_the_host():
    services, network = compose("compose.replicas.yaml")
    address = services["proxy"]["networks"]["default"]["ipv4_address"]
    assigned = ipaddress.ip_network(network["ip_range"])
    assert ipaddress.ip_address(address) not in assigned, "another container could take the proxy's address"
    with (
        desk_with_an_event(services["replica-1"]) as desk,
        replicas_proxy(desk.port, desk.port, source=address) as inner,
        manual_proxy(inner.port, source=network["gateway"]) as outer,
    ):
        assert_guests_are_told_apart(outer)
        assert_has_one_allowance(inner, str(assigned[1]))
        assert_has_one_allowance(Proxy(None, desk.port), str(assigned[2]))


run(
    behind_a_proxy_on_loopback,
    in_compose_behind_a_proxy_on_the_host,
    in_compose_behind_its_nginx_and_a_proxy_on_the_host,
)
