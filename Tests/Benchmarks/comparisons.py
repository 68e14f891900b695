"""The rows of the benchmark: what is compared with what, and the target for each."""

import re
import time
from contextlib import ExitStack
from functools import partial
from statistics import median

import workloads
from load import Work, background, measure
from servers import CONSTANT

PEER_WORK = {
    "nginx": Work("/", lambda reply: reply == CONSTANT),
    "go": Work("/", lambda reply: reply == CONSTANT),
    "ntfy": Work("/desk", lambda reply: reply["event"] == "message", workloads.NEW_MESSAGE),
}
SHARES_OF_PEERS = {
    "health": {"nginx": 0.9},
    "next-available": {"nginx": 0.7, "go": 1},
    "next-available-in-a-window": {},
    "get-todo": {"nginx": 0.5},
    "post-todo": {"nginx": 0.15},
    "post-message": {"ntfy": 10},
}
# Lists come first, because the writes move their last pages.
SCALED = workloads.LISTS | workloads.HEADLINES
ROWS = [
    *(f"speed/{name}" for name in SHARES_OF_PEERS),
    *(f"scale/{name}" for name in SCALED),
    "reads-under-writes",
    "request-log",
    "start",
]


def rate(rounds):
    return median(one.per_second for one in rounds)


def p99(rounds):
    return median(one.p99_ms for one in rounds)


class Comparisons:
    """`large` is the seed that the targets speak of, and `small` has a tenth of its rows."""

    def __init__(self, servers, report, large, small, rounds, seconds):
        self.servers, self.report, self.large, self.small = servers, report, large, small
        self.rounds, self.seconds = rounds, seconds

    def run(self, rows):
        if names := [name for name in SHARES_OF_PEERS if f"speed/{name}" in rows]:
            self.speed(names)
        if names := [name for name in SCALED if f"scale/{name}" in rows]:
            self.scale(names)
        if "reads-under-writes" in rows:
            self.reads_under_writes()
        if "request-log" in rows:
            self.request_log()
        if "start" in rows:
            self.start()
        self.report.at_most("peak resident memory", max(self.servers.peak_megabytes), 48, "MB")

    def speed(self, names):
        peers = dict.fromkeys(peer for name in names for peer in SHARES_OF_PEERS[name])
        with ExitStack() as running:
            trials = {
                peer: self.trial(running.enter_context(getattr(self.servers, peer)()), PEER_WORK[peer])
                for peer in peers
            }
            desk = running.enter_context(self.servers.frontdesk(self.large))
            trials |= {name: self.trial(desk, workloads.HEADLINES[name](self.large)) for name in names}
            results = self.take_turns(trials)
        for name in names:
            for peer, share in SHARES_OF_PEERS[name].items():
                ratio = rate(results[name]) / rate(results[peer])
                self.report.at_least(f"speed/{name}", ratio, share, f"× {peer}")

    def scale(self, names):
        with self.servers.frontdesk(self.small) as small, self.servers.frontdesk(self.large) as large:
            for name in names:
                work = SCALED[name](self.small)
                is_write = name in workloads.WRITES
                few, many = self.take_turns(
                    {
                        f"{name}, a tenth of the rows": (
                            partial(self.write_to_small_store, work) if is_write else self.trial(small, work)
                        ),
                        f"{name}, all rows": self.trial(large, SCALED[name](self.large)),
                    }
                ).values()
                self.report.at_most(f"scale/{name}", rate(few) / rate(many), 1.3, "× the time")

    def write_to_small_store(self, work):
        """Each round gets a new copy, or the small store would soon be a large one."""
        with self.servers.frontdesk(self.small) as desk:
            return measure(desk, work, self.seconds)

    def reads_under_writes(self):
        with self.servers.frontdesk(self.large) as desk:
            read = self.trial(desk, workloads.random_todo(self.large))

            def read_while_writing():
                with background(desk, workloads.post_todo(self.large)):
                    return read()

            trials = {"get-todo, alone": read, "get-todo, during post-todo": read_while_writing}
            alone, mixed = self.take_turns(trials).values()
        self.report.at_most("reads-under-writes", p99(mixed) / p99(alone), 3, "× p99 alone")

    def request_log(self):
        work = workloads.next_available(self.large)
        with self.servers.frontdesk(self.large) as quiet, self.servers.frontdesk(self.large, "info") as loud:
            trials = {
                "next-available, not logged": self.trial(quiet, work),
                "next-available, logged": self.trial(loud, work),
            }
            unlogged, logged = self.take_turns(trials).values()
            # Lines left unwritten would pass for speed.
            metrics = loud.call("GET", "/metrics").body.decode()
            dropped = re.search(r"^frontdesk_log_lines_dropped_total (\d+)", metrics, re.MULTILINE)[1]
            assert loud.log.count(work.path) > 0, "the requests were not logged"
        self.report.at_most("request-log", 100 * (1 - rate(logged) / rate(unlogged)), 15, "% slower")
        self.report.at_most("request-log", int(dropped), 0, "lines dropped")

    def start(self):
        with self.servers.frontdesk() as empty, self.servers.frontdesk(self.large) as full:
            # A start is short and uneven, so it gets more rounds than a load.
            turns = [(time_start(empty), time_start(full)) for _ in range(5 * self.rounds)]
        on_empty, on_full = zip(*turns, strict=True)
        self.report.duration("start, empty store", on_empty)
        self.report.duration("start, all rows", on_full)
        self.report.at_most("start", median(on_full) / median(on_empty), 1.3, "× empty store")

    def trial(self, server, work):
        return partial(measure, server, work, self.seconds)

    def take_turns(self, trials):
        """Runs a round of each trial in turn, so that a slow spell of the machine falls on all alike."""
        results = {name: [] for name in trials}
        for _ in range(self.rounds):
            for name, trial in trials.items():
                results[name].append(trial())
        for name, rounds in results.items():
            self.report.load(name, rounds)
        return results


def time_start(desk):
    """Milliseconds from starting the process to its first reply from the store."""
    desk.stop()
    began = time.perf_counter()
    reply = desk.start().call("GET", "/todos?limit=1")
    elapsed = time.perf_counter() - began
    assert reply.status == 200, reply
    return elapsed * 1e3
