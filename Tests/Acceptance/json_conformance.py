#!/usr/bin/env python3
"""Posts JSONTestSuite's parsing files: every y_ file must be read as JSON, and no n_ file."""

import argparse
from pathlib import Path

from harness import Frontdesk, run


def is_read_as_json(desk, file):
    reply = desk.call("POST", "/todos", file.read_bytes(), {"Content-Type": "application/json"})
    assert reply.status in (201, 400, 422), (file.name, reply)
    # Hardly any file is a to-do, so most valid ones are refused too, but for what they say.
    return reply.json.get("code") != "invalid_json"


def judge(pattern, is_valid):
    files = sorted(arguments.folder.glob(pattern))
    assert files, f"no {pattern} in {arguments.folder}"
    with Frontdesk("--store", "memory") as desk:
        misjudged = [file.name for file in files if is_read_as_json(desk, file) != is_valid]
    print(f"     {len(files) - len(misjudged)} of {len(files)} judged right")
    assert not misjudged, misjudged


def valid_json_is_accepted():
    judge("y_*.json", is_valid=True)


def invalid_json_is_refused():
    judge("n_*.json", is_valid=False)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds the y_*.json and n_*.json files")
    arguments = parser.parse_args()
    run(valid_json_is_accepted, invalid_json_is_refused)
