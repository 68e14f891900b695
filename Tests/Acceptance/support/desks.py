"""Stores as a desk has them after a year of use, at the two sizes that Frontdesk is designed for.

    with scratch_folder() as folder:
        fill(folder / "desk.db", TEN_TIMES)
        with Frontdesk("--store", folder / "desk.db", "--time-zone", ZONE.key, "--public-booking") as desk:
            ...

Every series is weekly and public, with a year of dates on each side of now. Its title starts with one of
`ACTIVITIES`, which is also its tag. The bookings end four weeks from now, and each has a sent notice. Guests
have the addresses guest0@example.com and so on. Ids are those of `rows.make_id`, and events are numbered in
the order of their starts. No reminder falls due within a day.
"""

import random
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import islice
from pathlib import Path
from typing import BinaryIO
from zoneinfo import ZoneInfo

from support.harness import BINARY
from support.rows import EVENT, MESSAGE, PARTICIPANT, SERIES, TODO, instant, make_id
from support.stores import export_lines, succeed
from support.words import EVENT_WORDS, WORDS

ZONE = ZoneInfo("Europe/Berlin")
ACTIVITIES = "Yoga", "Pilates", "Pottery", "Choir", "Tango"
CAPACITY = 20
WEEKS_A_YEAR, WEEKS_BOOKED_AHEAD = 52, 4
# Frontdesk makes a series' dates this far ahead.
HORIZON = timedelta(days=366)
HOUR, DAY, WEEK = timedelta(hours=1), timedelta(days=1), timedelta(weeks=1)


@dataclass(frozen=True)
class Size:
    series: int
    bookings: int
    guests: int
    todos: int


USUAL = Size(series=25, bookings=20_000, guests=1_000, todos=2_000)
TEN_TIMES = Size(series=250, bookings=200_000, guests=10_000, todos=20_000)


@dataclass
class Occurrence:
    series: int
    start: datetime
    booking_numbers: range = range(0)


def fill(store: Path | str, size: Size, binary: Path | str = BINARY) -> "Contents":
    """Imports a desk into a store of either kind, which must be new."""
    contents = Contents(size)
    with tempfile.NamedTemporaryFile() as file:
        contents.write_export(file)
        succeed("import", file.name, "--store", store, binary=binary, timeout=600)
    return contents


