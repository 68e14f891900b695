"""The chat and push formats. Needs `ntfy` on PATH.

ntfy is the real server. Slack and Discord are stand-ins that enforce those services' documented rules.
"""

import html
import re
import tempfile
from datetime import UTC, datetime

from support.harness import Frontdesk, free_port, run
from support.ntfy import ntfy, published
from support.outbox import first_outcome, send, wait_for
from support.receiver import Receiver, reply

MARKUP = (
    "<!channel> <@U123> @everyone <https://a.invalid|b> [c](https://a.invalid) &amp; <\u0301 *\u0301\n"
    "# *bold* _slanted_ ~~gone~~ `code` ||hidden|| \\* 🎉\n> quote\n- item"
)


def desk_for(format, url, schedule="1s"):
    return Frontdesk("--webhook-format", format, "--webhook-url", url, "--retry-schedule", schedule)


def assert_limit(desk, longest, limit):
    """The longest text is delivered. One letter more is refused, with the limit named, and not stored."""
    assert first_outcome(desk, longest)["state"] == "sent"
    stored = len(desk.call("GET", "/messages").json)
    refusals = [desk.call("POST", "/messages", {"text": longest + "a"})]
    assert len(desk.call("GET", "/messages").json) == stored
    draft = send(desk, longest + "a", state="draft")
    refusals.append(desk.call("POST", f"{draft}/send"))
    for refusal in refusals:
        assert refusal.status == 422, refusal
        [error] = refusal.json["errors"]
        assert (error["field"], error["code"]) == ("text", "too_long")
        assert str(limit) in error["message"].replace(",", ""), error


def assert_states(desk, receiver, states):
    for (status, body), state in states.items():
        receiver.answer = reply(status, body)
        assert first_outcome(desk)["state"] == state, status


def ntfy_receives_text_unchanged_also_after_an_outage():
    port = free_port()
    texts = ["Zoë is here 🎉👩‍👩‍👧\nsecond line\n\n\tfourth", MARKUP, '{"topic":"other","actions":[]}']
    with (
        tempfile.TemporaryDirectory() as folder,
        desk_for("ntfy", f"http://127.0.0.1:{port}/desk", ",".join(["200ms"] * 150)) as desk,
    ):
        with ntfy(port, folder):
            assert [first_outcome(desk, text)["state"] for text in texts] == ["sent"] * len(texts)
        waiting = first_outcome(desk, "While you were out 📞")
        assert waiting["state"] == "sending" and waiting["lastError"], waiting
        with ntfy(port, folder):
            wait_for(desk, f"/messages/{waiting['id']}", state="sent")
            notes = published(port)
    assert [note["message"] for note in notes] == [*texts, waiting["text"]]
    assert not any({"actions", "click", "attachment", "tags", "content_type"} & set(note) for note in notes)


def ntfy_takes_4095_bytes():
    port, longest = free_port(), "€" * 1365
    with (
        tempfile.TemporaryDirectory() as folder,
        ntfy(port, folder),
        desk_for("ntfy", f"http://127.0.0.1:{port}/desk") as desk,
    ):
        assert_limit(desk, longest, 4095)
        assert [note["message"] for note in published(port)] == [longest]


def ntfy_gets_the_title_and_priority():
    port, title = free_port(), "=?utf-8?q?a?= Zoë " + "🎉" * 230
    with (
        tempfile.TemporaryDirectory() as folder,
        ntfy(port, folder),
        Frontdesk("--channel", f"push=ntfy+http://127.0.0.1:{port}/desk") as desk,
    ):
        wait_for(desk, send(desk, channel="push", title=title, priority=5), state="sent")
        assert [(note["title"], note["priority"]) for note in published(port)] == [(title, 5)]
        refusal = desk.call("POST", "/messages", {"text": "A", "channel": "push", "to": "a@example.com"})
        assert [error["field"] for error in refusal.json["errors"]] == ["to"]


