#!/usr/bin/env python3
"""Measures $BINARY against its speed targets and the last release, and prints two Markdown tables.

Needs Linux, two cores and wrk. The speed/ rows also need nginx, go and ntfy on PATH; the release/ rows
are the same work without those. A wrong reply ends the run with an error; a missed target is only reported.
"""

import argparse
import os
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "Acceptance"))

from comparisons import ROWS, Comparisons
from report import Report
from seeds import Seed
from servers import CLIENT_CORE, Servers
from support.harness import ROOT


def parse_options():
    parser = argparse.ArgumentParser(description=__doc__, epilog=f"rows: {' '.join(ROWS)}")
    add = parser.add_argument
    add("--rows", nargs="+", metavar="TEXT", default=[""], help="only the rows whose name contains a TEXT")
    add("--rounds", type=positive, default=5, help="rounds of each measurement (%(default)s)")
    add("--seconds", type=positive, default=1, help="length of a round (%(default)s)")
    add(
        "--todos",
        type=int,
        choices=[100_000, 1_000_000, 10_000_000],
        default=1_000_000,
        help="size of the large store; its other tables follow (%(default)s)",
    )
    add(
        "--seeds",
        type=Path,
        metavar="FOLDER",
        default=ROOT / ".build/benchmark",
        help="keeps the seeded stores between runs; its disk is the one measured (.build/benchmark)",
    )
    options = parser.parse_args()
    for text in options.rows:
        if not any(text in row for row in ROWS):
            parser.error(f"no row's name contains {text!r}; --help lists them")
    return options


def positive(text):
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def main():
    options = parse_options()
    folder = options.seeds.resolve()
    folder.mkdir(parents=True, exist_ok=True)
    large, small = Seed(folder, options.todos), Seed(folder, options.todos // 10)
    large.prepare()
    small.prepare()
    # wrk inherits this core.
    os.sched_setaffinity(0, {CLIENT_CORE})

    print(f"{options.todos:,} to-dos; medians of {options.rounds} rounds of {options.seconds} s\n")
    report = Report()
    comparisons = Comparisons(Servers(folder), report, large, small, options.rounds, options.seconds)
    comparisons.run([row for row in ROWS if any(text in row for text in options.rows)])
    report.finish()


if __name__ == "__main__":
    main()
