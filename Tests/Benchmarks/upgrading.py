#!/usr/bin/env python3
"""The time and memory of the first start on a store of the last release, at both sizes."""

import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "Acceptance"))

from released import released_binary
from support.desks import TEN_TIMES, USUAL, Size, fill
from support.harness import Frontdesk
from support.postgres import Postgres
from support.stores import scratch_folder


def measure(name: str, store: Path | str, size: Size) -> None:
    fill(store, size, binary=released_binary())
    started = time.monotonic()
    with Frontdesk("--store", store) as desk:
        seconds, megabytes = time.monotonic() - started, desk.megabytes("VmHWM")
        guests = list(desk.all("/guests?limit=1000"))
        assert len(guests) == size.guests
        assert sum(guest["bookingCount"] for guest in guests) == size.bookings
        assert "guests of bookings" in desk.log
    print(f"| {name} | {size.bookings:,} | {seconds:.1f} s | {megabytes:.0f} MB |", flush=True)


print("| Store | Bookings | Time | Peak memory |\n|---|--:|--:|--:|")
with scratch_folder() as folder, Postgres() as server:
    for size in USUAL, TEN_TIMES:
        measure("File", folder / f"{size.bookings}.db", size)
        measure("PostgreSQL", server.new_database(), size)
