"""The ids and instants of rows that are put into a store as SQL."""

import time

TODO, MESSAGE, EVENT, PARTICIPANT, SERIES = range(5)

# Instants, in seconds since 1970.
PAST, FUTURE = 1_600_000_000, 4_000_000_000
MISSING = 2**63 - 1


def id_format(kind):
    """A version 7 UUID. The row's number is in its time, so a million rows span two years from 2004."""
    return f"01%06x-000{kind}-7000-8000-000000000000"


def make_id(kind, number):
    return id_format(kind) % number


def stored_id(kind, number):
    return bytes.fromhex(make_id(kind, number).replace("-", ""))


def instant(seconds):
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(seconds))
