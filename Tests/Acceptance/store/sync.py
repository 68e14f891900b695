"""A kill spares the page cache and a power cut does not, so this reads the order of syncs from strace."""

import contextlib
import math
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from support.harness import BINARY, Frontdesk, run
from support.stores import assert_intact, create, store_of

SYNCS = "fsync,fdatasync"


@dataclass
class SystemCall:
    """`start` and `end` are line numbers of the trace, which strace writes in the order of events."""

    text: str
    start: int
    end: float = math.inf

    def is_sync_of(self, suffix):
        return re.match(rf"f(data)?sync\(\d+<[^>]*{re.escape(suffix)}>.* = 0", self.text)


def read_trace(path):
    """Joins the halves of each call that another thread's call interrupted."""
    calls, latest = [], {}
    for number, line in enumerate(path.read_text().splitlines()):
        thread, text = line.split(maxsplit=1)
        if text.startswith("<..."):
            if thread in latest:
                latest[thread].text += text
                latest[thread].end = number
        else:
            latest[thread] = SystemCall(text, number, math.inf if "<unfinished" in text[-20:] else number)
            calls.append(latest[thread])
    return calls


def strace(desk, *options):
    return ["strace", "-f", "-y", "-s", "8192", "-o", desk.folder / "trace", *options]


@contextlib.contextmanager
def traced(desk, *options):
    with subprocess.Popen(
        strace(desk, *options, "-p", str(desk.process.pid)), stderr=subprocess.PIPE
    ) as tracer:
        try:
            assert b"attached" in (line := tracer.stderr.readline()), line
            yield
        finally:
            tracer.terminate()
            tracer.wait()


def every_reply_follows_the_sync_of_its_write():
    writes = [("/messages", "text"), ("/todos", "title"), ("/events/next-available/participants", "name")]
    marks = {f"mark-{number:03}": writes[number % 3] for number in range(96)}
    with Frontdesk() as desk:
        create(desk, "/events", {"startDate": "2999-01-01T09:00:00Z", "capacity": 100})
        # Slow syncs give a reply that does not wait every chance to overtake them.
        watch = f"trace={SYNCS},pwrite64,write,writev,sendto,sendmsg"
        with (
            traced(desk, "-e", watch, "-e", f"inject={SYNCS}:delay_enter=20ms"),
            ThreadPoolExecutor(8) as pool,
        ):
            list(pool.map(lambda mark: create(desk, marks[mark][0], {marks[mark][1]: mark}), marks))
        calls = read_trace(desk.folder / "trace")
    syncs = [call for call in calls if call.is_sync_of("-wal")]
    for mark in marks:
        reply = next(call for call in calls if mark in call.text and "HTTP/1.1 201" in call.text)
        earlier = [call for call in calls if call.end < reply.start]
        write = next((call for call in earlier if mark in call.text and "-wal>" in call.text), None)
        assert write, f"{mark} was acknowledged before it was written"
        assert any(write.end < sync.start and sync.end < reply.start for sync in syncs), (
            f"{mark} was acknowledged before it was synced"
        )
    assert len(syncs) < len(marks), "writes that arrive together should share a commit"
    print(f"{len(marks)} replies, each after its sync; {len(syncs)} syncs")


def a_failed_sync_is_not_acknowledged():
    request = "POST", "/todos", {"title": "Milk"}, {"Idempotency-Key": "milk"}
    with Frontdesk() as desk:
        with traced(desk, "-e", f"trace={SYNCS}", "-e", f"inject={SYNCS}:error=EIO"):
            reply = desk.call(*request)
        assert (reply.status, reply.json.get("code")) == (503, "storage_unavailable"), reply
        assert desk.call(*request).status == 201
        desk.kill()
        desk.start()
        assert [todo["title"] for todo in desk.all("/todos")] == ["Milk"]
        assert_intact(store_of(desk))


def a_backup_is_synced_before_it_gets_its_name():
    with Frontdesk() as desk:
        watch = f"trace={SYNCS},/^(rename|link)"
        subprocess.run(strace(desk, "-e", watch, BINARY, "backup", "copy.db"), cwd=desk.folder, check=True)
        calls = read_trace(desk.folder / "trace")
    naming = next(call for call in calls if re.match(r'(rename|link).*copy\.db"', call.text))
    draft = re.search(r'([^"/]+)"', naming.text[naming.text.index('"') + 1 :])[1]
    assert any(call.is_sync_of(draft) and call.end < naming.start for call in calls), calls
    assert any(call.is_sync_of(desk.folder.name) and call.start > naming.end for call in calls), calls


run(
    every_reply_follows_the_sync_of_its_write,
    a_failed_sync_is_not_acknowledged,
    a_backup_is_synced_before_it_gets_its_name,
)
