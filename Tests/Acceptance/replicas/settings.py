"""What the owner sets up on one replica holds on another."""

import time

from support.cluster import replicas
from support.harness import run, wait_until
from support.mail import Scripted
from support.postgres import Postgres

EVENT = {"title": "Yoga", "startDate": "2091-03-05 18:00", "capacity": 9, "isPublic": True}


def the_set_up_and_the_settings_reach_the_other_within_five_seconds():
    with (
        Postgres() as server,
        replicas(server.new_database(), "--setup", count=2) as (one, other),
        Scripted() as mail,
    ):
        codes = [{"code": desk.setup_link[-32:]} for desk in (one, other)]
        owner = {"Authorization": "Bearer " + one.call("POST", "/setup", codes[0]).json["secret"]}
        assert other.call("POST", "/setup", codes[1]).status == 403

        settings = {"timeZone": "Asia/Tokyo", "publicUrl": "https://desk.example.com", "publicBooking": True}
        settings["mail"] = {
            "host": "127.0.0.1",
            "port": mail.port,
            "security": "none",
            "from": "a@example.com",
        }
        assert one.call("PATCH", "/settings", settings, owner).status == 200
        started = time.monotonic()
        wait_until(lambda: other.call("GET", "/public").status == 200, "the other replica", timeout=5)
        print(f"     after {time.monotonic() - started:.2f} s")
        assert other.call("GET", "/backup", None, owner).json["code"] == "not_a_file_store"

        one.stop()
        assert other.call("POST", "/events", EVENT, owner).json["startDate"] == "2091-03-05T09:00:00Z"
        other.call("POST", "/public/events/next-available/bookings", {"name": "A", "email": "b@example.com"})
        assert wait_until(mail.received, "the confirmation")[0]["To"] == "b@example.com"


run(the_set_up_and_the_settings_reach_the_other_within_five_seconds)
