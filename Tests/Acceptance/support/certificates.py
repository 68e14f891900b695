"""Throwaway TLS certificates. Needs `openssl` on PATH."""

import subprocess
import tempfile
from contextlib import contextmanager

REQUEST = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=acceptance"


@contextmanager
def self_signed(name):
    """Yields the paths of a certificate for `name`, such as `IP:127.0.0.1`, and of its key."""
    with tempfile.TemporaryDirectory() as folder:
        certificate, key = f"{folder}/certificate.pem", f"{folder}/key.pem"
        options = ["-addext", f"subjectAltName={name}", "-out", certificate, "-keyout", key]
        subprocess.run(REQUEST.split() + options, check=True, capture_output=True)
        yield certificate, key
