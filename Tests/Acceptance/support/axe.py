"""axe-core's rules for accessibility, run on the page as it stands."""

from importlib.metadata import distribution

SOURCE = distribution("axe-playwright-python").locate_file("axe_playwright_python/axe.min.js").read_text()
RUN = """
const violations = async (scheme, options) => {
    document.documentElement.style.colorScheme = scheme;
    const results = await axe.run({resultTypes: ["violations"], preload: false, ...options});
    return results.violations.flatMap(({id, nodes}) => nodes.map(({html}) => [scheme, id, html]));
};
return (async () => [...await violations("dark", {runOnly: ["color-contrast"]}), ...await violations("")])();
"""


def audit(page):
    """Fails on any violation, in light or in dark colours."""
    if not page.script("return 'axe' in window"):
        page.script(SOURCE)
    violations = page.script(RUN)
    assert not violations, violations
