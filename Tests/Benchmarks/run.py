#!/usr/bin/env python3
"""Measures $BINARY at a desk's work, beside the last release, nginx and PocketBase, and prints Markdown.

Needs Linux, two cores, wrk and nginx. PocketBase is measured if `pocketbase` is on PATH. The last release is
built from the git history, unless $RELEASED_BINARY names an optimised build of it. A wrong reply ends the run
with an error; a missed target is only reported.
"""

import argparse
import os
import shutil
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "Acceptance"))

import peers
from desk_seed import DeskSeed
from load import TURN, Tally, take_turns
from profiling import watch
from released import VERSION
from report import Report
from servers import CLIENT_CORE, SERVER_CORE, serve
from support.desks import TEN_TIMES, USUAL
from support.harness import ROOT
from workloads import WORKLOADS


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--rows", nargs="+", choices=WORKLOADS, default=list(WORKLOADS), help="the work to measure (all)")
    add("--rounds", type=int, default=7, help="rounds of one second for each server (%(default)s)")
    add("--usual-only", action="store_true", help="leave out the desk of ten times the size")
    add(
        "--perf",
        type=Path,
        metavar="FILE",
        help="profile $BINARY alone at the first row, with `perf record -g`",
    )
    add("--folder", type=Path, default=ROOT / ".build", help="its disk is the one measured (.build)")
    return parser.parse_args()


def compare(name: str, usual: DeskSeed, large: DeskSeed | None, rounds: int, report: Report) -> None:
    workload = WORKLOADS[name]
    with ExitStack() as running:
        desks = {"this": (usual, False), "release": (usual, True)} | (
            {"large": (large, False)} if large else {}
        )
        meters = {side: running.enter_context(serve(*desk, workload)) for side, desk in desks.items()}
        if name == "health":
            meters["nginx"] = Tally(*running.enter_context(peers.nginx()))
        if name in peers.POCKETBASE_WORK and shutil.which("pocketbase"):
            meters["PocketBase"] = Tally(
                running.enter_context(peers.pocketbase(usual)), peers.POCKETBASE_WORK[name]
            )
        results = [take_turns(meters.values(), round(1 / TURN), TURN) for _ in range(rounds)]
        megabytes = max(meters[side].server.megabytes("VmHWM") for side in desks if side != "release")
    report.row(name, workload.target, dict(zip(meters, zip(*results, strict=True), strict=True)), megabytes)


def profile(name: str, usual: DeskSeed, seconds: int, recording: Path) -> None:
    with serve(usual, False, WORKLOADS[name]) as meter, watch(recording, SERVER_CORE):
        meter.run(seconds)
        print(meter.finish())


def main() -> None:
    options = parse_options()
    options.folder.mkdir(parents=True, exist_ok=True)
    # wrk inherits this core.
    os.sched_setaffinity(0, {CLIENT_CORE})
    with tempfile.TemporaryDirectory(prefix="benchmark-", dir=options.folder) as scratch:
        usual = DeskSeed(Path(scratch, "usual"), USUAL)
        if options.perf:
            return profile(options.rows[0], usual, options.rounds, options.perf)
        large = None if options.usual_only else DeskSeed(Path(scratch, "large"), TEN_TIMES)
        report = Report(VERSION)
        for name in options.rows:
            compare(name, usual, large, options.rounds, report)
        report.finish(*(usual.store(is_release).stat().st_size for is_release in (False, True)))


main()
