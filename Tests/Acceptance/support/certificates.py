"""Throwaway TLS certificates. Needs `openssl` on PATH."""

import secrets
import ssl
import subprocess
import tempfile
from contextlib import contextmanager

from support.receiver import Receiver

REQUEST = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes"


@contextmanager
def self_signed(name):
    """Yields the paths of a certificate for `name`, such as `IP:127.0.0.1`, and of its key."""
    with tempfile.TemporaryDirectory() as folder:
        certificate, key = f"{folder}/certificate.pem", f"{folder}/key.pem"
        options = ["-addext", f"subjectAltName={name}", "-out", certificate, "-keyout", key]
        # OpenSSL finds an authority by its subject, so one would hide another of the same.
        options += ["-subj", f"/CN=acceptance-{secrets.token_hex(4)}"]
        subprocess.run(REQUEST.split() + options, check=True, capture_output=True)
        yield certificate, key


@contextmanager
def self_signed_receiver(name):
    with self_signed(name) as (certificate, key):
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(certificate, key)
        with Receiver(tls=tls) as receiver:
            yield receiver, certificate
