"""Builds the app of SwiftClient.md outside the checkout, on the last commit, and runs its examples."""

import json
import re
import subprocess
import tempfile
from pathlib import Path

from support.harness import QUICK_BUILD, ROOT, run
from support.markdown_blocks import MANUAL, code_blocks

APP = """import Domain
import FrontdeskClient

public func local(_ event: Frontdesk.Event) -> Event { Event(title: event.title) }
"""
DOMAIN = """public struct Event {
    public let title: String?
    public init(title: String?) { self.title = title }
}
"""
# Names that an app may well use, and that SwiftPM would refuse if one of our modules had them.
COMMON_NAMES = "API", "Archive", "HTTP", "JSON", "Sandbox", "Service", "Storage"


def output(*command: str | Path, cwd: Path) -> str:
    result = subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=590)
    assert result.returncode == 0, (result.stdout + result.stderr)[-6000:]
    return result.stdout


def the_manuals_examples_pass_in_an_app_with_modules_of_common_names() -> None:
    manifest, *examples = code_blocks(MANUAL / "SwiftClient.md", "swift")
    with tempfile.TemporaryDirectory(prefix="app-") as scratch:
        origin, app = Path(scratch, "frontdesk"), Path(scratch, "App")
        output("git", "init", "--bare", origin, cwd=ROOT)
        output("git", "-C", origin, "fetch", "--update-shallow", ROOT, "HEAD:main", cwd=ROOT)
        targets = "".join(f'package.targets.append(.target(name: "{name}"))\n' for name in COMMON_NAMES)
        files = {
            "Package.swift": manifest.replace("FRONTDESK_GIT_URL", origin.as_uri()) + "\n" + targets,
            **{f"Sources/{name}/Own.swift": "public struct Own {}\n" for name in COMMON_NAMES},
            "Sources/Domain/Event.swift": DOMAIN,
            "Sources/App/App.swift": APP,
            "Tests/AppTests/Examples.swift": "\n".join(examples),
        }
        for name, text in files.items():
            (app / name).parent.mkdir(parents=True, exist_ok=True)
            (app / name).write_text(text)
        report = output("swift", "test", *QUICK_BUILD, cwd=app)
    count = "".join(examples).count("@Test")
    assert re.search(rf"Test run with {count} tests .*passed", report), report
    assert "sleep" not in "".join(examples)


def the_client_links_no_server_code() -> None:
    package = json.loads(output("swift", "package", "describe", "--type", "json", cwd=ROOT))
    linked = {
        target["name"]
        for target in package["targets"]
        if "FrontdeskClient" in target.get("product_memberships", [])
    }
    assert linked == {"Domain", "FrontdeskBytes", "FrontdeskClient", "FrontdeskJSON", "FrontdeskWire"}, linked


if __name__ == "__main__":
    run(the_client_links_no_server_code, the_manuals_examples_pass_in_an_app_with_modules_of_common_names)
