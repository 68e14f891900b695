"""Imports at their limit, and a closure of every series at ten times the usual size, beside other writes."""

import statistics
import time
from collections import Counter
from datetime import date, timedelta

from support.bystanders import repeating, write
from support.desks import TEN_TIMES, ZONE, fill
from support.harness import Frontdesk, run, wait_until
from support.mail import SENDER, channel_of
from support.mail_sink import Sink
from support.stores import scratch_folder
from support.term import guest_list

LIMIT = 10_000
SHEETS = {
    ("guests", "guests"): guest_list(LIMIT),
    ("events", "events"): "title,startDate,capacity\n"
    + "\n".join(f"Class {number},2041-03-05 {number % 24}:00,10" for number in range(LIMIT)),
    ("events", "weekly series"): "title,weekday,start,capacity,description\n"
    + "\n".join(f"Weekly {number},Monday,18:00,10,{'word ' * 120}" for number in range(280)),
    ("todos", "to-dos"): "title,due\n" + "\n".join(f"Task {number},25.03.2041" for number in range(LIMIT)),
}


def an_import_at_the_limit_holds_others_up_for_under_a_second():
    for (kind, name), sheet in SHEETS.items():
        with Frontdesk("--time-zone", ZONE.key) as desk:
            started = time.monotonic()
            with repeating(write, desk) as waits:
                reply = desk.call("POST", f"/{kind}/import", sheet.encode())
            seconds, megabytes = time.monotonic() - started, desk.megabytes("VmHWM")
            count = reply.json["createdCount"]
            print(
                f"     {count} {name}: {seconds:.2f} s, longest wait {max(waits):.2f} s, {megabytes:.0f} MB"
            )
            assert seconds < 1 and megabytes < 64


def one_row_more_is_refused_at_once():
    with Frontdesk() as desk:
        started = time.monotonic()
        reply = desk.call("POST", "/guests/import", guest_list(LIMIT + 1).encode())
        print(f"     {time.monotonic() - started:.2f} s")
        assert "more than 10000 rows" in reply.json["detail"] and time.monotonic() - started < 0.3


def a_closure_of_all_series_tells_each_guest_once():
    first = date.today() + timedelta(days=7)
    closure = {"from": str(first), "through": str(first + timedelta(days=13)), "reason": "Holiday"}
    with Sink() as server, scratch_folder() as folder:
        fill(folder / "desk.db", TEN_TIMES)
        mail = "--channel", f"mail=smtp://127.0.0.1:{server.port}", "--mail-from", SENDER, "--notices", "mail"
        with Frontdesk(
            "--store", folder / "desk.db", "--time-zone", ZONE.key, "--log-level", "warn", *mail
        ) as desk:
            effect = desk.call("POST", "/closures/preview", closure).json
            started = time.monotonic()
            with repeating(write, desk) as waits:
                assert desk.call("POST", "/closures", closure).status == 201
                seconds = time.monotonic() - started
                wait_until(lambda: len(server.taken) >= effect["recipientCount"], "all e-mails", 300)
                wait_until(lambda: channel_of(desk)["queuedCount"] == 0, "the queue to empty")
            p99 = statistics.quantiles(waits, n=100, method="inclusive")[-1]
            print(f"     {len(effect['dates'])} dates in {seconds:.2f} s")
            print(f"     {len(server.taken)} e-mails after {time.monotonic() - started:.0f} s")
            print(f"     other writes: p99 {1000 * p99:.0f} ms, longest {max(waits):.2f} s")
            assert set(Counter(recipient for recipient, _ in server.taken).values()) == {1}
            assert sum(int(count) for _, count in server.taken) == effect["noticeCount"]
            assert max(waits) < 1


run(
    an_import_at_the_limit_holds_others_up_for_under_a_second,
    one_row_more_is_refused_at_once,
    a_closure_of_all_series_tells_each_guest_once,
)
