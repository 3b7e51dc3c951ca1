"""Checking a screen for accessibility, with axe."""

from axe_playwright_python.sync_playwright import Axe

IS_SETTLED = """() => !document.querySelector("[aria-busy=true]")
    && !document.getAnimations().some((animation) => animation instanceof CSSTransition)"""


def find_violations(page, iframes=False):
    """Return the serious violations that axe finds, each as the page's URL, the rule and the first element at fault."""
    # Text that is dimmed while it loads, or is fading back in, has too little contrast for that moment.
    page.wait_for_function(IS_SETTLED)
    violations = Axe().run(page, options={"iframes": iframes}).response["violations"]
    serious = [violation for violation in violations if violation["impact"] in ("serious", "critical")]
    return [(page.url, violation["id"], violation["nodes"][0]["html"]) for violation in serious]


def find_problems(page):
    """Return the serious violations, and one more problem if the page scrolls sideways."""
    problems = find_violations(page)
    if page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]:
        problems.append((page.url, "too wide"))
    return problems
