"""Puts questions to Domain's zones and rules, through `tools/local_time.swift`."""

import subprocess
import tempfile
from datetime import datetime, timedelta
from functools import cache

from support.harness import ROOT

EPOCH = datetime(1970, 1, 1)
SCRATCH = tempfile.TemporaryDirectory(prefix="local-time-")
SOURCES = "Time/*", "Zones/*", "Recurrence/*", "Input/ByteScanner", "Input/String+*", "Input/TypedValues"


def seconds(time):
    """Of a wall-clock time, as though in UTC."""
    return (time - EPOCH) // timedelta(seconds=1)


@cache
def driver():
    sources = [path for pattern in SOURCES for path in ROOT.glob(f"Sources/Domain/{pattern}.swift")]
    sources.append(ROOT / "Tests/Acceptance/tools/local_time.swift")
    options = ["-O", "-wmo", "-swift-version", "6", "-package-name", "frontdesk", "-parse-as-library"]
    subprocess.run(["swiftc", *options, *sources, "-lm", "-o", "driver"], cwd=SCRATCH.name, check=True)
    return f"{SCRATCH.name}/driver"


def compare(cases):
    """Each case is a label, a question, and the answer that it must get."""
    questions = "".join(question + "\n" for _, question, _ in cases)
    result = subprocess.run([driver()], input=questions, capture_output=True, text=True, timeout=120)
    assert result.returncode == 0, result.stderr[-2000:]
    wrong = [
        f"{label}: {question[:200]}\n  gave {answer}\n  not  {expected}"
        for (label, question, expected), answer in zip(cases, result.stdout.splitlines(), strict=True)
        if answer != expected
    ]
    assert not wrong, "\n".join([f"{len(wrong)} of {len(cases)} differ", *wrong[:10]])
