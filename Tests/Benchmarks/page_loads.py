#!/usr/bin/env python3
"""The time to the first class on screen, beside the last release, on a slow connection and with no proxy."""

import sys
from datetime import datetime, timedelta
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "Acceptance"))

from released import released_binary
from support.browser import Page, chromium
from support.desks import USUAL, ZONE, fill
from support.harness import BINARY, Frontdesk, wait_until
from support.stores import create, scratch_folder

ROUNDS = 5
SLOW = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 94_000}
WATCH = """
new MutationObserver(() => {
  if (!document.querySelector("li .event, li a.title") || window.isSeen) return;
  window.isSeen = true;
  requestAnimationFrame(() => { window.firstClassAt = performance.now() });
}).observe(document, {childList: true, subtree: true});
"""


def visit(desk: Frontdesk, path: str) -> float:
    Page(desk).load("about:blank")
    Page(desk).load(desk.url + path, width=390)
    milliseconds = wait_until(
        lambda: chromium().execute_script("return window.firstClassAt"), "the first class"
    )
    # A visitor stays for long enough that whatever is on its way arrives.
    chromium().execute_async_script("setTimeout(arguments[0], 1500)")
    return milliseconds


def both_visits(desk: Frontdesk, path: str) -> tuple[float, float]:
    chromium().execute_cdp_cmd("Network.clearBrowserCache", {})
    return visit(desk, path), visit(desk, path)


def serve(folder: Path, name: str, binary: Path | str) -> Frontdesk:
    fill(folder / name, USUAL, binary=binary)
    return Frontdesk("--store", folder / name, "--time-zone", ZONE.key, "--public-booking", binary=binary)


with (
    scratch_folder() as folder,
    serve(folder, "new.db", BINARY) as new,
    serve(folder, "old.db", released_binary()) as old,
):
    # The staff's first screen has a class whatever the hour.
    for desk in new, old:
        now = datetime.now(ZONE)
        create(
            desk,
            "/events",
            {"startDate": now.isoformat(), "endDate": (now + timedelta(hours=1)).isoformat(), "capacity": 9},
        )
    chromium().execute_cdp_cmd("Network.enable", {})
    chromium().execute_cdp_cmd("Network.emulateNetworkConditions", SLOW)
    chromium().execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": WATCH})
    print("| Page | Visit | This build | Release | Ratio |\n|---|---|--:|--:|--:|")
    for path in "/book", "/":
        rounds = [(both_visits(new, path), both_visits(old, path)) for _ in range(ROUNDS)]
        for index, name in enumerate(["first", "second"]):
            ours, theirs = (median(one[side][index] for one in rounds) for side in (0, 1))
            print(
                f"| `{path}` | {name} | {ours:.0f} ms | {theirs:.0f} ms | {ours / theirs:.2f} |", flush=True
            )
