"""The deck builder, in a real browser and from disk."""

import re
import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.deck_rules import DECK, SKERRIES
from tests.support.files import run_json, write
from tests.support.publish import GOW, MARKUP, OWN_GAME, STARTERS, run, with_cards

PHONE = {"viewport": {"width": 375, "height": 700}, "has_touch": True, "is_mobile": True}
LEGAL, NOT_LEGAL = re.compile("^Legal"), re.compile("^Not legal")
ADD_UNTIL_MET = """() => {
  for (let left = 50; left && document.querySelector("#needs [aria-pressed=true]:not(.met)"); left--) {
    document.querySelector(".pick .counter:not(.full) .more").click();
  }
}"""


def built(folder, files):
    run("build", write(folder / "set", files), "-o", folder / "site")
    return folder / "site"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return built(tmp_path_factory.mktemp("skerries"), SKERRIES)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True).first


def listed(page):
    return page.get_by_label("Deck list").input_value()


def shown(page):
    return page.locator("#pool-cards > li").evaluate_all("tiles => tiles.map((tile) => tile.dataset.card)")


def with_list(open_page, site, text, **options):
    page = open_page(site / "builder.html", **options)
    page.get_by_label("Deck list").fill(text)
    return page


@pytest.mark.parametrize("game", ["gow", "idc", "duel", "own"])
def test_following_the_advice_on_a_phone_builds_a_legal_deck(tmp_path, open_page, starter_site, site, game):
    site = site if game == "own" else starter_site(game)
    page = open_page(site / "builder.html", **PHONE)
    status = page.get_by_role("status")
    expect(status).to_have_text(NOT_LEGAL)
    for _ in range(10):
        if LEGAL.match(status.inner_text()):
            break
        button(page, "Show me").tap()
        page.locator(".pick .counter:not(.full) .more").first.tap()
        page.evaluate(ADD_UNTIL_MET)
    expect(status).to_have_text(LEGAL)
    expect(status).to_be_in_viewport()
    for tab in page.locator("#tabs button").all():
        tab.tap()
        assert page.evaluate("document.documentElement.scrollWidth") == 375
    write(tmp_path, {"mine.txt": listed(page)})
    assert run_json("deck", tmp_path / "mine.txt", "--project", site)[1]["legal"]


def test_show_me_leads_with_the_cards_that_the_leader_allows(open_page, starter_site):
    page = with_list(open_page, starter_site("duel"), "Granny Sedge")
    button(page, "Show me").click()
    expect(page.locator(".pick").first).to_have_attribute("data-card", "reed-frog")


def test_the_list_and_one_status_are_in_view_on_a_desktop(open_page, site):
    page = with_list(open_page, site, DECK)
    for width in (1920, 1280, 1024):
        page.set_viewport_size({"width": width, "height": 720})
        expect(page.get_by_label("Deck list")).to_be_in_viewport(ratio=1)
        expect(page.locator("[role=status], output")).to_have_text([LEGAL])
    page.get_by_label("Deck list").fill(DECK + "3 Pup")
    expect(page.get_by_role("status")).to_have_text("Not legal: Influence is 2 over")
    expect(page.get_by_role("row", name="Influence")).to_contain_text("3 Pup (6)")


def test_clicks_and_keys_edit_someones_own_list_in_place(open_page, site):
    page = with_list(open_page, site, "# mine\nOld Gull\ndeckhand x2 # cheap\nSide\nPearl\n")
    button(page, "Add Deckhand").click()
    button(page, "Add Grey Seal").click()
    page.keyboard.press("/")
    page.keyboard.type("look")
    page.keyboard.press("Enter")
    page.keyboard.press("ArrowDown")
    for key in "++-":
        page.keyboard.press(key)
    button(page, "Move one Lookout to the Sideboard").click()
    assert (
        listed(page)
        == "# mine\n3 Deckhand # cheap\n1 Lookout\nSide\nPearl\n1 Lookout\n\nLeader:\n1 Grey Seal\n"
    )
    button(page, "New").click()
    assert listed(page) == ""
    button(page, "Undo").click()
    page.get_by_label("Format", exact=True).select_option("cup")
    assert listed(page).startswith("Format: cup\n\n# mine\n3 Deckhand")
    expect(page.get_by_role("status")).to_have_text("Not legal in Cup: take out 1 Deckhand")


