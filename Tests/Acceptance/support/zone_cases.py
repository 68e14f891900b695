"""What Python's `zoneinfo` says about the system's zones."""

import io
import os
import random
import shutil
import struct
import subprocess
import tempfile
from datetime import UTC, datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

from support.local_time import EPOCH, seconds

ZONES = Path("/usr/share/zoneinfo")
DAY = 86_400


def compile_zones(*options):
    """The bytes of each zone's file, by name."""
    zic = shutil.which("zic", path=os.environ["PATH"] + ":/usr/sbin")
    assert zic, "zic is not installed"
    with tempfile.TemporaryDirectory(prefix="zones-") as folder:
        subprocess.run([zic, *options, "-d", folder, ZONES / "tzdata.zi"], check=True)
        files = sorted(path for path in Path(folder).rglob("*") if path.is_file())
        return {str(path.relative_to(folder)): path.read_bytes() for path in files}


def listed_transitions(tzif):
    *flags, leaps, times, types, letters = struct.unpack_from(">6l", tzif, 20)
    second = 44 + times * 5 + types * 6 + letters + leaps * 8 + sum(flags)
    [count] = struct.unpack_from(">l", tzif, second + 32)
    return struct.unpack_from(f">{count}q", tzif, second + 44)


def offset(zone, instant):
    return int(datetime.fromtimestamp(instant, zone).utcoffset().total_seconds())


def instant_of(zone, local):
    return int((EPOCH + timedelta(seconds=local)).replace(tzinfo=zone).timestamp())


def ask_instant(zone, instant):
    time = datetime.fromtimestamp(instant, zone)
    east, text = int(time.utcoffset().total_seconds()), time.isoformat()
    local = text[:19]
    if east % 60:
        minutes = -(-east // 60)
        clock = datetime.fromtimestamp(instant + minutes * 60, UTC).isoformat()[:19]
        text = f"{clock}{'-' if minutes < 0 else '+'}{abs(minutes) // 60:02}:{abs(minutes) % 60:02}"
    return f"instant {instant}", f"{east} {local} {text}"


def ask_local(zone, local):
    instant = instant_of(zone, local)
    return f"local {local}", f"{instant} {'shown' if instant + offset(zone, instant) == local else 'skipped'}"


def ask_day(zone, day, transition):
    """If midnight is skipped, it is by `transition`."""
    instant = instant_of(zone, day * DAY)
    return f"day {day}", str(instant if instant + offset(zone, instant) == day * DAY else transition)


def questions(tzif, transitions, rng):
    zone = ZoneInfo.from_file(io.BytesIO(tzif))
    yield f"zone {tzif.hex()}", "loaded"
    for change in transitions:
        before, after = change + offset(zone, change - 1), change + offset(zone, change)
        yield from (ask_instant(zone, instant) for instant in (change - 1, change))
        yield from (ask_local(zone, local) for local in (before - 1, before, after - 1, after))
        yield ask_day(zone, after // DAY, change)
    for _ in range(40):
        time = rng.randrange(seconds(datetime(1850, 1, 1)), seconds(datetime(2201, 1, 1)))
        yield from (ask_instant(zone, time), ask_local(zone, time))


def zone_cases(seed):
    rng, end = random.Random(seed), seconds(datetime(2041, 1, 1))
    # A file that is cut off at a time lists every transition before it, and leaves none to its footer.
    cut = compile_zones("-b", "fat", "-r", f"/@{end}")
    assert len(cut) > 300, f"only {len(cut)} zones"
    cases = []
    for kind in "fat", "slim":
        # Names that are links to one zone are asked once.
        for tzif, name in {tzif: name for name, tzif in compile_zones("-b", kind).items()}.items():
            transitions = [time for time in listed_transitions(cut[name]) if 0 <= time < end]
            cases += [(f"{kind} {name}", *pair) for pair in questions(tzif, transitions, rng)]
    return cases
