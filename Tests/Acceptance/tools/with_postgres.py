#!/usr/bin/env python3
"""Runs a command with TEST_POSTGRES_URL set to a superuser's URL of a scratch PostgreSQL server.

Usage: with_postgres.py COMMAND...
"""

import os
import signal
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.postgres import Postgres

if len(sys.argv) < 2:
    sys.exit(__doc__)
# Leaves through the `with`, so that a cancelled job stops its server.
signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
with Postgres() as server:
    status = subprocess.run(sys.argv[1:], env=os.environ | {"TEST_POSTGRES_URL": server.url()}).returncode
sys.exit(status if status >= 0 else 128 - status)
