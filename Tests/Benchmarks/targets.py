"""The release/ rows: this build against the last release, on the same desk. A ratio above 1 means faster."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import partial
from statistics import median

import day
import fan_out
import importing
import sides
import workloads
from load import TURN, Round, take_turns
from report import Report, Target
from sides import Bench, Side

AS_FAST = Target(0.95)
PEAK_MEGABYTES = Target(32, is_limit=True)
P99_OVER_MEDIAN = Target(5, is_limit=True)


@dataclass(frozen=True)
class Figure:
    of: Callable[[Round], float]
    form: str

    def show(self, rounds: Sequence[Round]) -> str:
        return self.form.format(median(map(self.of, rounds)))


RATE = Figure(lambda one: one.per_second, "{:,.0f}/s")
PER_PROCESSOR_SECOND = Figure(lambda one: 1e6 / one.cpu_us, "{:,.0f}/CPU s")
P99 = Figure(lambda one: one.p99_ms, "{:.1f} ms")
MEDIAN = Figure(lambda one: one.median_ms, "{:.1f} ms")


@dataclass(frozen=True)
class Row:
    """`side` starts this build, or with True the release. A round has `turns` turns of `turn`
    seconds for each of its seconds. With no `turn`, it is one piece of work, and long."""

    side: Callable[[Bench, bool], AbstractContextManager[Side]]
    figure: Figure = RATE
    turn: float = TURN
    turns: int = round(1 / TURN)


DAY = "release/day"
# The replies that are under way when wrk stops are lost, so slower work has longer turns.
ROWS = {
    "release/health": Row(partial(sides.requests, workloads.health)),
    "release/post-message": Row(partial(sides.requests, workloads.post_message)),
    "release/get-todo": Row(partial(sides.requests, workloads.random_todo)),
    "release/next-available": Row(partial(sides.requests, workloads.next_available_at_a_desk)),
    "release/search": Row(partial(sides.requests, workloads.search)),
    "release/public-events": Row(partial(sides.requests, workloads.public_events)),
    "release/page": Row(partial(sides.requests, workloads.random_page)),
    "release/post-todo": Row(sides.todos),
    "release/booking": Row(sides.bookings),
    DAY: Row(day.side, turn=0.5, turns=2),
    "release/subscribers": Row(fan_out.side, PER_PROCESSOR_SECOND, turn=0.5, turns=2),
    "release/postgres": Row(partial(sides.todos_on_postgres, 0)),
    "release/postgres-delayed": Row(partial(sides.todos_on_postgres, 2), turn=0.5, turns=2),
    "release/import": Row(importing.side, turn=0),
}


def run(names: Sequence[str], bench: Bench, report: Report, rounds: int, seconds: int) -> None:
    if peaks := [compare(name, bench, report, rounds, seconds) for name in ROWS if name in names]:
        report.peak("peak resident memory", max(peaks), PEAK_MEGABYTES)


def compare(name: str, bench: Bench, report: Report, rounds: int, seconds: int) -> float:
    """Returns the peak memory of this build."""
    row = ROWS[name]
    turns = seconds * row.turns if row.turn else 1
    with row.side(bench, False) as ours, row.side(bench, True) as theirs:
        pairs = [take_turns([ours.meter, theirs.meter], turns, row.turn) for _ in range(rounds)]
        peaks = [ours.peak_megabytes(), theirs.peak_megabytes()]
    these, those = zip(*pairs, strict=True)
    report.load(name, these)
    report.load(f"{name}, released", those)

    shown = [f"{peak:.1f} MB" for peak in peaks]
    ratios = [row.figure.of(this) / row.figure.of(that) for this, that in pairs]
    report.ratio(name, [row.figure.show(these), row.figure.show(those)], ratios, AS_FAST, shown)
    if name == DAY:
        ratios = [one.p99_ms / one.median_ms for one in these]
        figures = [P99.show(these), MEDIAN.show(these)]
        report.ratio(f"{name}, p99 against the median", figures, ratios, P99_OVER_MEDIAN, shown)
    return peaks[0]


def run_alone(name: str, bench: Bench, seconds: int) -> None:
    row = ROWS[name]
    with row.side(bench, False) as ours:
        rounds = take_turns([ours.meter], max(1, round(seconds / row.turn)) if row.turn else 1, row.turn)
        peak = ours.peak_megabytes()
    Report().load(name, rounds)
    print(f"\npeak resident memory: {peak:.1f} MB")
