"""Reads the examples in the README and the manual, so that what a reader sees is what gets run."""

import re

from support.harness import ROOT

MANUAL = ROOT / "Sources/frontdesk/Documentation.docc"


def code_blocks(page, language):
    """The text of each of the page's fenced blocks in that language."""
    blocks = re.findall(rf"^```{language}\n(.*?)^```$", page.read_text(), re.MULTILINE | re.DOTALL)
    assert blocks, f"{page} has no {language} block"
    return blocks
