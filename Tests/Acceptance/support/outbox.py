"""Sending a message and following it, for the delivery scripts."""

from support.harness import wait_until


def send(desk, text="Backup done", **fields):
    """Returns the path of the new message."""
    reply = desk.call("POST", "/messages", {"text": text, **fields})
    assert reply.status == 201, reply
    return reply.headers["Location"]


def wait_for(desk, path, **fields):
    """Returns the message once it has these values."""

    def matching():
        message = desk.call("GET", path).json
        return fields.items() <= message.items() and message

    return wait_until(matching, f"{fields} at {path}")


def first_outcome(desk, text="Backup done"):
    """Sends, and returns the message as its first attempt left it."""
    reply = desk.call("POST", "/messages", {"text": text}, {"Prefer": "wait=30"})
    assert reply.status == 201 and reply.json["attemptCount"] == 1, reply
    return reply.json


def attempts(desk, message):
    return list(desk.all(f"/messages/{message['id']}/attempts"))
