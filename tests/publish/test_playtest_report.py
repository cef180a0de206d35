"""The HTML report of `simulate`, in a real browser."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.support.files import run_json
from tests.support.playtest import FREE, yard


@pytest.mark.parametrize("shade", ["light", "dark"])
def test_the_report_is_one_accessible_page_that_fits_a_phone(shade, tmp_path, open_page):
    decks, file = yard(tmp_path / "set"), tmp_path / "report.html"
    played = (decks[name] for name in ("brutes", "thugs", "bards"))
    options = ("--games", 6, "--jobs", 1, "--swap", "Brute=Statue", "--report", file)
    _, report = run_json("simulate", *played, FREE, *options)
    page = open_page(file.as_uri(), viewport={"width": 375, "height": 700}, color_scheme=shade)
    assert page.locator("h1").inner_text() == "Yard <b>Games</b>"
    first_deck = page.get_by_role("region", name="Win rates").locator("tbody tr").first
    assert f"{report['decks'][0]['wins']} of 12" in first_deck.inner_text()
    assert float(first_deck.locator("circle").get_attribute("cx")[:-1]) == pytest.approx(
        100 * report["decks"][0]["win_rate"], abs=0.1
    )
    assert "Sing a song." in page.locator("main").inner_text()
    assert page.locator("script, [src], link[rel=stylesheet]").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    violations = Axe().run(page).response["violations"]
    assert [v["id"] for v in violations if v["impact"] in ("serious", "critical")] == []
