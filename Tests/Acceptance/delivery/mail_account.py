"""What real mail providers do: quotas, refused logins, slow answers and other ways to log in."""

import subprocess
import time
from datetime import datetime

from support.cluster import replicas
from support.harness import run, wait_until
from support.mail import LOGIN, SENDER, Scripted, channel_of, desk_for, send_mail
from support.outbox import send, wait_for
from support.postgres import Postgres
from support.stores import command, scratch_folder

WITHOUT_SMTP = """
static const char *const protocols[] = {"http", "https", 0};
static const void *const version[9] = {[8] = protocols};
const void *curl_version_info(int age) { return version; }
"""


def url_of(server):
    return f"smtp://{LOGIN}@127.0.0.1:{server.port}"


def queue(desk, count):
    return [send(desk, to=f"{number}@example.com") for number in range(count)]


def states(desk):
    return {message["state"] for message in desk.all("/messages")}


def a_quota_pauses_the_channel_and_fails_nothing():
    with Scripted() as server, desk_for(url_of(server)) as desk:
        server.quota = 10
        queue(desk, 30)
        wait_until(
            lambda: channel_of(desk)["pausedUntil"] and channel_of(desk)["queuedCount"] == 20, "the pause"
        )
        assert (
            "5.4.5 Daily user sending limit exceeded. 5.4.5 Try again tomorrow."
            in channel_of(desk)["lastError"]
        )
        assert states(desk) == {"sent", "sending"}

        server.quota = 30
        assert desk.call("POST", "/channels/mail/resume").json["pausedUntil"] is None
        wait_until(lambda: states(desk) == {"sent"}, "the rest")
        assert len({each.rcpt_tos[0] for each in server.taken}) == 30


def a_wrong_password_is_not_tried_for_each_message_and_a_start_tries_again():
    with Scripted() as server, desk_for(url_of(server)) as desk:
        server.faults = {"AUTH": "535 5.7.8 Username and Password not accepted"}
        queue(desk, 30)
        wait_until(lambda: channel_of(desk)["pausedUntil"], "the pause")
        assert "Username and Password not accepted" in channel_of(desk)["lastError"]
        desk.stop()
        assert server.connection_count <= 3, server.connection_count

        server.faults = {}
        desk.start()
        wait_until(lambda: states(desk) == {"sent"}, "all to be sent")


def a_slow_server_gets_no_duplicate_from_another_replica():
    """A lease lasts five seconds longer than the timeout."""
    with Scripted() as server, Postgres() as database:
        server.delay = 7
        options = "--channel", f"mail={url_of(server)}", "--mail-from", SENDER, "--webhook-timeout", "500ms"
        with replicas(database.url(), *options, count=2) as desks:
            [path] = queue(desks[0], 1)
            assert wait_for(desks[1], path, state="sent")["attemptCount"] == 1
        assert len(server.taken) == 1


def the_pace_is_kept():
    with Scripted() as server, desk_for(url_of(server), "--mail-per-minute", "600") as desk:
        started = time.monotonic()
        queue(desk, 11)
        wait_until(lambda: states(desk) == {"sent"}, "all to be sent")
    assert all(moment - started >= 0.1 * number for number, moment in enumerate(server.times))


def a_password_works_beside_gssapi_and_a_domain_goes_as_punycode():
    with Scripted() as server, desk_for(url_of(server), "--mail-from", "desk@münchen.example") as desk:
        assert send_mail(desk, to="ada@bücher.example", text="One\nTwo")["state"] == "sent"
    [envelope], [mail] = server.taken, server.received()
    assert b"AUTH GSSAPI" not in server.heard and b"AUTH PLAIN" in server.heard, server.heard
    assert server.heard.isascii() and b"One\r\nTwo" in envelope.content, server.heard
    assert (envelope.mail_from, envelope.rcpt_tos) == (
        "desk@xn--mnchen-3ya.example",
        ["ada@xn--bcher-kva.example"],
    )
    assert mail["To"] == "ada@xn--bcher-kva.example"


def the_date_is_when_the_message_was_made():
    with Scripted() as server, desk_for(url_of(server), "--retry-schedule", "2s") as desk:
        server.faults = {"RCPT": "451 Later"}
        message = send_mail(desk)
        server.faults = {}
        wait_for(desk, f"/messages/{message['id']}", state="sent")
    assert server.received()[0]["Date"].datetime == datetime.fromisoformat(message["createdAt"])


def a_libcurl_without_smtp_is_refused_at_the_start():
    with scratch_folder() as folder:
        library = folder / "minimal.so"
        subprocess.run(
            ["cc", "-shared", "-fPIC", "-o", library, "-x", "c", "-"], input=WITHOUT_SMTP.encode(), check=True
        )
        options = (
            "--store",
            "memory",
            "--port",
            "0",
            "--channel",
            "mail=smtp://localhost",
            "--mail-from",
            SENDER,
        )
        done = command(*options, env={"LD_PRELOAD": str(library)})
    assert done.returncode == 2 and "libcurl was built without it" in done.stderr, done


run(
    a_quota_pauses_the_channel_and_fails_nothing,
    a_wrong_password_is_not_tried_for_each_message_and_a_start_tries_again,
    a_slow_server_gets_no_duplicate_from_another_replica,
    the_pace_is_kept,
    a_password_works_beside_gssapi_and_a_domain_goes_as_punycode,
    the_date_is_when_the_message_was_made,
    a_libcurl_without_smtp_is_refused_at_the_start,
)
