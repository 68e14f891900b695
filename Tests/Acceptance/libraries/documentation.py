"""Every public symbol of the libraries has a doc comment, and DocC builds them with no warning. The
links and pictures of the README and the manual lead somewhere.

It reads the modules that `swift build` has made.
"""

import json
import re
import subprocess
import tempfile
from pathlib import Path

from support.harness import ROOT, run
from support.markdown_blocks import MANUAL

LIBRARIES = "FrontdeskClient", "FrontdeskTesting"


def convert(*arguments: str | Path) -> None:
    with tempfile.TemporaryDirectory(prefix="docc-") as archive:
        command = ["docc", "convert", *arguments, "--warnings-as-errors", "--output-path", archive]
        result = subprocess.run(command, capture_output=True, text=True)
        assert result.returncode == 0, result.stdout + result.stderr
        assert any(Path(archive, "data/documentation").rglob("*.json"))


def extract_symbols(library: str, folder: str) -> list[dict]:
    target = json.loads(subprocess.check_output(["swift", "-print-target-info"]))["target"]["triple"]
    shims = [f"-I{shim}" for shim in (ROOT / "Sources/CShims").iterdir()]
    maps = [f"-fmodule-map-file={path}" for path in (ROOT / ".build/debug").glob("C*.build/module.modulemap")]
    command = ["swift-symbolgraph-extract", "-module-name", library, "-target", target, "-output-dir", folder]
    command += ["-skip-synthesized-members", f"-I{ROOT}/.build/debug/Modules", *shims]
    subprocess.run(command + [word for flag in maps for word in ("-Xcc", flag)], check=True)
    return [symbol for graph in Path(folder).iterdir() for symbol in json.loads(graph.read_text())["symbols"]]


def every_public_symbol_has_a_comment_and_its_links_resolve() -> None:
    for library in LIBRARIES:
        with tempfile.TemporaryDirectory(prefix="symbols-") as folder:
            # What the compiler makes, such as `==`, has no place in the source.
            written = [symbol for symbol in extract_symbols(library, folder) if "location" in symbol]
            bare = [".".join(symbol["pathComponents"]) for symbol in written if "docComment" not in symbol]
            assert written and not bare, bare
            print(f"{library} has {len(written)} public symbols")
            convert("--additional-symbol-graph-dir", folder, "--fallback-display-name", library)


def the_manual_builds_with_no_warning() -> None:
    convert(MANUAL)


def prose(page: Path) -> str:
    return re.sub(r"^```.*?^```$", "", page.read_text(), flags=re.MULTILINE | re.DOTALL)


def resolves(link: str, page: Path) -> bool:
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    if not target.exists():
        return False
    if not anchor:
        return True
    headings = re.findall(r"^#+ (.+)", prose(target), re.MULTILINE)
    return anchor in (re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings)


def every_relative_link_and_picture_resolves() -> None:
    links = [
        (link, page)
        for page in [ROOT / "README.md", *MANUAL.rglob("*.md")]
        for link in re.findall(r'(?:\]\(|^\[.+\]: |src="|href=")([^)"\s]+)', prose(page), re.MULTILINE)
        if not re.match(r"[a-z]+:", link)
    ]
    broken = [f"{page.name}: {link}" for link, page in links if not resolves(link, page)]
    assert links and not broken, broken


if __name__ == "__main__":
    run(
        every_public_symbol_has_a_comment_and_its_links_resolve,
        the_manual_builds_with_no_warning,
        every_relative_link_and_picture_resolves,
    )
