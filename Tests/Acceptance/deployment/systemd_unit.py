"""The manual's systemd unit: verified by `systemd-analyze`, and started as each version of systemd would."""

import re
import subprocess

from support.harness import BINARY, Frontdesk, run
from support.markdown_blocks import MANUAL, code_blocks
from support.stores import scratch_folder

[UNIT] = code_blocks(MANUAL / "Deployment.md", "ini")
INSTALLED = "/usr/local/bin/frontdesk"
# The versions that brought them, by systemd's NEWS.
CREDENTIALS, CREDENTIALS_SPECIFIER = 247, 251


def service(version, folder, token):
    """Stands in for systemd, which ignores a line with a specifier or a setting that it does not know."""
    (folder / "frontdesk").mkdir()
    lines = [line for line in UNIT.splitlines() if version >= CREDENTIALS_SPECIFIER or "%d" not in line]
    settings = [re.sub("%[Sd]", str(folder), line).split("=", 1) for line in lines if "=" in line]
    variables = {}
    for name, value in settings:
        if name == "Environment":
            variables.update([value.split("=", 1)])
        elif name == "LoadCredential" and version >= CREDENTIALS:
            (folder / value.split(":")[0]).write_text(token)
            variables["CREDENTIALS_DIRECTORY"] = str(folder)
    command = re.sub(r"\${(\w+)}", lambda found: variables.get(found[1], ""), dict(settings)["ExecStart"])
    prefix, options = command.split(INSTALLED)
    return Frontdesk(*options.split(), prefix=prefix.split(), env=variables)


def assert_does_not_start(version, token):
    with scratch_folder() as folder:
        desk = service(version, folder, token)
        try:
            desk.start()
        except AssertionError:
            assert desk.process.wait() == 2 and "TOKEN_FILE" in desk.log, desk.log
        else:
            raise AssertionError(f"it serves under systemd {version}")
        finally:
            desk.kill()


def the_token_is_required_wherever_there_are_credentials():
    for version in CREDENTIALS, CREDENTIALS_SPECIFIER:
        with scratch_folder() as folder, service(version, folder, "sesame\n") as desk:
            assert desk.call("GET", "/todos").status == 401, f"open under systemd {version}"
            assert desk.call("GET", "/todos", headers={"Authorization": "Bearer sesame"}).status == 200


def with_no_credentials_or_an_empty_token_it_does_not_start():
    assert_does_not_start(CREDENTIALS - 1, "sesame\n")
    assert_does_not_start(CREDENTIALS, "")


def systemd_has_no_complaint():
    with scratch_folder() as folder:
        unit = folder / "frontdesk.service"
        unit.write_text(UNIT.replace(INSTALLED, BINARY))
        done = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
        assert done.returncode == 0 and unit.name not in done.stderr, done.stderr


run(
    the_token_is_required_wherever_there_are_credentials,
    with_no_credentials_or_an_empty_token_it_does_not_start,
    systemd_has_no_complaint,
)
