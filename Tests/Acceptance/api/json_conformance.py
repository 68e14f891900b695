"""Posts JSONTestSuite's parsing files: every y_ file must be read as JSON, and no n_ file.

$JSON_TEST_SUITE names the folder that holds them.
"""

import os
from pathlib import Path

from support.harness import Frontdesk, run, skip

SUITE = os.environ.get("JSON_TEST_SUITE", "")


def is_read_as_json(desk, file):
    reply = desk.call("POST", "/todos", file.read_bytes(), {"Content-Type": "application/json"})
    assert reply.status in (201, 400, 422), (file.name, reply)
    # Hardly any file is a to-do, so most valid ones are refused too, but for what they say.
    return reply.json.get("code") != "invalid_json"


def judge(pattern, is_valid):
    files = sorted(Path(SUITE).glob(pattern))
    assert files, f"no {pattern} in {SUITE}"
    with Frontdesk("--store", "memory") as desk:
        misjudged = [file.name for file in files if is_read_as_json(desk, file) != is_valid]
    print(f"     {len(files) - len(misjudged)} of {len(files)} judged right")
    assert not misjudged, misjudged


def valid_json_is_accepted():
    judge("y_*.json", is_valid=True)


def invalid_json_is_refused():
    judge("n_*.json", is_valid=False)


if __name__ == "__main__":
    if not os.path.isdir(SUITE):
        skip("set JSON_TEST_SUITE to the test_parsing folder of JSONTestSuite")
    run(valid_json_is_accepted, invalid_json_is_refused)