def test_unread_lines_are_shown_kept_and_mended(open_page, site):
    page = with_list(open_page, site, DECK + "2 Parl\nwhat, else?\n")
    button(page, "Add Buoy").click()
    expect(page.locator("#deck-unread code")).to_have_text(["2 Parl", "what, else?"])
    page.wait_for_url(re.compile("buoy"))
    other = open_page(page.url)
    expect(other.get_by_role("status")).to_have_text("Not legal: 2 lines can't be read")
    button(other, "Make it Pearl").click()
    button(other, "Remove the line").click()
    expect(other.get_by_role("status")).to_have_text(LEGAL)
    assert "2 Pearl" in listed(other)


def test_work_survives_a_reload_the_skip_link_and_leaving(open_page, site):
    text = "# as typed\n" + DECK
    page = with_list(open_page, site, text)
    page.wait_for_url(re.compile("lookout"))
    page.get_by_text("Skip to the content").dispatch_event("click")
    page.wait_for_url(re.compile("lookout"))
    page.reload()
    assert listed(page) == text
    page.get_by_role("link", name="Statistics").click()
    page.get_by_role("link", name="Builder").click()
    page.wait_for_load_state()
    assert listed(page) == ""
    button(page, "Go on with your last deck").click()
    expect(page.get_by_role("status")).to_have_text(LEGAL)


def test_a_deck_page_opens_in_it_and_its_link_outlives_a_rename(tmp_path, open_page, site):
    page = open_page(site / "decks/gulls.html")
    page.get_by_role("link", name="Open in the builder").click()
    page.wait_for_load_state()
    assert listed(page) == "Leader:\n1 Old Gull\n\nDeck:\n3 Deckhand\n3 Lookout\n\nSideboard:\n2 Pearl\n"
    cards = (
        SKERRIES["cards/set.yaml"].replace("name: Pearl", "id: pearl, name: Opal").replace("Lookout", "Watch")
    )
    later = built(tmp_path, {**SKERRIES, "cards/set.yaml": cards, "decks/gulls.txt": "Hermit\n2 Deckhand"})
    page.goto(f"{(later / 'builder.html').as_uri()}#{page.url.partition('#')[2]}")
    assert listed(page) == "3 lookout\n\nLeader:\n1 Old Gull\n\nDeck:\n3 Deckhand\n\nSideboard:\n2 Opal\n"
    assert page.get_by_label("Name of the deck").input_value() == "Gulls"


def test_cards_that_cannot_go_in_are_hidden_on_request(open_page, site):
    page = with_list(open_page, site, "Format: cup\nOld Gull\n2 Pup\nSkua")
    every = shown(page)
    page.get_by_label("Hide cards that can't go in").check()
    assert set(every) - set(shown(page)) == {"hermit", "bribe", "rip-tide", "diver"}
    page.get_by_label("Find cards to add").fill("t:sailor cost<=2")
    assert shown(page) == ["deckhand", "lookout", "pup"]


def test_the_curve_colours_and_odds_are_those_of_the_command(open_page, gow_site):
    said = run_json("deck", gow_site.parent / "set/decks/cogs.txt")[1]
    page = with_list(open_page, gow_site, GOW["decks/cogs.txt"])

    def bars(chart):
        pairs = zip(*(chart.locator(tag).all_inner_texts() for tag in ("dt", "dd")), strict=True)
        return {label.lower(): int(count) for label, count in pairs if count != "0"}

    assert bars(page.locator("#curve")) == said["curve"]
    assert [bars(chart) for chart in page.locator("#colors dl").all()] == list(said["colors"].values())
    rows = [f"{o['count']} {o['name']}\t{o['opening']:.1%}\t{o['later']:.1%}" for o in said["odds"]]
    assert page.locator("#odds tbody tr").all_inner_texts() == rows
    page.get_by_label("Deck list").fill("Warden of Cogs\n4 Mana Leech\n2 Skull Gem\n9 Red Gem")
    expect(page.locator("#deck-doubts")).to_have_text("Nothing in the Gem Deck pays for Mana Leech (Purple).")
    button(page, "Draw a hand").click()
    expect(page.locator("#hand > li")).to_have_count(said["hand"])
    button(page, "One more").click()
    assert sorted(page.locator("#hand .opener").all_text_contents()) == ["Mana Leech"] * 4 + ["Skull Gem"] * 2


