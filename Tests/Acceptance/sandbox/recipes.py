"""Runs the curl recipes of the sandbox's manual page, and checks its other promises."""

import argparse
import os
import statistics
import subprocess
import time

from support.harness import Frontdesk, run
from support.markdown_blocks import MANUAL, code_blocks

SHOWN = "#> "
RESET_LIMIT_MS = 10
FRONT_END = {"Origin": "https://todo.example", "Content-Type": "application/json"}


def follow(recipe, desk):
    result = subprocess.run(
        ["bash", "-euo", "pipefail", "-c", recipe],
        env=os.environ | {"DESK": desk.url},
        capture_output=True,
        text=True,
        timeout=30,
    )
    shown = [line.removeprefix(SHOWN) for line in recipe.splitlines() if line.startswith(SHOWN)]
    assert shown, f"this recipe shows no result:\n{recipe}"
    printed = result.stdout.splitlines()
    assert (result.returncode, printed) == (0, shown), f"{recipe}\nprinted:\n{result.stdout}{result.stderr}"


def recipes_print_what_the_page_shows():
    recipes = code_blocks(MANUAL / "Sandbox.md", "sh")
    with Frontdesk("--sandbox") as desk:
        for _ in range(arguments.rounds):
            for recipe in recipes:
                follow(recipe, desk)
    print(f"     {len(recipes)} recipes, {arguments.rounds} rounds")


def median_reset_ms(desk, sample):
    durations = []
    for _ in range(100):
        desk.call("PUT", "/_sandbox/sender", {"mode": "hold"})
        assert desk.call("POST", "/messages", {"text": "Held"}).json["state"] == "sending"
        started = time.perf_counter()
        reply = desk.call("POST", "/_sandbox/reset", {"sample": sample})
        durations.append((time.perf_counter() - started) * 1000)
        assert reply.status == 204, reply
        state = desk.call("GET", "/_sandbox/state").json
        assert state["sender"]["pendingMessageCount"] == 0, state
        assert bool(state["todos"]) == sample, state
    return statistics.median(durations)


def reset_is_quick_enough_for_every_test():
    with Frontdesk("--sandbox") as desk:
        empty, sample = median_reset_ms(desk, sample=False), median_reset_ms(desk, sample=True)
    print(f"     median reset: {empty:.2f} ms, with the sample data {sample:.2f} ms")
    assert max(empty, sample) < RESET_LIMIT_MS


def from_front_end(desk, method, url, body=None):
    """Calls as a browser does from another origin: a preflight, then the request."""
    path = url.removeprefix(desk.url)
    allowed = ("*", FRONT_END["Origin"])
    asking = {"Access-Control-Request-Method": method, "Access-Control-Request-Headers": "content-type"}
    preflight = desk.call("OPTIONS", path, headers={"Origin": FRONT_END["Origin"]} | asking)
    assert preflight.status in (200, 204), preflight
    assert preflight.headers["Access-Control-Allow-Origin"] in allowed
    assert method in preflight.headers["Access-Control-Allow-Methods"]
    assert "content-type" in preflight.headers["Access-Control-Allow-Headers"].lower()

    reply = desk.call(method, path, body, FRONT_END)
    assert reply.status < 300, reply
    assert reply.headers["Access-Control-Allow-Origin"] in allowed
    return reply.json if reply.body else None


def todo_backend_front_ends_work():
    with Frontdesk("--sandbox") as desk:
        first = from_front_end(desk, "POST", "/todos", {"title": "Sweep"})
        assert (first["title"], first["completed"]) == ("Sweep", False)
        assert first["url"].startswith(desk.url)
        assert from_front_end(desk, "GET", first["url"]) == first

        second = from_front_end(desk, "POST", "/todos", {"title": "Dust", "order": 7})
        assert second["order"] == 7
        assert from_front_end(desk, "GET", "/todos") == [first, second]

        for change in ({"title": "Mop"}, {"completed": True}, {"order": 3}):
            first = from_front_end(desk, "PATCH", first["url"], change)
        assert (first["title"], first["completed"], first["order"]) == ("Mop", True, 3)
        assert from_front_end(desk, "GET", first["url"]) == first

        # Some front ends send the whole to-do back, read-only fields included.
        first = from_front_end(desk, "PATCH", first["url"], first | {"completed": False})
        assert first["completed"] is False

        from_front_end(desk, "DELETE", second["url"])
        assert from_front_end(desk, "GET", "/todos") == [first]
        from_front_end(desk, "DELETE", "/todos")
        assert from_front_end(desk, "GET", "/todos") == []


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3, help="how often to run each recipe")
    arguments = parser.parse_args()
    run(recipes_print_what_the_page_shows, reset_is_quick_enough_for_every_test, todo_backend_front_ends_work)
