"""E-mail against mailpit, read back with Python's `email`. Needs `mailpit` on PATH."""

import re

from support.certificates import self_signed
from support.harness import run
from support.mail import HOST, LOGIN, Mailpit, desk_for, send_mail

TITLES = [
    "Привет 你好 مرحبا 🎉👩‍👩‍👧 " * 10 + "end",
    "x" * 250,
    "=?utf-8?q?Bcc=3A?= and  two spaces",
    'Plain, with "quotes" and <b@example.com>',
]
TEXTS = [
    "é" * 4096,
    "x" * 4096,
    ".",
    "a\n.\nb\r\n.\r\nRCPT TO:<b@example.com>\r\n..\r.\r",
    "Bcc: b@example.com\n\n--boundary =3D \t\nFrom here ",
]


def every_way_to_connect_delivers():
    with self_signed(f"DNS:{HOST}") as tls:
        trusting = {"SSL_CERT_FILE": tls[0]}
        for option, start, env in (
            ("--smtp-require-starttls", f"smtp://{LOGIN}@{HOST}", trusting),
            ("--smtp-require-tls", f"smtps://{LOGIN}@{HOST}", trusting),
            ("--smtp-require-starttls", f"smtp://{LOGIN}@127.0.0.1", None),
            ("--smtp-auth-allow-insecure", f"smtp://{LOGIN}@{HOST}", None),
        ):
            query = "?tls=off" if "insecure" in option else ""
            with Mailpit(option, tls=tls) as pit, desk_for(f"{start}:{pit.port}{query}", env=env) as desk:
                messages = [send_mail(desk) for _ in range(2)]
                assert [message["state"] for message in messages] == ["sent"] * 2, (start, messages)
                ids = [f"<msg_{message['id']}_1@example.com>" for message in messages]
                assert [mail["Message-ID"] for mail in pit.received()] == ids


def a_wrong_password_certificate_or_scheme_is_named_and_retried():
    with self_signed(f"DNS:{HOST}") as tls, Mailpit("--smtp-require-starttls", tls=tls) as pit:
        trusting = {"SSL_CERT_FILE": tls[0]}
        for start, env, cause in (
            (f"smtp://{LOGIN}x", trusting, "refused the login"),
            (f"smtp://{LOGIN}", None, "not trusted"),
            (f"smtps://{LOGIN}", trusting, "need STARTTLS"),
        ):
            with desk_for(f"{start}@{HOST}:{pit.port}", env=env) as desk:
                message = send_mail(desk)
                assert message["state"] == "sending" and cause in message["lastError"], message
        assert not pit.received()


def everything_arrives_as_it_was_sent():
    with Mailpit() as pit, desk_for(f"smtp://127.0.0.1:{pit.port}") as desk:
        sent = [{"title": title, "text": "Hello"} for title in TITLES] + [{"text": text} for text in TEXTS]
        assert {send_mail(desk, **fields)["state"] for fields in sent} == {"sent"}
        for fields, mail in zip(sent, pit.received(), strict=True):
            assert mail.get_body().get_content() == re.sub("\r\n|\r|\n", "\r\n", fields["text"]), (
                mail.get_body().get_content()
            )
            assert mail["Subject"] == fields.get("title", mail["Subject"]), mail["Subject"]
            [sender], [recipient] = mail["From"].addresses, mail["To"].addresses
            assert (sender.display_name, recipient.addr_spec) == ("Studio, North", "ada@example.com")
            assert mail["Date"].datetime and "Bcc" not in mail and not mail.defects


def a_name_in_any_script_and_the_priority_arrive():
    sender = 'Café "Süd", 東京 <desk@example.com>'
    with Mailpit() as pit, desk_for(f"smtp://127.0.0.1:{pit.port}", "--mail-from", sender) as desk:
        send_mail(desk, priority=5)
        [mail] = pit.received()
    assert mail["From"].addresses[0].display_name == 'Café "Süd", 東京'
    assert (mail["X-Priority"], mail["Importance"], mail["Subject"]) == ("1", "high", "Hello")


run(
    every_way_to_connect_delivers,
    a_wrong_password_certificate_or_scheme_is_named_and_retried,
    everything_arrives_as_it_was_sent,
    a_name_in_any_script_and_the_priority_arrive,
)
