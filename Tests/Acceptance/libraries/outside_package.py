"""Builds the app in `app` outside the checkout, with SwiftClient.md's manifest and the last commit as its
dependency, and runs its tests and the manual's examples."""

import json
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from support.harness import QUICK_BUILD, ROOT, run
from support.markdown_blocks import MANUAL, code_blocks

APP = Path(__file__).with_name("app")
# More names that an app may well use, and that SwiftPM would refuse if one of our modules had them.
UNUSED_MODULES = "HTTP", "JSON", "Sandbox", "Service"
MORE_TARGETS = f"""
package.targets += {json.dumps(["API", "Archive", "Storage", *UNUSED_MODULES])}.map {{ .target(name: $0) }}
package.targets.first {{ $0.name == "App" }}?.dependencies += ["Archive", "Storage"]
package.targets.append(.executableTarget(name: "Launcher", dependencies: ["API", "App"]))
"""


def output(*command: str | Path, cwd: Path) -> str:
    result = subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=590)
    assert result.returncode == 0, (result.stdout + result.stderr)[-6000:]
    return result.stdout


def an_app_with_modules_of_common_names_passes_its_tests() -> None:
    manifest, *examples = code_blocks(MANUAL / "SwiftClient.md", "swift")
    with tempfile.TemporaryDirectory(prefix="app-") as scratch:
        origin, app = Path(scratch, "frontdesk"), Path(scratch, "App")
        output("git", "init", "--bare", origin, cwd=ROOT)
        output("git", "-C", origin, "fetch", "--update-shallow", ROOT, "HEAD:main", cwd=ROOT)
        shutil.copytree(APP, app)
        files = {
            "Package.swift": manifest.replace("FRONTDESK_GIT_URL", origin.as_uri()) + MORE_TARGETS,
            **{f"Sources/{name}/Own.swift": "public struct Own {}\n" for name in UNUSED_MODULES},
            "Tests/AppTests/Examples.swift": "\n".join(examples),
        }
        for name, text in files.items():
            (app / name).parent.mkdir(parents=True, exist_ok=True)
            (app / name).write_text(text)
        report = output("swift", "test", *QUICK_BUILD, cwd=app)
        count = sum(file.read_text().count("@Test") for file in (app / "Tests").rglob("*.swift"))
        libraries = output("ldd", app / ".build/debug/Launcher", cwd=app)
    assert "libFoundation" in libraries and "sqlite" not in libraries, libraries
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
    run(the_client_links_no_server_code, an_app_with_modules_of_common_names_passes_its_tests)
