"""The rows that compare this build with other servers, and with itself at other sizes and settings."""

import re
import secrets
import time
from contextlib import ExitStack, nullcontext
from dataclasses import replace
from statistics import median

import workloads
from load import Work, background, measure, measure_in_turns
from servers import CONSTANT

PEER_WORK = {
    "nginx": Work("/", lambda reply: reply == CONSTANT),
    "go": Work("/", lambda reply: reply == CONSTANT),
    "ntfy": Work("/desk", lambda reply: reply["event"] == "message", workloads.NEW_MESSAGE),
}
SHARES_OF_PEERS = {
    "health": {"nginx": 0.9},
    # A remembered answer is reported, but counts towards no target.
    "next-available": {"nginx": None, "go": None},
    "get-todo": {"nginx": 0.5},
    "post-todo": {"nginx": 0.15},
    "post-message": {"ntfy": 10},
}
# Lists come first, because the writes move their last pages.
SCALED = workloads.LISTS | workloads.HEADLINES
ROWS = [
    *(f"speed/{name}" for name in workloads.SPEEDS),
    *(f"scale/{name}" for name in SCALED),
    "reads-under-writes",
    "request-log",
    "token-check",
    "start",
]


def rate_ratio(rounds, others):
    return median(one.per_second / other.per_second for one, other in zip(rounds, others, strict=True))


def p99(rounds):
    return median(one.p99_ms for one in rounds)


