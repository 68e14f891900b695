#!/usr/bin/env python3
"""Runs the acceptance scripts against $BINARY.

    run.py [FILTER...]            every script, or those whose path contains a FILTER
    run.py FILTER -- ARGUMENT...  one script, with arguments and no time limit
    run.py --gate [FILTER...]     of those, only what `.ci/run` runs

$ONLY picks the checks whose name contains it.
"""

import contextlib
import os
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from support.harness import NO_SUCH_CHECK, SKIPPED

HERE = Path(__file__).resolve().parent
ENVIRONMENT = os.environ | {"PYTHONPATH": str(HERE), "PYTHONUNBUFFERED": "1"}
NOT_SCRIPTS = "run.py", "support/", "tools/"
HEAVY = "load/", "delivery/pacing", "finding/large_store", "guests/large_event", "guests/at_size"
# These measure time, so nothing runs beside them. The others mostly wait, and run two at once.
RUN_ALONE = *HEAVY, "sandbox/recipes", "time/bounded", "time/once"
# The gate has every script but these, so a new one is in it.
RELEASE_ONLY = (
    *HEAVY,
    "api/openapi_conformance",
    "changes/subscribers",
    "guests/rush",
    "libraries/outside_package",
    "pages/in_firefox",
    "replicas/delivery",
    "replicas/failover",
    "replicas/outages",
    "store/growth",
    "time/bounded",
    "time/once",
)
TIME_LIMIT = 600
VERDICTS = {0: "ok", SKIPPED: "skipped", NO_SUCH_CHECK: None}


def find(filters):
    paths = sorted(str(path.relative_to(HERE)) for path in HERE.rglob("*.py"))
    scripts = [path for path in paths if not path.startswith(NOT_SCRIPTS)]
    for text in filters:
        if not any(text in script for script in scripts):
            sys.exit("\n  ".join([f"no script's path contains {text!r}; there are:", *scripts]))
    return [script for script in scripts if any(text in script for text in filters)]


def end(process):
    """Lets a script clean up, and then kills whatever it has left behind."""
    process.send_signal(signal.SIGINT)
    with contextlib.suppress(subprocess.TimeoutExpired):
        process.wait(10)
    with contextlib.suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()


def judge(script, running):
    """Runs the script. Gives its verdict, or `None` if $ONLY picks none of its checks, and its seconds."""
    started = time.monotonic()
    with tempfile.TemporaryFile("w+", errors="replace") as output:
        process = subprocess.Popen(
            [sys.executable, HERE / script],
            env=ENVIRONMENT,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
        running.append(process)
        try:
            verdict, remark = VERDICTS.get(process.wait(TIME_LIMIT), "FAIL"), ""
        except subprocess.TimeoutExpired:
            verdict, remark = "FAIL", f"still running after {TIME_LIMIT} s\n"
        end(process)
        running.remove(process)
        output.seek(0)
        print(f"\n-- {script}\n{output.read()}{remark}", end="", flush=True)
    return verdict, time.monotonic() - started


def run_all(scripts):
    if not scripts:
        sys.exit("none of these scripts is in the gate")
    # Leaves through the `finally`, so that a cancelled job ends its scripts.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    results, running = {}, []
    for at_once, is_alone in (2, False), (1, True):
        group = [script for script in scripts if script.startswith(RUN_ALONE) == is_alone]
        pool = ThreadPoolExecutor(at_once)
        try:
            results |= zip(group, pool.map(lambda script: judge(script, running), group), strict=True)
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
            for process in running.copy():
                end(process)
    print("\n-- Summary")
    for script, (verdict, seconds) in sorted(results.items()):
        if verdict:
            print(f"{verdict:<7} {script} ({seconds:.0f} s)")
    counts = Counter(verdict for verdict, _ in results.values())
    if "ONLY" in os.environ and not counts["ok"] + counts["FAIL"]:
        sys.exit(f"no check's name contains {os.environ['ONLY']!r}")
    print(f"{counts['ok']} passed, {counts['FAIL']} failed")
    sys.exit(1 if counts["FAIL"] else 0)


def run_one(scripts, arguments):
    if len(scripts) > 1:
        sys.exit("\n  ".join(["arguments are for one script, but these match:", *scripts]))
    os.execve(sys.executable, [sys.executable, HERE / scripts[0], *arguments], ENVIRONMENT)


match sys.argv[1:]:
    case ["-h" | "--help"]:
        print(__doc__)
    case ["--gate", *filters]:
        ENVIRONMENT["GATE"] = "1"
        run_all([script for script in find(filters or [""]) if not script.startswith(RELEASE_ONLY)])
    case [text, "--", *arguments]:
        run_one(find([text]), arguments)
    case filters if "--" in filters:
        sys.exit(__doc__)
    case filters:
        run_all(find(filters or [""]))
