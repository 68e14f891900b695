#!/usr/bin/env python3
"""Prints the path of the last release's binary, after building it if the cache has none."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.release import released_binary

print(released_binary())