class Comparisons:
    """`large` is the seed that the targets speak of, and `small` has a tenth of its rows."""

    def __init__(self, servers, report, large, small, rounds, seconds):
        self.servers, self.report, self.large, self.small = servers, report, large, small
        self.rounds, self.seconds = rounds, seconds

    def run(self, rows):
        if names := [name for name in workloads.SPEEDS if f"speed/{name}" in rows]:
            self.speed({name: SHARES_OF_PEERS.get(name, {}) for name in names})
        if names := [name for name in SCALED if f"scale/{name}" in rows]:
            self.scale(names)
        if "reads-under-writes" in rows:
            self.reads_under_writes()
        if "request-log" in rows:
            self.request_log()
        if "token-check" in rows:
            self.token_check()
        if "start" in rows:
            self.start()
        if self.servers.peak_megabytes:
            self.report.at_most("peak resident memory", max(self.servers.peak_megabytes), 48, "MB")

    def speed(self, shares):
        """Compares each named work with the peers in its `shares`."""
        peers = dict.fromkeys(peer for by_peer in shares.values() for peer in by_peer)
        with ExitStack() as running:
            trials = {
                peer: (running.enter_context(getattr(self.servers, peer)()), PEER_WORK[peer])
                for peer in peers
            }
            # Writes have their own server, so that they change neither the rows nor the caches of reads.
            reading, writing = (running.enter_context(self.servers.frontdesk(self.large)) for _ in range(2))
            for name in shares:
                trials[name] = (
                    writing if name in workloads.WRITES else reading,
                    workloads.SPEEDS[name](self.large),
                )
            # ntfy takes about a turn to answer, so each turn's end would cost it a good part of its replies.
            slow = {"ntfy": trials.pop("ntfy")} if "ntfy" in trials else {}
            results = self.repeat(
                lambda: (
                    measure_in_turns(trials, self.seconds)
                    | {name: measure(*trial, self.seconds) for name, trial in slow.items()}
                )
            )
        for name, by_peer in shares.items():
            for peer, share in by_peer.items():
                ratio = rate_ratio(results[name], results[peer])
                self.report.at_least(f"speed/{name}", ratio, share, f"× {peer}")

    def scale(self, names):
        with self.servers.frontdesk(self.small) as small, self.servers.frontdesk(self.large) as large:
            for name in names:
                few, many = self.repeat(self.scale_round, name, small, large).values()
                self.report.at_most(f"scale/{name}", rate_ratio(few, many), 1.3, "× the time")

    def scale_round(self, name, small, large):
        # Writes get a new copy each round, or the small store would soon be a large one.
        with self.servers.frontdesk(self.small) if name in workloads.WRITES else nullcontext(small) as few:
            trials = {
                f"{name}, a tenth of the rows": (few, SCALED[name](self.small)),
                f"{name}, all rows": (large, SCALED[name](self.large)),
            }
            return measure_in_turns(trials, self.seconds)

    def reads_under_writes(self):
        with self.servers.frontdesk(self.large) as desk:
            reads = workloads.random_todo(self.large)

            def one_round():
                alone = measure(desk, reads, self.seconds)
                with background(desk, workloads.post_todo(self.large)):
                    mixed = measure(desk, reads, self.seconds)
                return {"get-todo, alone": alone, "get-todo, during post-todo": mixed}

            alone, mixed = self.repeat(one_round).values()
        self.report.at_most("reads-under-writes", p99(mixed) / p99(alone), 3, "× p99 alone")

    def request_log(self):
        work = workloads.next_available(self.large)
        with self.servers.frontdesk(self.large) as quiet, self.servers.frontdesk(self.large, "info") as loud:
            trials = {"next-available, not logged": (quiet, work), "next-available, logged": (loud, work)}
            unlogged, logged = self.repeat(measure_in_turns, trials, self.seconds).values()
            # Lines left unwritten would pass for speed.
            metrics = loud.call("GET", "/metrics").body.decode()
            dropped = re.search(r"^frontdesk_log_lines_dropped_total (\d+)", metrics, re.MULTILINE)[1]
            assert loud.log.count(work.path) > 0, "the requests were not logged"
        self.report.at_most("request-log", 100 * (1 - rate_ratio(logged, unlogged)), 15, "% slower")
        self.report.at_most("request-log", int(dropped), 0, "lines dropped")

    def token_check(self):
        work, owner = workloads.random_todo(self.large), secrets.token_hex(32)
        as_owner = replace(work, token=owner)
        with (
            self.servers.frontdesk(self.large) as unguarded,
            self.servers.frontdesk(self.large, token=owner) as guarded,
        ):
            assert guarded.call("GET", "/todos").status == 401, "the token is not checked"
            reader = {"name": "reader", "scopes": ["todos:read"]}
            secret = guarded.call("POST", "/tokens", reader, as_owner.credentials).json["secret"]
            trials = {
                "get-todo, no token": (unguarded, work),
                "get-todo, the owner's token": (guarded, as_owner),
                "get-todo, a scoped token": (guarded, replace(work, token=secret)),
            }
            none, owners, scoped = self.repeat(measure_in_turns, trials, self.seconds).values()
        for rounds, name in (none, "no token"), (owners, "the owner's"):
            self.report.at_most("token-check", 100 * (rate_ratio(rounds, scoped) - 1), 5, f"% over {name}")

    def start(self):
        with self.servers.frontdesk() as empty, self.servers.frontdesk(self.large) as full:
            # A start is short and uneven, so it gets more rounds than a load.
            turns = [(time_start(empty), time_start(full)) for _ in range(5 * self.rounds)]
        on_empty, on_full = zip(*turns, strict=True)
        self.report.duration("start, empty store", on_empty)
        self.report.duration("start, all rows", on_full)
        self.report.at_most("start", median(on_full) / median(on_empty), 1.3, "× empty store")

    def repeat(self, one_round, *arguments):
        """Runs all rounds, and reports and returns them by name."""
        rounds = [one_round(*arguments) for _ in range(self.rounds)]
        results = {name: [one[name] for one in rounds] for name in rounds[0]}
        for name, measured in results.items():
            self.report.load(name, measured)
        return results


def time_start(desk):
    """Milliseconds from starting the process to its first reply from the store."""
    desk.stop()
    began = time.perf_counter()
    reply = desk.start().call("GET", "/todos?limit=1")
    elapsed = time.perf_counter() - began
    assert reply.status == 200, reply
    return elapsed * 1e3
