"""Follows "Take bookings" as it stands, behind its nginx and against mailpit."""

import contextlib
import http.client
import json
import shlex
import ssl
import subprocess
from pathlib import Path

from support.certificates import self_signed
from support.harness import Frontdesk, free_port, run, wait_until
from support.mail import Mailpit
from support.markdown_blocks import MANUAL, code_blocks
from support.nginx import Nginx
from support.stores import create, scratch_folder
from support.systemd import service, verify

PAGE = MANUAL / "TakeBookings.md"
DEMO, SAMPLE, SECRETS, TIMETABLE, OWN_SITE = code_blocks(PAGE, "sh")
[UNIT], [NGINX], [TEMPLATE] = (code_blocks(PAGE, language) for language in ("ini", "nginx", "text"))
GUEST = {"name": "Ada", "email": "ada@example.com"}


def shell(script, **variables):
    return subprocess.check_output(
        ["bash", "-ec", script], env={"PATH": "/usr/bin:/bin"} | variables, stderr=subprocess.DEVNULL
    )


@contextlib.contextmanager
def deployed():
    """Yields Frontdesk, mailpit, nginx's log, and a function that calls through nginx from an address."""
    port = free_port()
    with (
        scratch_folder() as folder,
        Mailpit("--smtp-auth-accept-any", "--smtp-auth-allow-insecure") as mailpit,
        self_signed("IP:127.0.0.1") as (certificate, key),
    ):

        def local(text):
            for documented, here in {
                "listen 443": f"listen 127.0.0.1:{port}",
                "https://desk.example.com": f"https://127.0.0.1:{port}",
                "smtp.example.com:587": f"127.0.0.1:{mailpit.port}",
                "/etc/ssl/frontdesk/certificate.pem": certificate,
                "/etc/ssl/frontdesk/key.pem": key,
                "/etc/frontdesk": str(folder / "etc"),
            }.items():
                text = text.replace(documented, here)
            return text

        def request(method, path, body=None, headers=None, source="127.0.0.2"):
            tls = ssl.create_default_context(cafile=certificate)
            client = http.client.HTTPSConnection("127.0.0.1", port, context=tls, source_address=(source, 0))
            with contextlib.closing(client):
                client.request(method, path, body and json.dumps(body), headers or {})
                reply = client.getresponse()
                return reply.status, reply.read().decode()

        shell(local(SECRETS))
        with service(local(UNIT), folder, lambda source: Path(source).read_text()) as desk:
            logs = folder / "nginx.log"
            server = local(NGINX).replace("127.0.0.1:8080", f"127.0.0.1:{desk.port}")
            # The manual's block is put where an access log is on, as it is in nginx's own configuration.
            server = server.replace("server {", f"server {{ access_log {logs}; error_log {logs} info;")
            with Nginx("", http=server):
                assert json.loads(shell(local(TIMETABLE), CURL_CA_BUNDLE=certificate))["title"] == "Yoga"
                yield desk, mailpit, logs, request


def the_demo_has_events_and_mail():
    with Frontdesk(*shlex.split(DEMO)[1:]) as desk:
        sender = json.loads(shell(SAMPLE.replace("localhost:8080", f"localhost:{desk.port}")))
        assert "booking.waiting" in [mail["cause"]["type"] for mail in sender["received"]]
        assert desk.call("GET", "/public/events").json and desk.call("GET", "/book").status == 200


def a_guest_books_is_told_and_leaves_no_secret_in_a_log():
    verify(UNIT)
    with deployed() as (desk, mailpit, logs, request):
        assert request("GET", "/events")[0] == 401
        status, text = request(
            "POST", "/public/events/next-available/bookings", GUEST, {"Host": "evil.example"}
        )
        assert status == 201 and "evil" not in text, text
        link = json.loads(text)["manageUrl"]
        [mail] = wait_until(mailpit.received, "the confirmation")
        assert link in mail.get_body().get_content() and "Harbour Studio" in mail.get_body().get_content()

        secret = link[-48:]
        assert request("GET", f"/book/{secret}")[0] == 200
        assert request("DELETE", f"/public/bookings/{secret}")[0] == 204
        desk.stop()
        assert request("GET", f"/book/{secret}")[0] == 502
        assert "next-available" in logs.read_text() and secret not in logs.read_text() + desk.log


def each_guest_has_an_allowance_that_no_header_lifts():
    with deployed() as (_, _, _, request):
        path = "/public/events/next-available/bookings"
        statuses = [request("POST", path, GUEST, {"X-Forwarded-For": f"10.0.0.{n}"})[0] for n in range(21)]
        assert statuses == [201] * 20 + [429], statuses
        assert request("POST", path, GUEST, source="127.0.0.3")[0] == 201


def the_public_routes_take_a_booking():
    with Frontdesk("--public-booking") as desk:
        event = {"title": "Yoga", "startDate": "2041-03-05T18:00Z", "capacity": 1, "isPublic": True}
        create(desk, "/events", event)
        listing, booking = OWN_SITE.replace("https://desk.example.com", desk.url).splitlines()
        assert [row["title"] for row in json.loads(shell(listing))] == ["Yoga"]
        assert json.loads(shell(booking))["status"] == "booked"


def the_template_is_used():
    with scratch_folder() as folder:
        (folder / "booking.confirmed.txt").write_text(TEMPLATE)
        with Frontdesk(
            "--notices", "inbox", "--notice-templates", folder, "--time-zone", "Europe/Berlin"
        ) as desk:
            create(
                desk,
                "/events",
                {"title": "Yoga", "startDate": "2041-03-05 18:00", "capacity": 1, "participants": [GUEST]},
            )
            [notice] = desk.all("/messages")
    assert (notice["title"], notice["text"]) == (
        "Gebucht: Yoga am 2041-03-05",
        "Wir sehen uns um 18:00 Uhr.",
    ), notice


run(
    the_demo_has_events_and_mail,
    a_guest_books_is_told_and_leaves_no_secret_in_a_log,
    each_guest_has_an_allowance_that_no_header_lifts,
    the_public_routes_take_a_booking,
    the_template_is_used,
)
