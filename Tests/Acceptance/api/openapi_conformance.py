"""Has schemathesis generate requests from openapi.yaml, and hold every reply to it."""

import argparse
import os
import subprocess

from support.harness import ROOT, SUPPORT, Frontdesk, run
from support.mail import SENDER, Mailpit


def replies_conform_to_the_spec():
    options = ["--public-booking", "--public-rate", "none", "--public-url", "https://desk.example.com"]
    options += ["--store", "memory", "--token", "s3cret", "--notices", "inbox"]
    options += ["--time-zone", "Europe/Berlin", "--mail-from", SENDER]
    # As an option, the mail server cannot be replaced by a generated host name.
    with (
        Mailpit() as mailpit,
        Frontdesk(*options, "--channel", f"mail=smtp://127.0.0.1:{mailpit.port}") as desk,
    ):
        command = ["schemathesis", "--config-file", SUPPORT / "schemathesis.toml"]
        command += [
            "run",
            ROOT / "openapi.yaml",
            "--url",
            desk.url,
            "--header",
            "Authorization: Bearer s3cret",
        ]
        command += ["--seed", str(arguments.seed), "--max-examples", str(arguments.examples)]
        hooks = {"SCHEMATHESIS_HOOKS": str(SUPPORT / "schemathesis_hooks.py")}
        result = subprocess.run(
            command, cwd=desk.folder, env=os.environ | hooks, capture_output=True, text=True
        )
    assert result.returncode == 0, result.stdout + result.stderr
    print(result.stdout[result.stdout.rindex("Test cases:") :])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--examples", type=int, default=5, help="for each operation")
    arguments = parser.parse_args()
    run(replies_conform_to_the_spec)
