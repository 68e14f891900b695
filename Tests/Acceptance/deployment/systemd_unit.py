"""The manual's systemd unit: verified by `systemd-analyze`, and started as each version of systemd would."""

from support.harness import run
from support.markdown_blocks import MANUAL, code_blocks
from support.stores import scratch_folder
from support.systemd import CREDENTIALS, CREDENTIALS_SPECIFIER, service, verify

[UNIT] = code_blocks(MANUAL / "Deployment.md", "ini")


def assert_does_not_start(version, token):
    with scratch_folder() as folder:
        desk = service(UNIT, folder, lambda _: token, version)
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
        with scratch_folder() as folder, service(UNIT, folder, lambda _: "sesame\n", version) as desk:
            assert desk.call("GET", "/todos").status == 401, f"open under systemd {version}"
            assert desk.call("GET", "/todos", headers={"Authorization": "Bearer sesame"}).status == 200


def with_no_credentials_or_an_empty_token_it_does_not_start():
    assert_does_not_start(CREDENTIALS - 1, "sesame\n")
    assert_does_not_start(CREDENTIALS, "")


def systemd_has_no_complaint():
    verify(UNIT)


run(
    the_token_is_required_wherever_there_are_credentials,
    with_no_credentials_or_an_empty_token_it_does_not_start,
    systemd_has_no_complaint,
)