def slack(call):
    texts = [block["text"]["text"] for block in call.json["blocks"]]
    is_valid = call.headers.get_content_type() == "application/json" and all(
        0 < len(t) <= 3000 for t in texts
    )
    return reply(200, b"ok") if is_valid else reply(400, b"invalid_payload")


def slack_gets_text_with_no_live_markup():
    with Receiver(slack) as receiver, desk_for("slack", receiver.url) as desk:
        assert first_outcome(desk, MARKUP)["state"] == "sent"
    payload = receiver.calls[0].json
    [block] = payload["blocks"]
    assert payload["text"] == html.escape(MARKUP, quote=False)
    assert payload["mrkdwn"] is False and "link_names" not in payload
    assert payload["unfurl_links"] is False and payload["unfurl_media"] is False
    assert block["text"]["type"] == "plain_text" and block["text"]["text"] in (MARKUP, payload["text"])


def slack_takes_3000_characters():
    with Receiver(slack) as receiver, desk_for("slack", receiver.url) as desk:
        assert_limit(desk, "é" * 3000, 3000)
    assert [call.json["text"] for call in receiver.calls] == ["é" * 3000]


def slack_errors_are_final_or_retried():
    states = {
        (400, b"invalid_payload"): "failed",
        (403, b"action_prohibited"): "failed",
        (404, b"channel_not_found"): "failed",
        (410, b"channel_is_archived"): "failed",
        (429, b"rate_limited"): "sending",
        (500, b"rollup_error"): "sending",
    }
    with Receiver() as receiver, desk_for("slack", receiver.url, "1h") as desk:
        assert_states(desk, receiver, states)


def discord(call):
    if not re.fullmatch(r"DiscordBot \(.+, .+\).*", call.headers["User-Agent"]):
        return reply(403, {"message": "Blocked"})
    if not 0 < len(call.json["content"].encode("utf-16-le")) // 2 <= 2000:
        return reply(400, {"message": "Invalid Form Body"})
    return reply(200, {"id": "1"}) if call.query.get("wait") == "true" else reply(204)


def discord_gets_text_with_no_live_markup():
    with Receiver(discord) as receiver, desk_for("discord", f"{receiver.url}/1/t?thread_id=7") as desk:
        assert first_outcome(desk, MARKUP)["state"] == "sent"
    [received] = receiver.calls
    assert (received.path, received.query) == ("/1/t", {"thread_id": "7", "wait": "true"})
    assert received.json["allowed_mentions"] == {"parse": []} and received.json["flags"] == 4
    escape, content = re.compile(r"\\([^0-9A-Za-z\s])"), received.json["content"]
    assert escape.sub(r"\1", content) == MARKUP
    link = re.compile(r"https?://[^\s<]+")
    assert link.findall(content) == link.findall(MARKUP)
    assert not set(escape.sub("", link.sub("", content))) & set("\\*_~`|>#-[]"), content


def discord_takes_2000_utf16_units_after_escaping():
    with Receiver(discord) as receiver, desk_for("discord", receiver.url) as desk:
        for longest in ("a" * 2000, "🎉" * 1000, "*" * 1000):
            assert_limit(desk, longest, 2000)


def discord_errors_are_final_or_retried():
    with Receiver() as receiver, desk_for("discord", receiver.url, "100s") as desk:
        assert_states(desk, receiver, {(404, b'{"code":10015}'): "failed", (502, b"<html>"): "sending"})
        receiver.answer = reply(429, {"retry_after": 599.5, "global": False}, {"Retry-After": 600})
        due = datetime.fromisoformat(first_outcome(desk)["nextAttemptAt"])
        assert (due - datetime.now(UTC)).total_seconds() > 590


run(
    ntfy_receives_text_unchanged_also_after_an_outage,
    ntfy_takes_4095_bytes,
    ntfy_gets_the_title_and_priority,
    slack_gets_text_with_no_live_markup,
    slack_takes_3000_characters,
    slack_errors_are_final_or_retried,
    discord_gets_text_with_no_live_markup,
    discord_takes_2000_utf16_units_after_escaping,
    discord_errors_are_final_or_retried,
)
