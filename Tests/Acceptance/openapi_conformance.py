#!/usr/bin/env python3
"""Has schemathesis generate requests from openapi.yaml, and hold every reply to it."""

import argparse
import os
import subprocess
from pathlib import Path

from harness import ROOT, Frontdesk, run

HERE = Path(__file__).resolve().parent


def replies_conform_to_the_spec():
    with Frontdesk("--store", "memory") as desk:
        command = ["schemathesis", "--config-file", HERE / "schemathesis.toml", "run", ROOT / "openapi.yaml"]
        command += [
            "--url",
            desk.url,
            "--seed",
            str(arguments.seed),
            "--max-examples",
            str(arguments.examples),
        ]
        hooks = {"SCHEMATHESIS_HOOKS": str(HERE / "schemathesis_hooks.py")}
        result = subprocess.run(
            command, cwd=desk.folder, env=os.environ | hooks, capture_output=True, text=True
        )
    assert result.returncode == 0, result.stdout + result.stderr
    print(result.stdout[result.stdout.rindex("Test cases:") :])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--examples", type=int, default=20, help="for each operation")
    arguments = parser.parse_args()
    run(replies_conform_to_the_spec)
