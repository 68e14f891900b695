"""Events with as many participants as a body can hold. Arguments: [BODIES]"""

import sys
from concurrent.futures import ThreadPoolExecutor

from support.bulk import LARGEST_EVENT, LARGEST_PARTY
from support.bystanders import call_patiently, fetch, repeating, write
from support.harness import run, wait_until
from support.seeded import on_each_store
from support.sockets import Client, head
from support.stores import export

# Rows take far longer to reach PostgreSQL, so fewer show as much.
BODIES = {
    name: int(sys.argv[1]) if len(sys.argv) > 1 else count for name, count in (("file", 6), ("postgres", 2))
}


def many_at_once_hold_nobody_up(store):
    def post(_):
        reply = call_patiently(desk.port, "POST", "/events", LARGEST_EVENT, timeout=60 * bodies)
        assert (reply.status, reply.json.get("participantCount")) == (201, LARGEST_PARTY), reply

    bodies = BODIES[store.name]
    with store.serve() as desk:
        with (
            repeating(fetch, desk, "/health") as probes,
            repeating(write, desk) as writes,
            ThreadPoolExecutor(bodies) as pool,
        ):
            list(pool.map(post, range(bodies)))
        peak = desk.megabytes("VmHWM")
        print(f"     {bodies} bodies: {peak:.0f} MB at the peak")
        print(f"     /health took up to {max(probes):.2f} s, and a write up to {max(writes):.2f} s")
        assert len(fetch(desk, "/events?limit=1000").json) == bodies
        assert int(store.sql("SELECT count(*) FROM participants")) == bodies * LARGEST_PARTY
    assert peak < 128 and max(probes) < 1 and max(writes) < 1


def a_kill_half_way_leaves_no_event(store):
    with store.serve() as desk, Client(desk) as client:
        client.sendall(head("POST", "/events", f"Content-Length: {len(LARGEST_EVENT)}") + LARGEST_EVENT)
        wait_until(lambda: store.sql("SELECT 1 FROM participants LIMIT 1"), "the first participants", 60)
        shown = fetch(desk, "/events").json
        desk.kill()
        written = int(store.sql("SELECT count(*) FROM participants"))
        print(f"     the kill came after {written:,} of {LARGEST_PARTY:,} participants")
        assert written < LARGEST_PARTY, "they were written in one step"
        desk.start()
        assert shown == fetch(desk, "/events").json == []
        assert export(store.location).endswith(b'{"type":"end","count":0}\n')


run(*on_each_store(many_at_once_hold_nobody_up, a_kill_half_way_leaves_no_event))