class Contents:
    """What a desk of that size holds now, as the records of an export in format 2."""

    def __init__(self, size: Size) -> None:
        self.size, self.now = size, datetime.now(UTC)
        self.opening = (self.now - WEEKS_A_YEAR * WEEK).astimezone(ZONE)
        chance = random.Random(0)
        self.details = [series_details(number, chance) for number in range(size.series)]
        self.names = [" ".join(chance.choices(WORDS, k=2)).title() for _ in range(size.guests)]
        self.todo_titles = [f"{' '.join(chance.choices(WORDS, k=3))} {n:08}" for n in range(size.todos)]
        dates = (
            Occurrence(number, self.first_start(number) + week * WEEK)
            for number in range(size.series)
            for week in range(2 * WEEKS_A_YEAR + 2)
        )
        self.events = sorted((one for one in dates if one.start <= self.now + HORIZON), key=lambda e: e.start)
        booked = self.events[size.series * WEEKS_BOOKED_AHEAD :][: size.series * WEEKS_A_YEAR]
        for place, event in enumerate(booked):
            first, end = (size.bookings * n // len(booked) for n in (place, place + 1))
            event.booking_numbers = range(first, end)

    def write_export(self, file: BinaryIO) -> None:
        """In format 2 whatever the present one is, so that 0.2.0 can import it too."""
        file.write(b'{"format":"frontdesk","version":2}\n')
        file.writelines(islice(export_lines(self.records()), 1, None))
        file.flush()

    def records(self) -> Iterator[dict]:
        for event in self.events:
            yield from (self.notice(number, event) for number in event.booking_numbers)
        yield from map(self.todo, range(self.size.todos))
        for number, event in enumerate(self.events):
            yield self.event(number, event)
            yield from (self.participant(booking, number, event) for booking in event.booking_numbers)
        yield from map(self.series, range(self.size.series))

    def first_start(self, series: int) -> datetime:
        """The series are spread over the week, from 08:00 to 20:00."""
        day = self.opening + (series % 7) * DAY
        return day.replace(hour=8 + series // 7 % 12, minute=series // 84 * 15 % 60, second=0, microsecond=0)

    def series(self, number: int) -> dict:
        start = self.first_start(number)
        return (
            metadata("series", SERIES, number, self.opening)
            | self.details[number]
            | span(start)
            | {"repeat": "FREQ=WEEKLY", "except": []}
            | {"wallClockStart": wall_clock(start), "wallClockEnd": wall_clock(start + HOUR)}
        )

    def event(self, number: int, event: Occurrence) -> dict:
        return (
            metadata("event", EVENT, number, self.opening)
            | self.details[event.series]
            | span(event.start)
            | {
                "seriesId": make_id(SERIES, event.series),
                "seriesDay": str(event.start.date()),
                "overrides": [],
            }
            | {"participantCount": len(event.booking_numbers), "waitingCount": 0, "forgottenCount": 0}
            | {"isCancelled": False, "cancelReason": None}
            | {"pendingReminders": ["1d"] if event.start - 2 * DAY > self.now else []}
        )

    def participant(self, number: int, event_number: int, event: Occurrence) -> dict:
        return metadata("participant", PARTICIPANT, number, self.booking_time(event)) | {
            "eventId": make_id(EVENT, event_number),
            "name": self.names[number % self.size.guests],
            "email": self.email(number),
            "seats": 1,
            "status": "booked",
            "note": None,
            "isCheckedIn": event.start < self.now,
            "secret": secret(number),
        }

    def notice(self, number: int, event: Occurrence) -> dict:
        details, sent = self.details[event.series], self.booking_time(event)
        lines = [
            "You are booked.\n",
            details["title"],
            f"When: {event.start:%A %Y-%m-%d %H:%M} to {event.start + HOUR:%H:%M} ({ZONE.key})",
            f"Where: {details['locationName']}",
            "Seats: 1",
            f"Your booking: https://desk.example.com/book/{secret(number)}",
            "\nFrontdesk",
        ]
        return metadata("message", MESSAGE, number, sent) | {
            "text": "\n".join(lines),
            "state": "sent",
            "channel": "default",
            "to": self.email(number),
            "title": f"Booked: {details['title']}, {event.start.date()}",
            "priority": 3,
            "sendAt": None,
            "cause": {"type": "booking.confirmed", "id": make_id(PARTICIPANT, number)},
            "textRevision": 1,
            "attemptCount": 0,
            "lastError": None,
            "sentAt": utc(sent),
            "calendar": None,
            "isCausedByGuest": True,
        }

    def todo(self, number: int) -> dict:
        """The due dates span the last year and the next month, and those that have passed are completed."""
        due = self.opening + 395 * DAY * number / self.size.todos
        return (
            metadata("todo", TODO, number, self.opening)
            | {"title": self.todo_titles[number], "description": "Two litres, whole"}
            | {"dueDate": utc(due), "isAllDay": False, "completed": due < self.now}
            | dict.fromkeys(["timeZone", "locationName", "address", "coordinate", "order", "repeat"])
            | {"tags": [], "repeatFrom": "due", "nextId": None, "chainPosition": 1, "chainStart": None}
            | {"remindBefore": [], "remindChannel": "default", "remindTo": None, "pendingReminders": []}
        )

    def email(self, booking: int) -> str:
        return f"guest{booking % self.size.guests}@example.com"

    def booking_time(self, event: Occurrence) -> datetime:
        return min(event.start - WEEKS_BOOKED_AHEAD * WEEK, self.now)


def series_details(number: int, chance: random.Random) -> dict:
    activity = ACTIVITIES[number % len(ACTIVITIES)]
    return {
        "title": f"{activity} {EVENT_WORDS[number % len(EVENT_WORDS)]}",
        "description": " ".join(chance.choices(WORDS, k=120))[:599] + ".",
        "locationName": f"Studio {number % 4 + 1}",
        "address": None,
        "tags": [activity.lower()],
        "timeZone": ZONE.key,
        "capacity": CAPACITY,
        "maxPartySize": 2,
        "hasWaitlist": True,
        "isBookable": True,
        "isPublic": True,
        "remindBefore": ["1d"],
    }


def secret(booking: int) -> str:
    """What the booking's link ends in. It starts with the first half of the participant's id."""
    return f"{make_id(PARTICIPANT, booking).replace('-', '')[:16]}{booking * 7919**9 % 2**128:032x}"


def metadata(name: str, kind: int, number: int, created: datetime) -> dict:
    stamp = utc(created)
    return {"type": name, "id": make_id(kind, number), "createdAt": stamp, "updatedAt": stamp, "version": 1}


def span(start: datetime) -> dict:
    return {"startDate": utc(start), "endDate": utc(start + HOUR)}


def utc(time: datetime) -> str:
    return instant(time.timestamp())


def wall_clock(time: datetime) -> str:
    return f"{time:%Y-%m-%dT%H:%M:%S}"