def test_a_list_is_copied_downloaded_and_opened(tmp_path, open_page, site):
    page = with_list(open_page, site, DECK, permissions=["clipboard-read", "clipboard-write"])
    page.get_by_label("Name of the deck").fill("Søren's gulls")
    for name, words in (("Copy list", DECK), ("Copy link", "#name=S%C3%B8ren's%20gulls&cards=old-gull:1,")):
        button(page, name).click()
        expect(button(page, name)).to_have_count(0)
        assert words in page.evaluate("navigator.clipboard.readText()").replace("\r", "")
    with page.expect_download() as started:
        button(page, "Download").click()
    assert (started.value.suggested_filename, started.value.path().read_text("utf-8")) == (
        "soren-s-gulls.txt",
        DECK,
    )
    side = '<zone name="side"><card number="2" name="Pup"/><card name="Hermit"/></zone>'
    cod = f"<cockatrice_deck>{side}</cockatrice_deck>"
    for file, content, expected in (
        ("a.cod", cod.encode(), "Leader:\n1 Hermit\n\nSideboard:\n2 Pup\n"),
        ("b.txt", "Søren’s Chart\r\n".encode("cp1252"), "Søren’s Chart\n"),
        ("c.txt", "2 Søren’s Chart".encode("utf-16"), "2 Søren’s Chart"),
    ):
        page.locator("#deck-file").set_input_files(write(tmp_path, {file: content}) / file)
        expect(page.get_by_label("Deck list")).to_have_value(expected)


@pytest.mark.parametrize("options", [{"color_scheme": "dark"}, PHONE], ids=["desktop", "phone"])
def test_it_has_no_serious_accessibility_fault(open_page, site, options):
    page = open_page((site / "builder.html").as_uri() + "#cards=old-gull:1,pup:4,lookout:2,parl:1", **options)
    parts = [tab.tap for tab in page.locator("#tabs button:visible").all()[::-1]] or [
        button(page, "Draw a hand").click
    ]
    for show in (*parts, button(page, "Filters").click, page.locator(".pick .opener").first.click):
        show()
        found = Axe().run(page).response["violations"]
        assert [
            (v["id"], v["nodes"][0]["html"]) for v in found if v["impact"] in ("serious", "critical")
        ] == []
    expect(page.get_by_role("dialog", name="Old Gull")).to_be_visible()


def test_a_designers_or_a_links_markup_stays_text(tmp_path, open_page):
    page = open_page(
        built(tmp_path, with_cards(f"name: '{MARKUP}<next-card>'", "name: Asp")) / "builder.html"
    )
    page.locator(".pick .more").first.click()
    page.goto(
        page.url.partition("#")[0]
        + "#cards=asp:2,%E0%A4,__proto__&name=<b>&unread=<img src=x onerror=alert(1)>"
    )
    expect(page.locator("#deck-unread li")).to_have_count(3)
    assert page.locator("[onerror]").count() == 0
    assert page.locator(".pick .opener").nth(1).text_content() == "Asp"


def test_it_works_inside_templates_copied_from_the_release(tmp_path, open_page):
    root = shutil.copytree(STARTERS.parent / "tests/released/0.1.0/orchard", tmp_path / "set")
    settings = (root / "cardwright.yaml").read_text("utf-8") + "\nlimits: {copies: {default: 9}}"
    page = with_list(open_page, built(tmp_path, {"cardwright.yaml": settings}), "10 Quince")
    expect(page.get_by_role("status")).to_have_text("Not legal: take out 1 Quince")


def test_pages_give_each_formats_verdict_and_no_draft_leaks(tmp_path, site):
    def words(page):
        return " ".join(re.sub("<[^>]*>", " ", (site / page).read_text("utf-8")).split())

    assert "Cup Not legal Banned Open sea Legal" in words("cards/rip-tide.html")
    assert "Cup Not legal Open sea Legal" in words("cards/bribe.html")
    assert "Cup Legal At most 2 copies Open sea Legal" in words("cards/pup.html")
    assert "is limited to 2 in Cup; and 1 more. Not legal Open sea Legal" in words("decks/gulls.html")
    texts = [path.read_bytes().lower() for path in site.rglob("*") if path.is_file()]
    assert not any(b"secret" in text and b"weapon" in text or b"private-note" in text for text in texts)
    assert not (built(tmp_path, OWN_GAME) / "builder.html").exists()
