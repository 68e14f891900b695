"""Three replicas share one delivery queue, and take over from one that dies or freezes.

Arguments: [MESSAGES]
"""

import signal
import sys
from collections import Counter

from support.cluster import replicas, spread
from support.gauges import metric
from support.harness import Frontdesk, run, wait_until
from support.postgres import Postgres
from support.receiver import Hold, Receiver, in_turn, reply
from support.stores import create

MESSAGES = int(sys.argv[1]) if len(sys.argv) > 1 else 1500


def send(desks, count):
    """Returns the ids of the messages."""
    return spread(desks, count, lambda desk, n: create(desk, "/messages", {"text": str(n)})["id"], clients=24)


def wait_until_all_are_sent(desk, ids):
    wait_until(lambda: not desk.call("GET", "/messages?state=sending&limit=1").json, "an empty queue", 60)
    assert sorted(message["id"] for message in desk.all("/messages?state=sent&limit=1000")) == sorted(ids)


def deliveries(receiver):
    return Counter(call.json["data"]["id"] for call in receiver.calls)


def through(receiver, name):
    """Options that tell the receiver, by the path, which replica calls."""
    return "--webhook-url", f"{receiver.url}/{name}", "--webhook-timeout", "2s", "--retry-schedule", "1ms,1ms"


def with_no_fault_each_message_is_delivered_exactly_once():
    with Receiver() as receiver, replicas(server.new_database(), "--webhook-url", receiver.url) as desks:
        ids = send(desks, MESSAGES)
        wait_until_all_are_sent(desks[0], ids)
        assert deliveries(receiver) == Counter(ids)
        for desk in desks:
            assert metric(desk, 'frontdesk_delivery_attempts_total{outcome="sent"}'), (
                "a replica took no share"
            )


def with_a_replica_killed_no_message_is_lost():
    store, hold = server.new_database(), Hold(reply(204))
    with (
        Receiver() as receiver,
        replicas(store, *through(receiver, "survivor"), count=2) as survivors,
        Frontdesk("--store", store, *through(receiver, "victim")) as victim,
    ):
        ids = send([*survivors, victim], MESSAGES // 2)
        held = []

        def hold_the_victims_calls(call):
            if call.path != "/victim":
                return reply(204)
            held.append(call)
            return hold(call)

        receiver.answer = hold_the_victims_calls
        while len(held) < 10 and len(ids) < MESSAGES:
            ids += send([victim], 50)
        victim.kill()
        hold.release()
        assert held, "the victim made no attempt"
        ids += send(survivors, MESSAGES - len(ids))
        wait_until_all_are_sent(survivors[0], ids)

        counts = deliveries(receiver)
        assert counts.keys() == set(ids)
        assert all(counts[call.json["data"]["id"]] > 1 for call in held), (
            "an unanswered attempt counted as sent"
        )
        assert len({call.headers["webhook-id"] for call in receiver.calls}) == MESSAGES
        print(f"{MESSAGES} messages, {counts.total() - MESSAGES} repeated after the kill")


def a_late_outcome_cannot_overwrite_a_newer_one():
    store, late_refusal = server.new_database(), Hold(reply(400))
    with (
        Receiver(in_turn(late_refusal, reply(204))) as receiver,
        Frontdesk("--store", store, *through(receiver, "frozen")) as frozen,
    ):
        [message] = send([frozen], 1)
        receiver.wait_for(1)
        frozen.process.send_signal(signal.SIGSTOP)
        with Frontdesk("--store", store, *through(receiver, "heir")) as heir:
            wait_until_all_are_sent(heir, [message])
            sent = heir.call("GET", f"/messages/{message}").json
            late_refusal.release()
            frozen.process.send_signal(signal.SIGCONT)
            # A graceful stop waits for the attempt to end.
            frozen.stop()
            assert heir.call("GET", f"/messages/{message}").json == sent
        first, second = receiver.calls
        assert second.arrival - first.arrival > 2, "the message was taken over during its attempt"


with Postgres() as server:
    run(
        with_no_fault_each_message_is_delivered_exactly_once,
        with_a_replica_killed_no_message_is_lost,
        a_late_outcome_cannot_overwrite_a_newer_one,
    )
