"""A mail server that misbehaves at each step."""

import base64
import re
import time

from support.harness import run, wait_until
from support.mail import HOST, LOGIN, PASSWORD, Scripted, channel_of, desk_for, send_mail
from support.outbox import attempts, first_outcome, send
from support.receiver import Receiver

STEPS = {
    "greeting": "its greeting",
    "EHLO": "its greeting",
    "AUTH": "the login",
    "MAIL": "the sender's address",
    "RCPT": "the recipient",
    "DATA": "the start of the message",
    "dot": "the end of the message",
}
PLAIN = base64.b64encode(f"\0desk@example.com\0{PASSWORD}".encode()).decode()


def desk_on(server, *options):
    return desk_for(f"smtp://{LOGIN}@127.0.0.1:{server.port}", "--retry-schedule", "1h", *options)


def each_refusal_names_its_step_and_only_one_of_the_message_is_final():
    with Scripted() as server, desk_on(server, "--webhook-timeout", "1s") as desk:
        for step, words in STEPS.items():
            for code in 451, 554:
                quoted = PLAIN if step == "AUTH" else "<ada@example.com>"
                server.faults = {step: f"{code} {quoted} is unwelcome"}
                message = send_mail(desk)
                print(f"     {message['lastError']}")
                is_of_message = step in ("RCPT", "DATA", "dot")
                assert message["state"] == ("failed" if code == 554 and is_of_message else "sending"), message
                assert is_of_message == (channel_of(desk)["pausedUntil"] is None)
                desk.call("POST", f"/messages/{message['id']}/cancel")
                desk.call("POST", "/channels/mail/resume")
                assert words in message["lastError"] and attempts(desk, message)[0]["status"] == code
        server.faults = {"RCPT": f"550 your password is {PASSWORD}"}
        send_mail(desk)
        shown = str([each["lastError"] for each in desk.all("/messages")]) + desk.log
        shown += desk.call("GET", "/channels").body.decode()
        assert not re.search(f"hunter|{PLAIN[:20]}|ada@", shown), shown


def a_stall_or_a_hang_up_is_retried_and_ends_in_time():
    with Scripted() as server, desk_on(server, "--webhook-timeout", "300ms") as desk:
        for step, words in STEPS.items():
            for fault, cause in ("stall", "timed out"), ("hang up", "hung up"):
                if (step, fault) == ("dot", "stall"):
                    continue  # That is waited out for ten minutes.
                server.faults = {step: fault}
                message = send_mail(desk)
                [attempt] = attempts(desk, message)
                print(f"     {attempt['durationMs']} ms: {message['lastError']}")
                assert message["state"] == "sending" and f"{cause} at {words}" in message["lastError"], (
                    message
                )
                assert ("may have taken" in message["lastError"]) == (step == "dot")
                assert attempt["durationMs"] < 3000


def with_no_starttls_nothing_is_sent():
    with Scripted() as server, desk_for(f"smtp://{LOGIN}@{HOST}:{server.port}") as desk:
        message = send_mail(desk)
    assert message["state"] == "sending" and "offers no STARTTLS" in message["lastError"], message
    assert re.fullmatch(rb"EHLO example.com\r\n(QUIT\r\n)?", server.heard), server.heard


def three_connections_serve_all_channels_to_one_server():
    with (
        Scripted() as server,
        desk_on(server, "--channel", f"news=smtp://{LOGIN}@127.0.0.1:{server.port}") as desk,
    ):
        for number in range(100):
            send(desk, channel=("mail", "news")[number % 2], to=f"{number}@example.com")
        wait_until(lambda: len(list(desk.all("/messages?state=sent"))) == 100, "all to be sent")
        assert sorted(each.rcpt_tos for each in server.taken) == sorted(
            [f"{n}@example.com"] for n in range(100)
        )
        assert 1 < server.connection_count <= 3, server.connection_count


def a_connection_that_the_server_has_given_up_costs_no_attempt():
    with Scripted() as server, desk_on(server) as desk:
        send_mail(desk)
        [session] = server.sessions

        async def refuse(_):
            session.transport.write(b"421 Too many messages on one connection\r\n")
            session.transport.close()

        session.push = refuse
        assert send_mail(desk)["state"] == "sent" and server.connection_count == 2


def a_stalled_server_holds_up_neither_a_webhook_nor_a_stop():
    with Scripted() as server, Receiver() as hook, desk_on(server, "--webhook-url", hook.url) as desk:
        server.faults = {"dot": "stall"}
        for _ in range(6):
            send(desk, channel="mail", to="ada@example.com")
        wait_until(lambda: len(server.taken) == 3, "three stalls")
        started = time.monotonic()
        assert first_outcome(desk)["state"] == "sent" and time.monotonic() - started < 2
        desk.stop()


run(
    each_refusal_names_its_step_and_only_one_of_the_message_is_final,
    a_stall_or_a_hang_up_is_retried_and_ends_in_time,
    with_no_starttls_nothing_is_sent,
    three_connections_serve_all_channels_to_one_server,
    a_connection_that_the_server_has_given_up_costs_no_attempt,
    a_stalled_server_holds_up_neither_a_webhook_nor_a_stop,
)
