#!/usr/bin/env python3
"""Measures $BINARY against its speed targets and the last release, and prints Markdown tables.

Needs Linux, two cores and wrk. The speed/ rows also need nginx, go and ntfy on PATH, and release/postgres
needs PostgreSQL. The release/ rows build the last release from the git history, unless $RELEASED_BINARY names
an optimised build of it. A wrong reply ends the run with an error; a missed target is only reported.
"""

import argparse
import os
import sys
import tempfile
from functools import partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "Acceptance"))

import comparisons
import targets
from desk_seed import SIZES, DeskSeed
from profiling import watch
from report import Report
from seeds import Seed, forget_seeds
from servers import CLIENT_CORE, Servers
from sides import Bench
from support.harness import ROOT

ROWS = [*comparisons.ROWS, *targets.ROWS]


def parse_options():
    parser = argparse.ArgumentParser(description=__doc__, epilog=f"rows: {' '.join(ROWS)}")
    add = parser.add_argument
    add(
        "--rows",
        nargs="+",
        metavar="TEXT",
        default=[""],
        help="only the row named TEXT, or those that contain it",
    )
    add("--rounds", type=positive, default=5, help="rounds of each measurement (%(default)s)")
    add("--seconds", type=positive, default=1, help="length of a round (%(default)s)")
    add("--desk", choices=SIZES, default="usual", help="size of the release/ rows' store (%(default)s)")
    add(
        "--todos",
        type=int,
        choices=[100_000, 1_000_000, 10_000_000],
        default=1_000_000,
        help="size of the other rows' store; its other tables follow (%(default)s)",
    )
    add(
        "--seeds",
        type=Path,
        metavar="FOLDER",
        default=ROOT / ".build/benchmark",
        help="keeps the seeded stores between runs; its disk is the one measured (.build/benchmark)",
    )
    add("--reseed", action="store_true", help="make the kept stores anew; a changed schema does so by itself")
    add("--alone", type=positive, metavar="SECONDS", help="put one release/ row's load on $BINARY only")
    add("--perf", type=Path, metavar="FILE", help="with --alone, profile the server with `perf record -g`")
    options = parser.parse_args()
    for text in options.rows:
        if not rows_for(text):
            parser.error(f"no row's name contains {text!r}; --help lists them")
    options.rows = [row for row in ROWS if any(row in rows_for(text) for text in options.rows)]
    if options.alone and (len(options.rows) > 1 or options.rows[0] not in targets.ROWS):
        parser.error("--alone needs --rows to name one release/ row")
    if options.perf and not options.alone:
        parser.error("--perf needs --alone")
    return options


def rows_for(text: str) -> list[str]:
    return [text] if text in ROWS else [row for row in ROWS if text in row]


def positive(text):
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def main():
    options = parse_options()
    folder = options.seeds.resolve()
    folder.mkdir(parents=True, exist_ok=True)
    large, small = Seed(folder, options.todos), Seed(folder, options.todos // 10)
    if options.reseed:
        forget_seeds(folder)
    # wrk inherits this core.
    os.sched_setaffinity(0, {CLIENT_CORE})

    with tempfile.TemporaryDirectory(prefix="desk-", dir=folder) as scratch:
        servers, desk = Servers(folder), DeskSeed(Path(scratch), options.desk)
        if options.alone:
            bench = Bench(servers, desk, partial(watch, options.perf))
            targets.run_alone(options.rows[0], bench, options.alone)
            return

        print(f"Medians of {options.rounds} rounds of {options.seconds} s. ", end="")
        print(f"The release/ rows have the {options.desk} desk, and the others {options.todos:,} to-dos.\n")
        report, lengths = Report(), (options.rounds, options.seconds)
        comparisons.Comparisons(servers, report, large, small, *lengths).run(options.rows)
        targets.run(options.rows, Bench(servers, desk), report, *lengths)
        report.finish()


if __name__ == "__main__":
    main()
