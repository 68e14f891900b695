"""SSL_CERT_FILE replaces the system's authorities. Needs `openssl` on PATH, and root for `unshare`."""

import shutil
import subprocess

from support.certificates import self_signed, self_signed_receiver
from support.harness import Frontdesk, run
from support.outbox import first_outcome
from support.stores import scratch_folder

MOUNT = 'mount --bind "$0" /etc/ssl/certs && exec env -u SSL_CERT_FILE -u SSL_CERT_DIR "$@"'


def outcome(receiver, system_folder, *variables):
    """Only the server sees `system_folder` as the system's, in a mount namespace of its own."""
    prefix = "unshare", "--mount", "--propagation", "private", "sh", "-c", MOUNT, system_folder, *variables
    with Frontdesk("--webhook-url", receiver.url, "--retry-schedule", "none", prefix=prefix) as desk:
        return first_outcome(desk)


def a_receiver_that_only_the_system_trusts_is_refused():
    with (
        self_signed_receiver("IP:127.0.0.1") as (receiver, certificate),
        self_signed("DNS:other.invalid") as (another, _),
        scratch_folder() as folder,
    ):
        shutil.copy(certificate, folder / "ca-certificates.crt")
        subprocess.run(["openssl", "rehash", folder], check=True)
        assert (message := outcome(receiver, folder))["state"] == "sent", message
        message = outcome(receiver, folder, f"SSL_CERT_FILE={another}")
        assert message["state"] == "failed" and "certificate" in message["lastError"], message
        assert len(receiver.calls) == 1


run(a_receiver_that_only_the_system_trusts_is_refused)
