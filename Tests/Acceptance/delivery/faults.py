"""Receivers that misbehave: each gives the right state and a clear reason. Needs `openssl` on PATH."""

import base64
import json
import os
import re
import subprocess
import tempfile

from support.certificates import self_signed_receiver
from support.gauges import no_leak
from support.harness import BINARY, Frontdesk, free_port, run, wait_until
from support.outbox import attempts, first_outcome, send, wait_for
from support.receiver import Receiver, endless, perform, reply, reset, silence

KEY = base64.b64encode(os.urandom(24)).decode()
URL_SECRETS = ("hidden-password", "hidden-path", "hidden-query")
HUGE_LENGTH = b"Content-Length: 9223372036854775807\r\n\r\n"
CHUNKED = b"Transfer-Encoding: chunked\r\n\r\n"
CHUNK = b"4000\r\n" + b"x" * 0x4000 + b"\r\n"
OK, BROKEN = b"HTTP/1.1 200 OK\r\n", b"HTTP/1.1 500 Broken\r\n"


def echo(call):
    """An error page that quotes the request, as those of many web frameworks do."""
    return reply(404, f"Cannot POST {call.path} {call.query}\n{call.headers}".encode())


# The answer, then the status in the attempt log and a pattern for the reason.
FAILURES = {
    "reset": (reset, None, "closed|reset|broke"),
    "hang-up": (lambda _: None, None, "closed|reset|broke"),
    "silence": (silence, None, "timed out"),
    "a byte a second": (endless(b"HTTP/1.1 200 ", b"K", pause=1), None, "timed out"),
    "an endless header": (endless(OK, b"X-More: " + b"x" * 1000 + b"\r\n"), None, "header"),
    "endless interim replies": (endless(b"", b"HTTP/1.1 102 Processing\r\n\r\n" * 99), None, "header"),
    "500, endless body": (endless(BROKEN + CHUNKED, CHUNK), 500, "500"),
    "500, huge length": (BROKEN + HUGE_LENGTH, 500, "500"),
    "Basic challenge": (reply(401, headers={"WWW-Authenticate": 'Basic realm="x"'}), 401, "401"),
    "302": (reply(302, headers={"Location": "/elsewhere"}), 302, "302.*redirect|redirect.*302"),
    "503": (reply(503, headers={"Retry-After": 1}), 503, "503"),
    "garbage": (bytes(range(255, -1, -1)) * 8, None, "HTTP"),
    "garbage body": (reply(500, bytes(range(256))), 500, "500"),
    "echo": (echo, 404, "404"),
}

# A complete 2xx header means the receiver took the message; trying again would only repeat it.
SUCCESSES = {
    "200, endless body": endless(OK + CHUNKED, CHUNK),
    "200, a byte a second": endless(OK + b"\r\n", b"x", pause=1),
    "200, huge length": OK + HUGE_LENGTH,
    "200, no space after a colon": OK + b"Content-Length:0\r\n\r\n",
}


def desk_for(url, schedule="none", env=None):
    url = url.replace("//", "//user:{}@".format(*URL_SECRETS)) + "/{1}?key={2}".format(*URL_SECRETS)
    return Frontdesk(
        *("--webhook-url", url, "--webhook-secret", f"whsec_{KEY}", "--webhook-timeout", "1500ms"),
        *("--retry-schedule", schedule, "--log-level", "debug"),
        env=env,
    )


def answer_by_text(call):
    name = call.json["data"]["text"]
    return perform(SUCCESSES.get(name) or FAILURES[name][0], call)


def assert_failure(desk, path, status, pattern):
    message = wait_for(desk, path, state="failed")
    reason, [attempt] = message["view"]["errorText"], attempts(desk, message)
    print(f"     {message['text']}: {reason}")
    assert re.search(pattern, reason, re.IGNORECASE) and reason.isprintable() and len(reason) < 300
    assert reason == message["lastError"] == attempt["error"]
    assert attempt["status"] == status and attempt["durationMs"] < 3000, attempt
    shown = json.dumps([message, attempt]) + desk.log + desk.call("GET", "/metrics").body.decode()
    assert not [secret for secret in (KEY, *URL_SECRETS) if secret in shown]


def each_misbehaviour_ends_in_its_state_with_its_reason():
    with Receiver(answer_by_text) as receiver, desk_for(receiver.url) as desk:
        paths = {name: send(desk, name) for name in FAILURES | SUCCESSES}
        for name, (_, status, pattern) in FAILURES.items():
            assert_failure(desk, paths[name], status, pattern)
        for name in SUCCESSES:
            wait_for(desk, paths[name], state="sent", lastError=None)
        assert {call.path for call in receiver.calls} == {"/hidden-path"}, "a redirect was followed"


def each_failure_is_retried_while_the_schedule_lasts():
    with Receiver(answer_by_text) as receiver, desk_for(receiver.url, "1h") as desk:
        for path in [send(desk, name) for name in FAILURES]:
            message = wait_for(desk, path, attemptCount=1, state="sending")
            assert message["lastError"] and message["nextAttemptAt"] and not message["view"]["errorText"]


def misbehaviour_leaks_nothing():
    def endure(rounds):
        for name in [*FAILURES, *SUCCESSES] * rounds:
            send(desk, name)
        wait_until(lambda: not desk.call("GET", "/messages?state=sending").json, "every outcome", 60)

    with Receiver(answer_by_text) as receiver, desk_for(receiver.url) as desk:
        endure(20)
        # Connections that were answered in good order stay open for reuse, one for each attempt at most.
        with no_leak(desk, "20 rounds of every fault", megabytes=4, spare_descriptors=64):
            endure(20)


def a_refused_connection():
    with desk_for(f"http://127.0.0.1:{free_port()}") as desk:
        assert_failure(desk, send(desk, "refused"), None, "refused|connect")


def a_self_signed_certificate_is_refused_until_it_is_trusted():
    with self_signed_receiver("IP:127.0.0.1") as (receiver, certificate):
        with desk_for(receiver.url) as desk:
            assert_failure(desk, send(desk, "self-signed"), None, "certificate")
        assert not receiver.calls
        with desk_for(receiver.url, env={"SSL_CERT_FILE": certificate}) as desk:
            assert first_outcome(desk)["state"] == "sent"


def a_trusted_certificate_for_another_name_is_refused():
    with (
        self_signed_receiver("DNS:other.invalid") as (receiver, certificate),
        desk_for(receiver.url, env={"SSL_CERT_FILE": certificate}) as desk,
    ):
        assert_failure(desk, send(desk, "another name"), None, "certificate")
        assert not receiver.calls


def only_http_and_https_are_spoken():
    with tempfile.TemporaryDirectory() as folder:
        for base in (f"file://{folder}", f"ftp://127.0.0.1:{free_port()}"):
            command = [BINARY, "--port", "0", "--store", "memory", "--webhook-url", f"{base}/hidden-path"]
            result = subprocess.run(command, capture_output=True, text=True, timeout=10)
            assert result.returncode == 2 and "http" in result.stderr and "hidden" not in result.stderr, (
                result
            )


run(
    each_misbehaviour_ends_in_its_state_with_its_reason,
    each_failure_is_retried_while_the_schedule_lasts,
    misbehaviour_leaks_nothing,
    a_refused_connection,
    a_self_signed_certificate_is_refused_until_it_is_trusted,
    a_trusted_certificate_for_another_name_is_refused,
    only_http_and_https_are_spoken,
)
