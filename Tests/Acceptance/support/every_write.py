"""Every kind of write, for scripts that change what a store allows."""

from support.harness import Frontdesk
from support.outbox import first_outcome, send, wait_for
from support.receiver import Receiver, reply
from support.stores import create

EVENT = {"startDate": "2999-01-01T09:00:00Z", "capacity": 5}


def possible_writes(desk):
    """One request to each route that writes. In this order, all would succeed."""
    draft = "/messages/" + create(desk, "/messages", {"text": "Draft", "state": "draft"})["id"]
    queued = "/messages/" + first_outcome(desk)["id"]
    todo = "/todos/" + create(desk, "/todos", {"title": "Milk"})["id"]
    event = "/events/" + create(desk, "/events", EVENT)["id"]
    guest = create(desk, f"{event}/participants", {"name": "Ada"})["id"]
    return [
        ("POST", "/messages", {"text": "Late"}),
        ("POST", "/messages", {"text": "Late", "state": "draft"}),
        ("PATCH", draft, {"text": "Late"}),
        ("POST", f"{draft}/send", None),
        ("POST", f"{queued}/cancel", None),
        ("DELETE", queued, None),
        ("POST", "/todos", {"title": "Late"}),
        ("POST", "/todos", {"title": "Late"}, {"Idempotency-Key": "late"}),
        ("PATCH", todo, {"completed": True}),
        ("DELETE", todo, None),
        ("POST", "/events", EVENT),
        ("PATCH", event, {"capacity": 6}),
        ("POST", f"{event}/participants", {"name": "Late"}),
        ("POST", "/events/next-available/participants", {"name": "Late"}),
        ("DELETE", f"{event}/participants/{guest}", None),
        ("DELETE", f"{event}?force=true", None),
    ]


def assert_every_write_works(store):
    with (
        Receiver(reply(503)) as receiver,
        Frontdesk("--store", store, "--webhook-url", receiver.url, "--retry-schedule", "1h") as desk,
    ):
        for request in possible_writes(desk):
            assert (answer := desk.call(*request)).status < 300, (request, answer, desk.log[-1000:])
        receiver.answer = reply(204)
        wait_for(desk, send(desk), state="sent")
        assert desk.call("GET", "/ready").status == 200
        desk.stop()
        assert "level=error" not in desk.log, desk.log
