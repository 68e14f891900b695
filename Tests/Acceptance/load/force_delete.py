"""Deleting an event with very many participants. Arguments: [PARTICIPANTS]"""

import sys
import time

from support.bulk import add_full_event
from support.bystanders import repeating, write
from support.harness import run, wait_until
from support.rows import PARTICIPANT, make_id
from support.seeded import on_each_store
from support.stores import export

PARTICIPANTS = int(sys.argv[1]) if len(sys.argv) > 1 else 100_000


def a_force_delete_answers_at_once_and_holds_no_write_up(store):
    event = add_full_event(store, PARTICIPANTS)
    path = f"/events/{event}"
    guests = [f"{path}/participants/{make_id(PARTICIPANT, number)}" for number in (0, PARTICIPANTS - 1)]
    paths = path, f"{path}/participants", *guests
    with store.serve() as desk:
        assert {desk.call("GET", shown).status for shown in paths} == {200}
        with repeating(write, desk) as writes:
            started = time.monotonic()
            assert desk.call("DELETE", f"{path}?force=true").status == 204
            answered = time.monotonic() - started
            assert {desk.call("GET", gone).status for gone in paths} == {404}
            assert event.encode() not in export(store.location)
            wait_until(lambda: not store.holds_participants_of(event), "the rows to go", PARTICIPANTS / 3000)
            removed = time.monotonic() - started
    print(f"     {PARTICIPANTS:,} participants: answered after {answered:.2f} s, gone after {removed:.2f} s")
    print(f"     a write took up to {max(writes):.2f} s")
    assert answered < removed / 4 and max(writes) < removed / 2


run(*on_each_store(a_force_delete_answers_at_once_and_holds_no_write_up))
