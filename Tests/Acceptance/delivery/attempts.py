"""Signatures, retries and concurrency of webhook delivery. Needs PyPI's `standardwebhooks`."""

import base64
import os
import time
from datetime import datetime
from email.utils import formatdate

from standardwebhooks import Webhook
from support.gauges import cpu_seconds_during
from support.harness import Frontdesk, run, wait_until
from support.outbox import attempts, first_outcome, send, wait_for
from support.receiver import Hold, Receiver, in_turn, reply, silence

SECRET = "whsec_" + base64.b64encode(os.urandom(32)).decode()
CONCURRENT_ATTEMPTS = 64


def desk_for(receiver, *options, schedule="1h"):
    return Frontdesk("--webhook-url", receiver.url, "--retry-schedule", schedule, *options)


def seconds_to_next_attempt(message):
    return datetime.fromisoformat(message["nextAttemptAt"]).timestamp() - time.time()


def standardwebhooks_verifies_every_attempt():
    text = 'Zoë said "done" \\ 🎉\r\nsecond line\u2028'
    with (
        Receiver(in_turn(reply(500), reply(404), reply(204))) as receiver,
        desk_for(receiver, "--webhook-secret", SECRET, schedule="50ms,1s") as desk,
    ):
        message = wait_for(desk, send(desk, text), state="sent")
        assert [attempt["status"] for attempt in attempts(desk, message)] == [500, 404, 204]
    first, _, last = receiver.calls
    for call in receiver.calls:
        payload = Webhook(SECRET).verify(call.body, dict(call.headers))
        assert payload["type"] == "message.sent" and datetime.fromisoformat(payload["timestamp"]).tzinfo
        assert payload["data"] == {"id": message["id"], "text": text, "priority": 3} | dict.fromkeys(
            ("to", "title", "cause")
        )
        assert (call.method, call.headers.get_content_type()) == ("POST", "application/json")
        assert call.headers["webhook-id"] == first.headers["webhook-id"]
    assert int(last.headers["webhook-timestamp"]) > int(first.headers["webhook-timestamp"])
    assert last.arrival - first.arrival >= 1.04


def without_a_secret_it_goes_unsigned():
    with Receiver() as receiver, desk_for(receiver) as desk:
        assert first_outcome(desk)["state"] == "sent"
    names = {name.lower() for name in receiver.calls[0].headers if name.lower().startswith("webhook-")}
    assert names == {"webhook-id", "webhook-timestamp"}


def a_resend_restarts_the_schedule_and_only_new_text_changes_the_id():
    with Receiver(reply(503)) as receiver, desk_for(receiver, schedule="10ms") as desk:
        path = send(desk)
        wait_for(desk, path, state="failed", attemptCount=2)
        assert desk.call("POST", f"{path}/send").status == 200
        wait_for(desk, path, state="failed", attemptCount=4)
        receiver.answer = reply(204)
        assert desk.call("PATCH", path, {"text": "Other words"}).status == 200
        assert desk.call("POST", f"{path}/send", headers={"Prefer": "wait=30"}).json["state"] == "sent"
    *before, after = (call.headers["webhook-id"] for call in receiver.calls)
    assert len(before) == 4 and len(set(before)) == 1 and after not in before


def the_status_decides_between_sent_failed_and_another_try():
    statuses = {
        "sent": (200, 202, 204),
        "failed": (400, 410, 413, 422),
        "sending": (301, 307, 401, 403, 404, 408, 500, 502, 503, 429),
    }
    with Receiver(lambda call: reply(int(call.json["data"]["text"]))) as receiver, desk_for(receiver) as desk:
        for state, group in statuses.items():
            for status in group:
                assert first_outcome(desk, str(status))["state"] == state, status
        assert first_outcome(desk, "200")["state"] == "sent", "an answer disabled the webhook"


def retry_false_fails_at_the_first_failure():
    with Receiver(reply(503)) as receiver, desk_for(receiver) as desk:
        message = wait_for(desk, send(desk, retry=False), state="failed")
        assert (message["attemptCount"], message["nextAttemptAt"]) == (1, None)


def jitter_adds_up_to_a_fifth():
    with Receiver(reply(503)) as receiver, desk_for(receiver, schedule="1000s") as desk:
        delays = [seconds_to_next_attempt(first_outcome(desk)) for _ in range(30)]
    assert min(delays) > 995 and max(delays) < 1202 and max(delays) - min(delays) > 50, delays


