"""Mail servers on loopback: mailpit, which is a real one, and aiosmtpd for scripted faults."""

import asyncio
import contextlib
import email
import email.policy
import logging
import subprocess
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import SMTP, AuthResult
from icalendar import Calendar
from support.harness import Frontdesk, call, free_port, is_listening, wait_until

USER, PASSWORD = "desk@example.com", "hunter/2;x"
LOGIN = "desk@example.com:hunter%2F2;x"
SENDER = "Studio, North <desk@example.com>"
# libcurl resolves this to loopback by itself, and Frontdesk takes it for a remote host.
HOST = "mail.localhost"


logging.getLogger("mail.log").setLevel(logging.ERROR)


def desk_for(url, *options, env=None):
    return Frontdesk("--channel", f"mail={url}", "--mail-from", SENDER, *options, env=env)


def send_mail(desk, **fields):
    """Returns the message as its first attempt left it."""
    body = {"channel": "mail", "to": "ada@example.com", "text": "Hello"} | fields
    reply = desk.call("POST", "/messages", body, {"Prefer": "wait=30"})
    assert reply.status == 201, reply
    return reply.json


def channel_of(desk, name="mail"):
    return next(channel for channel in desk.call("GET", "/channels").json if channel["name"] == name)


class Mailpit(contextlib.ExitStack):
    """With `tls`, a certificate and its key, it insists on a login."""

    def __init__(self, *options, tls=None):
        super().__init__()
        self.options, self.tls, self.port, self.api = options, tls, free_port(), free_port()

    def __enter__(self):
        folder = Path(self.enter_context(tempfile.TemporaryDirectory()))
        command = [
            "mailpit",
            "--listen",
            f"127.0.0.1:{self.api}",
            "--smtp",
            f"127.0.0.1:{self.port}",
            "--quiet",
        ]
        command += [
            "--disable-version-check",
            "--smtp-disable-rdns",
            "--database",
            folder / "db",
            *self.options,
        ]
        if self.tls:
            (folder / "users").write_text(f"{USER}:{PASSWORD}\n")
            command += ["--smtp-tls-cert", self.tls[0], "--smtp-tls-key", self.tls[1]]
            command += ["--smtp-auth-file", folder / "users"]
        self.callback(self.enter_context(subprocess.Popen(command)).kill)
        wait_until(lambda: is_listening(self.port) and is_listening(self.api), "mailpit to start")
        return self

    def received(self):
        """Oldest first. mailpit adds a Bcc header for any recipient that no header names."""
        summaries = call(self.api, "GET", "/api/v1/messages?limit=1000").json["messages"]
        raws = [
            call(self.api, "GET", f"/api/v1/message/{each['ID']}/raw").body for each in reversed(summaries)
        ]
        assert all(len(line) <= 998 for raw in raws for line in raw.split(b"\r\n"))
        return [email.message_from_bytes(raw, policy=email.policy.default) for raw in raws]


class Scripted(Controller):
    """`faults` maps a step to its answer, or to "stall" or "hang up". It offers a login, but no STARTTLS.

    It refuses mail beyond its `quota`, and answers each after `delay` seconds.
    """

    def __init__(self):
        super().__init__(self, hostname="127.0.0.1", port=free_port())
        self.faults, self.taken, self.heard = {}, [], b""
        self.sessions, self.connection_count, self.most_at_once = set(), 0, 0
        self.quota, self.delay, self.times = float("inf"), 0.01, []

    def __enter__(self):
        self.start()
        # Starting makes a connection of its own.
        wait_until(lambda: not self.sessions, "the probe to leave")
        self.connection_count = 0
        return self

    def __exit__(self, *_):
        self.stop()

    def factory(self):
        return Session(self, auth_require_tls=False, authenticator=lambda *_: AuthResult(success=True))

    async def handle_DATA(self, _server, _session, envelope):
        if len(self.taken) >= self.quota:
            return "550-5.4.5 Daily user sending limit exceeded.\r\n550 5.4.5 Try again tomorrow."
        self.taken.append(envelope)
        self.times.append(time.monotonic())
        await asyncio.sleep(self.delay)
        return "250 Taken"

    def received(self):
        return [email.message_from_bytes(each.content, policy=email.policy.default) for each in self.taken]


class Session(SMTP):
    step = "greeting"

    async def auth_GSSAPI(self, _server, _arguments):
        """Offered, as by Exchange, and of no use to a client with only a password."""
        return AuthResult(success=False)

    def connection_made(self, transport):
        super().connection_made(transport)
        server = self.event_handler
        server.sessions.add(self)
        server.connection_count += 1
        server.most_at_once = max(server.most_at_once, len(server.sessions))

    def connection_lost(self, error):
        self.event_handler.sessions.discard(self)
        super().connection_lost(error)

    def data_received(self, data):
        self.event_handler.heard += data
        verb = data[:4].decode("latin-1")
        if verb in ("EHLO", "HELO", "MAIL", "RCPT", "DATA", "AUTH", "QUIT"):
            self.step = verb.replace("HELO", "EHLO")
        elif self.event_handler.heard.endswith(b"\r\n.\r\n"):
            self.step = "dot"
        super().data_received(data)

    async def push(self, status):
        fault = self.event_handler.faults.get(self.step)
        if fault == "stall":
            await asyncio.Event().wait()
        elif fault == "hang up":
            self.transport.close()
        elif not fault or status[3:4] not in ("-", b"-"):
            await super().push(fault or status)


def entries_by_booking(mails):
    """The calendar entries that these e-mails carry, in order, by the id of their booking."""
    histories = defaultdict(list)
    for mail in mails:
        for part in mail.walk():
            if part.get_content_type() == "text/calendar":
                calendar = Calendar.from_ical(part.get_payload(decode=True))
                assert calendar["METHOD"] == part.get_param("method")
                for entry in calendar.walk("VEVENT"):
                    histories[str(entry["UID"])].append(entry)
    return histories
