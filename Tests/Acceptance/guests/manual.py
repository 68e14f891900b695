"""Takes bookings as the manual says, under its unit, behind its nginx and against mailpit."""

import contextlib
import json
import shlex
import subprocess
from pathlib import Path

from support.harness import Frontdesk, free_port, run, wait_until
from support.mail import Mailpit
from support.markdown_blocks import MANUAL, code_blocks
from support.proxies import manual_proxy
from support.stores import create, scratch_folder
from support.systemd import service

DEMO, SAMPLE, OWN_SITE = code_blocks(MANUAL / "Bookings.md", "sh")
[MAKE_TOKEN] = code_blocks(MANUAL / "Deployment.md", "sh")
[UNIT] = code_blocks(MANUAL / "Deployment.md", "ini")
[TIMETABLE] = code_blocks(MANUAL / "Term.md", "csv")
[TEMPLATE] = code_blocks(MANUAL / "Notices.md", "text")
GUEST = {"name": "Ada", "email": "ada@example.com"}
NEXT_BOOKING = "/public/events/next-available/bookings"


def shell(script, **variables):
    return subprocess.check_output(
        ["bash", "-ec", script], env={"PATH": "/usr/bin:/bin"} | variables, stderr=subprocess.DEVNULL
    )


@contextlib.contextmanager
def deployed():
    """Yields Frontdesk, mailpit and the proxy."""
    port = free_port()
    with (
        scratch_folder() as folder,
        Mailpit("--smtp-auth-accept-any", "--smtp-auth-allow-insecure") as mailpit,
    ):
        secrets = folder / "etc"
        shell(MAKE_TOKEN.replace("/etc/frontdesk", str(secrets)))
        unit = UNIT.replace("/etc/frontdesk", str(secrets))
        owner = {"Authorization": f"Bearer {(secrets / 'token').read_text().strip()}"}
        settings = {
            "deskName": "Harbour Studio",
            "timeZone": "Europe/Berlin",
            "publicUrl": f"https://127.0.0.1:{port}",
            "publicBooking": True,
            "mail": {
                "host": "127.0.0.1",
                "port": mailpit.port,
                "security": "none",
                "from": "desk@example.com",
            },
        }
        with (
            service(unit, folder, lambda source: Path(source).read_text()) as desk,
            manual_proxy(desk.port, port) as proxy,
        ):
            saved = proxy.call("PATCH", "/settings", settings, owner)
            assert saved.status == 200, saved
            imported = proxy.call("POST", "/events/import", TIMETABLE.encode(), owner)
            assert imported.json.get("createdCount") == 3, imported
            yield desk, mailpit, proxy


def the_demo_has_events_and_mail():
    with Frontdesk(*shlex.split(DEMO)[1:]) as desk:
        sender = json.loads(shell(SAMPLE.replace("localhost:8080", f"localhost:{desk.port}")))
        assert "booking.waiting" in [mail["cause"]["type"] for mail in sender["received"]]
        assert desk.call("GET", "/public/events").json and desk.call("GET", "/book").status == 200


def a_guest_books_is_told_and_leaves_no_secret_in_a_log():
    with deployed() as (desk, mailpit, proxy):
        assert proxy.call("GET", "/events").status == 401
        booked = proxy.call("POST", NEXT_BOOKING, GUEST, {"Host": "evil.example"})
        assert booked.status == 201 and b"evil" not in booked.body, booked
        link = booked.json["manageUrl"]
        [mail] = wait_until(mailpit.received, "the confirmation")
        assert link in mail.get_body().get_content() and "Harbour Studio" in mail.get_body().get_content()

        secret = link[-48:]
        assert proxy.call("GET", f"/book/{secret}").status == 200
        assert proxy.call("DELETE", f"/public/bookings/{secret}").status == 204
        desk.stop()
        assert "next-available" in proxy.nginx.logs and secret not in proxy.nginx.logs + desk.log


def each_guest_has_an_allowance_that_no_header_lifts():
    with deployed() as (_, _, proxy):
        statuses = [
            proxy.call("POST", NEXT_BOOKING, GUEST, {"X-Forwarded-For": f"10.0.0.{n}"}, "127.0.0.2").status
            for n in range(21)
        ]
        assert statuses == [201] * 20 + [429], statuses
        assert proxy.call("POST", NEXT_BOOKING, GUEST, source="127.0.0.3").status == 201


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
    # The event has no place and the desk no public address, so those two lines are left out.
    assert (notice["title"], notice["text"]) == (
        "Gebucht: Yoga, 2041-03-05 18:00 (Europe/Berlin)",
        "Wir sehen uns um 18:00 Uhr.",
    ), notice


run(
    the_demo_has_events_and_mail,
    a_guest_books_is_told_and_leaves_no_secret_in_a_log,
    each_guest_has_an_allowance_that_no_header_lifts,
    the_public_routes_take_a_booking,
    the_template_is_used,
)
