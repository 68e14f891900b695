"""What `python-dateutil` says about seeded recurrence rules."""

import itertools
import random
from datetime import UTC, datetime, timedelta
from unittest import mock
from zoneinfo import ZoneInfo

from dateutil.rrule import rrulestr
from support.local_time import EPOCH, seconds
from support.zone_cases import ZONES

WEEKDAYS = ["MO", "TU", "WE", "TH", "FR", "SA", "SU"]
ZONE_NAMES = ["Europe/Berlin", "America/Los_Angeles", "Pacific/Kiritimati", "Australia/Lord_Howe"]
YEARS_COMPARED = {"DAILY": 5, "WEEKLY": 12, "MONTHLY": 30, "YEARLY": 60}
MOST_COMPARED = 40


def some(rng, values, most=3):
    return ",".join(map(str, rng.sample(list(values), rng.randint(1, most))))


def signed(*numbers):
    return [sign * number for number in numbers for sign in (1, -1)]


def seeded_parts(rng, start):
    frequency = rng.choice(list(YEARS_COMPARED))
    parts = {"FREQ": frequency}
    if rng.random() < 0.5:
        parts["INTERVAL"] = rng.choice([2, 2, 3, 4, 5, 7, 13, 31, 32, 45])
    if rng.random() < 0.35:
        parts["BYMONTH"] = some(rng, [1, 2, 12, rng.randint(3, 11)])
    if rng.random() < 0.3 and frequency != "WEEKLY":
        parts["BYMONTHDAY"] = some(rng, signed(1, rng.randint(2, 28), 29, 30, 31), 5)
    if rng.random() < 0.6:
        days = WEEKDAYS
        if frequency in ("MONTHLY", "YEARLY") and rng.random() < 0.6:
            ordinals = signed(1, 2, 3, 4, 5) if by_month(parts) else signed(1, 20, 52, 53)
            days = [f"{ordinal}{day}" for ordinal in ["", *ordinals] for day in WEEKDAYS]
        parts["BYDAY"] = some(rng, days, 5)
    if rng.random() < 0.35 and any(name.startswith("BY") for name in parts):
        parts["BYSETPOS"] = some(rng, signed(1, 1, 2, 3, rng.randint(4, 60)))
    if rng.random() < 0.4:
        parts["WKST"] = rng.choice(WEEKDAYS)
    if rng.random() < 0.3:
        parts["COUNT"] = rng.choice([1, 2, 10, 30, 500])
    elif rng.random() < 0.4:
        until = start + timedelta(days=rng.randint(-1, rng.choice([30, 900])), seconds=rng.randint(-1, 0))
        form = rng.choice(["%Y%m%d", "%Y%m%dT%H%M%S", "%Y%m%dT%H%M%SZ"])
        parts["UNTIL"] = (until.astimezone(UTC) if form.endswith("Z") else until).strftime(form)
    return parts


def by_month(parts):
    return parts["FREQ"] == "MONTHLY" or "BYMONTH" in parts


def text(parts):
    return ";".join(f"{name}={value}" for name, value in parts.items())


def reference(parts, start):
    """Gives dateutil's occurrences. Where it departs from RFC 5545, it is asked the same in other words."""
    parts, origin = dict(parts), start
    # It reads a date as its midnight, and takes only UTC beside a start that has a zone.
    if len(parts.get("UNTIL", "")) == 8:
        parts["UNTIL"] += "T235959"
    if not parts.get("UNTIL", "").endswith("Z"):
        origin = start = start.replace(tzinfo=None)
    # It intersects the weekdays that have ordinals with those that have none.
    days = parts.get("BYDAY", "").split(",")
    if any(len(day) > 2 for day in days):
        every = range(1, 6 if by_month(parts) else 54)
        parts["BYDAY"] = ",".join(d if len(d) > 2 else ",".join(f"{n}{d}" for n in every) for d in days)
    # It counts the first week's positions from the start, and not from the week's beginning.
    if parts["FREQ"] == "WEEKLY" and "BYSETPOS" in parts:
        parts.setdefault("BYDAY", WEEKDAYS[start.weekday()])
        origin -= timedelta(days=(start.weekday() - WEEKDAYS.index(parts.get("WKST", "MO"))) % 7)
        count = parts.pop("COUNT", None)
        return itertools.islice((t for t in rrulestr(text(parts), dtstart=origin) if t >= start), count)
    return rrulestr(text(parts), dtstart=origin)


def rule_case(rng, zone):
    year = rng.choice([rng.randint(2020, 2040), rng.randint(2090, 2101), rng.randint(1100, 9000)])
    start = datetime(year, 1, 1, tzinfo=zone) + timedelta(minutes=30 * rng.randrange(366 * 48))
    parts = seeded_parts(rng, start)
    first = start.date() + timedelta(days=rng.choice([0, 0, rng.randint(-40, 800)]))
    last = datetime(start.year + YEARS_COMPARED[parts["FREQ"]], 12, 31).date()
    # Otherwise dateutil spends seconds on a rule that never occurs.
    with mock.patch("datetime.MAXYEAR", last.year + 1):
        days = (time.date() for time in reference(parts, start) if first <= time.date() <= last)
        expected = " ".join(map(str, itertools.islice(days, MOST_COMPARED)))
    window = " ".join(str((day - EPOCH.date()).days) for day in (first, last))
    question = f"rule {text(parts)} {seconds(start.replace(tzinfo=None))} {window} {MOST_COMPARED}"
    return f"from {start}", question, expected


def rule_cases(seed, count):
    rng, cases = random.Random(seed), []
    for name in ZONE_NAMES:
        with open(ZONES / name, "rb") as file:
            zone = ZoneInfo.from_file(file)
        cases.append((name, f"zone {(ZONES / name).read_bytes().hex()}", "loaded"))
        cases += [rule_case(rng, zone) for _ in range(count // len(ZONE_NAMES))]
    return cases
