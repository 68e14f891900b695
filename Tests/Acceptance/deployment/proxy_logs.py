"""Each nginx configuration that Frontdesk ships logs every request, and no secret."""

from support.harness import Frontdesk, call, run, wait_until
from support.proxies import manual_proxy, replicas_proxy

OPTIONS = "--token", "sesame", "--public-booking", "--public-url", "https://desk.example.com"
OWNER = {"Authorization": "Bearer sesame"}
EVENT = {"title": "Yoga", "startDate": "2091-03-05T18:00Z", "capacity": 1, "isPublic": True}


def assert_logs_are_useful_and_hold_no_secret(desk, proxy):
    event = "/events/" + desk.call("POST", "/events", EVENT, OWNER).json["id"]
    secret = desk.call("POST", f"{event}/participants", {"name": "Ada"}, OWNER).json["manageUrl"][-48:]
    feed = desk.call("POST", "/tokens", {"name": "Feed", "scopes": ["calendar:read"]}, OWNER).json["secret"]
    paths = [
        event,
        f"/book/{secret}",
        f"/public/bookings/{secret}/calendar.ics",
        f"/calendar.ics?token={feed}",
        "/participants?email=zed@example.com",
        "/todos?q=zed",
        # Mail programs and people garble links.
        f"//BOOK/{secret.upper()}.",
        f"/book{secret}",
        "/book/" + "".join(f"%{ord(digit):x}" for digit in secret),
        f"/calendar.ics%3Ftoken={feed}",
        "/participants/zed@example.com",
    ]
    headers = OWNER | {"Referer": f"https://desk.example.com/book/{secret}"}
    replies = [proxy.call("GET", path, None, headers, source="127.0.0.2") for path in paths]
    assert [reply.status for reply in replies[:6]] == [200] * 6, replies

    def assert_each_path_gets(status, method, body=None, added=None):
        for path in paths:
            replies.append(proxy.call(method, path, body, headers | (added or {})))
            assert replies[-1].status == status, (path, replies[-1])

    assert_each_path_gets(413, "POST", added={"Content-Length": str(3 << 20)})
    assert_each_path_gets(400, "GET", added={"Cookie": "a" * 10_000})
    if proxy.certificate:
        replies.append(call(proxy.port, "GET", f"/book/{secret}"))
    desk.stop()
    assert_each_path_gets(502, "GET")
    # nginx warns when it keeps a body of this size in a file.
    assert_each_path_gets(502, "POST", bytes(100_000))

    wait_until(lambda: len(proxy.nginx.logs.splitlines()) >= len(replies), "a line for each request")
    logs = proxy.nginx.logs
    secrets = secret[-16:], secret[-16:].upper(), paths[8][-24:], feed[-16:], "zed", "sesame"
    leaks = [line for line in logs.splitlines() if any(text in line for text in secrets)]
    assert not leaks, f"{len(leaks)} lines hold a secret, such as {leaks[0]}"
    assert "127.0.0.2 [" in logs, logs
    assert f'"GET {event}" 200' in logs, logs
    assert '"GET /public/bookings/..." 502' in logs, logs
    assert replies[0].headers["X-Request-Id"] in logs, logs


def the_manuals_proxy_logs_no_secret():
    with Frontdesk(*OPTIONS) as desk, manual_proxy(desk.port) as proxy:
        assert_logs_are_useful_and_hold_no_secret(desk, proxy)


def the_replicas_proxy_logs_no_secret():
    with Frontdesk(*OPTIONS) as desk, replicas_proxy(desk.port, desk.port) as proxy:
        assert_logs_are_useful_and_hold_no_secret(desk, proxy)


run(the_manuals_proxy_logs_no_secret, the_replicas_proxy_logs_no_secret)
