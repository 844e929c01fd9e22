"""With SCREENSHOTS naming a folder, these also save every screen there, at both sizes, light and dark."""

import itertools
import os
from pathlib import Path

import pytest

from tests.support.servers import ROOT
from tests.web.browser.screens import TOURS
from tests.web.browser.windows import DESKTOP, PHONE

pytestmark = [pytest.mark.browser, pytest.mark.live]

AXE = ROOT / "web" / "node_modules" / "axe-core" / "axe.min.js"
SIZES = {"desktop": DESKTOP, "phone": PHONE}

SERIOUS_FINDINGS = """async () => {
  const { violations } = await axe.run({ preload: false, resultTypes: ["violations"] });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ nodes }) => nodes.map((node) => `${node.html.slice(0, 120)} ${node.failureSummary}`));
}"""
OUTSIDE_THE_WINDOW = """() =>
  [...document.querySelectorAll("html, dialog, main :is(a, button, input, p, .card)")]
  .filter((element) => {
    const { left, right } = element.getBoundingClientRect();
    const scrolls = element.matches("html, dialog") && element.scrollWidth > element.clientWidth;
    return scrolls || left < 0 || right > innerWidth;
  })
  .map((element) => `outside the window: ${element.outerHTML.slice(0, 120)}`)"""


@pytest.mark.skipif(not AXE.exists(), reason="needs axe-core: run web/check, which installs it")
@pytest.mark.parametrize("tour", TOURS)
def test_every_screen_fits_its_window_and_axe_finds_nothing_serious(tour, visit, new_player):
    findings = []
    for screen in tour(visit, new_player):
        window = visit.windows[-1]
        page = window.page
        if page.evaluate("typeof axe") == "undefined":
            page.evaluate(AXE.read_text())
        for size, scheme in (("desktop", "dark"), ("phone", "light")):
            show(window, size, scheme)
            found = page.evaluate(OUTSIDE_THE_WINDOW) + page.evaluate(SERIOUS_FINDINGS)
            findings += [f"{screen}, {size}, {scheme}: {finding}" for finding in found]
        if folder := os.environ.get("SCREENSHOTS"):
            save_screenshots(window, Path(folder), screen)
    assert findings == []


def show(window, size, scheme):
    window.page.set_viewport_size(SIZES[size])
    window.page.emulate_media(color_scheme=scheme)
    window.settle()


def save_screenshots(window, folder, screen):
    for size, scheme in itertools.product(SIZES, ("light", "dark")):
        show(window, size, scheme)
        is_whole = not window.page.locator("dialog").count()
        window.page.screenshot(path=folder / f"{screen}-{size}-{scheme}.png", full_page=is_whole)
