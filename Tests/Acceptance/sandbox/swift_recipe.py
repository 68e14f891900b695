"""Pastes the Swift recipe of the sandbox's manual page into an empty package, and runs it."""

import os
import subprocess
import tempfile
from pathlib import Path

from support.harness import Frontdesk, run
from support.markdown_blocks import MANUAL, code_blocks

MANIFEST = """// swift-tools-version: 6.0
import PackageDescription

let package = Package(name: "App", targets: [.testTarget(name: "AppTests")])
"""


def the_swift_recipe_passes_as_pasted():
    [recipe] = code_blocks(MANUAL / "Sandbox.md", "swift")
    with tempfile.TemporaryDirectory(prefix="recipe-") as scratch, Frontdesk("--sandbox") as desk:
        package = Path(scratch)
        (package / "Package.swift").write_text(MANIFEST)
        (package / "Tests/AppTests").mkdir(parents=True)
        (package / "Tests/AppTests/SendScreenTests.swift").write_text(recipe)
        result = subprocess.run(
            ["swift", "test", "-Xswiftc", "-warnings-as-errors"],
            cwd=package,
            env=os.environ | {"FRONTDESK_SANDBOX_URL": desk.url},
            capture_output=True,
            text=True,
            timeout=300,
        )
        assert result.returncode == 0, result.stdout + result.stderr
        # A run that finds no test passes too.
        assert [message["state"] for message in desk.all("/messages")] == ["sent"]


if __name__ == "__main__":
    run(the_swift_recipe_passes_as_pasted)