def retry_after_lengthens_the_delay_within_a_bound():
    delays = {
        "600": 600,
        formatdate(time.time() + 1800, usegmt=True): 1800,
        "999999": 3600,
        "9223372036854775807": 3600,
        "1": 100,
        "-5": 100,
        "soon": 100,
        formatdate(0, usegmt=True): 100,
    }
    with Receiver() as receiver, desk_for(receiver, schedule="100s") as desk:
        for value, delay in delays.items():
            receiver.answer = reply(503, headers={"Retry-After": value})
            actual = seconds_to_next_attempt(first_outcome(desk))
            assert delay - 10 < actual < delay * 1.2 + 2, (value, actual)


def cancel_works_between_attempts_only():
    hold = Hold(reply(503))
    with Receiver(hold) as receiver, desk_for(receiver) as desk:
        path = send(desk)
        receiver.wait_for(1)
        refusal = desk.call("POST", f"{path}/cancel")
        assert (refusal.status, refusal.json["code"]) == (409, "attempt_in_flight")
        hold.release()
        wait_for(desk, path, attemptCount=1)
        message = desk.call("POST", f"{path}/cancel").json
        assert (message["state"], message["nextAttemptAt"]) == ("draft", None)


def prefer_wait_gives_up_at_its_limit():
    with Receiver(silence) as receiver, desk_for(receiver) as desk:
        started = time.monotonic()
        answer = desk.call("POST", "/messages", {"text": "Hello"}, {"Prefer": "wait=1"})
        assert (answer.status, answer.json["state"]) == (201, "sending")
        assert 0.9 < time.monotonic() - started < 5


def an_attempt_cut_off_by_kill_is_repeated_at_the_next_start():
    with Receiver(in_turn(silence, reply(204))) as receiver, desk_for(receiver) as desk:
        path = send(desk)
        receiver.wait_for(1)
        desk.kill()
        desk.start()
        first, second = receiver.wait_for(2, timeout=3)
        assert first.headers["webhook-id"] == second.headers["webhook-id"]
        wait_for(desk, path, state="sent")


def attempts_reuse_a_connection():
    with Receiver(in_turn(reply(500, b"oops"), reply(200, b"ok"))) as receiver, desk_for(receiver) as desk:
        for _ in range(20):
            first_outcome(desk)
    assert len({call.socket for call in receiver.calls}) == 1


def stalled_attempts_hold_up_no_other_until_the_bound():
    hold = Hold(reply(204))
    with Receiver(hold) as receiver, desk_for(receiver, "--webhook-timeout", "5m") as desk:
        paths = [send(desk) for _ in range(CONCURRENT_ATTEMPTS - 1)]
        receiver.wait_for(len(paths))
        receiver.answer = reply(204)
        assert first_outcome(desk)["state"] == "sent"

        receiver.answer = hold
        paths += [send(desk) for _ in range(50)]
        assert len(receiver.wait_for(CONCURRENT_ATTEMPTS + 1)) == CONCURRENT_ATTEMPTS + 1
        hold.release()
        for path in paths:
            wait_for(desk, path, state="sent", attemptCount=1)


def the_worker_sleeps_until_the_next_due_time():
    with Receiver(reply(503)) as receiver, desk_for(receiver) as desk:
        first_outcome(desk)
        wait_until(lambda: cpu_seconds_during(desk, 1) < 0.001, "a second without work", timeout=8)


run(
    standardwebhooks_verifies_every_attempt,
    without_a_secret_it_goes_unsigned,
    a_resend_restarts_the_schedule_and_only_new_text_changes_the_id,
    the_status_decides_between_sent_failed_and_another_try,
    retry_false_fails_at_the_first_failure,
    jitter_adds_up_to_a_fifth,
    retry_after_lengthens_the_delay_within_a_bound,
    cancel_works_between_attempts_only,
    prefer_wait_gives_up_at_its_limit,
    an_attempt_cut_off_by_kill_is_repeated_at_the_next_start,
    attempts_reuse_a_connection,
    stalled_attempts_hold_up_no_other_until_the_bound,
    the_worker_sleeps_until_the_next_due_time,
)
