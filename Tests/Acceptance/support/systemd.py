"""Stands in for systemd, to run the manual's unit."""

import re
import shlex
import subprocess

from support.harness import BINARY, Frontdesk
from support.stores import scratch_folder

INSTALLED = "/usr/local/bin/frontdesk"
# The versions that brought them, by systemd's NEWS.
CREDENTIALS, CREDENTIALS_SPECIFIER = 247, 251


def service(unit, folder, credentials, version=CREDENTIALS):
    """Like systemd, it ignores a line with a specifier or a setting that it does not know."""
    (folder / "frontdesk").mkdir()
    lines = unit.replace("\\\n", " ").splitlines()
    lines = [line for line in lines if version >= CREDENTIALS_SPECIFIER or "%d" not in line]
    settings = [re.sub("%[Sd]", str(folder), line).split("=", 1) for line in lines if "=" in line]
    variables = {}
    for name, value in settings:
        if name == "Environment":
            variables.update([value.split("=", 1)])
        elif name == "LoadCredential" and version >= CREDENTIALS:
            credential, source = value.split(":")
            (folder / credential).write_text(credentials(source))
            variables["CREDENTIALS_DIRECTORY"] = str(folder)
    command = re.sub(r"\${(\w+)}", lambda found: variables.get(found[1], ""), dict(settings)["ExecStart"])
    prefix, options = map(shlex.split, command.split(INSTALLED))
    return Frontdesk(*options, prefix=prefix, env=variables)


def verify(unit):
    with scratch_folder() as folder:
        file = folder / "frontdesk.service"
        file.write_text(unit.replace(INSTALLED, BINARY))
        done = subprocess.run(["systemd-analyze", "verify", file], capture_output=True, text=True)
        assert done.returncode == 0 and file.name not in done.stderr, done.stderr
