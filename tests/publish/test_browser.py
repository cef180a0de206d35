"""The gallery and `serve`, in a real browser."""

import urllib.request
from urllib.error import HTTPError

import pytest
from axe_playwright_python.sync_playwright import Axe

from cardwright.project import load_project
from cardwright.publish.gallery import gallery_files
from cardwright.publish.live import LiveGallery
from tests.support.files import write
from tests.support.publish import GOW, MARKUP, NAMES, OWN_GAME, edited, run, with_cards

WARDEN, SENTRY, LEECH, DRAKE, TOOTH = NAMES
PHONE = {"width": 375, "height": 700}

SEARCHES = {
    "SENTRY": [SENTRY],
    "ember": [DRAKE],
    "dragon’s": [TOOTH],
    "sentry clock": [SENTRY],
    '"sentry clock"': [],
    '"of cogs': [WARDEN],
    "or": [SENTRY],
    "t:troop": [SENTRY, LEECH, DRAKE],
    "t:dragon": [DRAKE],
    "t:mechs": [SENTRY],
    "o:burn": [SENTRY, LEECH, DRAKE],
    'o:"draw a card"': [TOOTH],
    "c:blue": [SENTRY, TOOTH],
    "c=blue": [TOOTH],
    "c:blue,yellow": [SENTRY],
    "c:colorless": [WARDEN],
    "r:rare": [LEECH],
    "r:ultra-rare": [DRAKE],
    "r>rare": [DRAKE, TOOTH],
    "k:khet": [LEECH],
    "attack>=3": [DRAKE, TOOTH],
    "atk>life": [DRAKE],
    "bp=2": [TOOTH],
    "cost<=2": [LEECH, TOOTH],
    "-t:troop": [WARDEN, TOOTH],
    "t:hero or c:red": [WARDEN, DRAKE],
    "t:hero or t:troop c:blue": [WARDEN, SENTRY],
    "(t:hero or t:troop) c:blue": [SENTRY],
    "-(t:hero OR t:troop)": [TOOTH],
    "inflicts:burn": [SENTRY],
    'inflicts:"mana burn"': [LEECH],
    "immune:burn": [DRAKE],
    "makes:soul": [LEECH],
    "spends:souls": [TOOTH],
    "trigger:death": [LEECH],
    "a:studio": [SENTRY],
    '!"mana leech"': [LEECH],
    "!mana": [],
    "c:multi": [SENTRY],
    "c<=blue,red t:troop": [DRAKE],
    "is:vanilla": [WARDEN],
    "deck:cogs does:draw": [TOOTH],
    "prototype": [],
}


def shown(page):
    return page.locator("#cards .opener").all_text_contents()


def test_search(gow_site, open_page):
    page = open_page(gow_site / "index.html")
    type_each = """(box, queries) => Object.fromEntries(queries.map((query) => {
        box.value = query;
        box.dispatchEvent(new Event("input"));
        return [query, [...document.querySelectorAll("#cards .opener")].map((link) => link.textContent)];
    }))"""
    assert page.get_by_role("searchbox").evaluate(type_each, list(SEARCHES)) == SEARCHES
    page.get_by_role("searchbox").fill("atack>3")
    assert "atack" in page.get_by_role("status").inner_text()


def test_the_address_keeps_the_search_filters_order_and_view(gow_site, open_page):
    page = open_page(gow_site / "index.html")
    page.get_by_role("searchbox").fill("attack>=2")
    page.get_by_label("Sort by").select_option(label="Attack, high first")
    assert shown(page) == [DRAKE, TOOTH, SENTRY]
    page.get_by_role("checkbox", name="Blue").check()
    page.get_by_label("View").select_option("list")
    page.goto(page.url)
    assert page.locator("#list tbody th").all_text_contents() == [TOOTH, SENTRY]
    page.get_by_role("link", name=SENTRY).click()
    assert page.locator("h1").inner_text() == SENTRY
    page.get_by_role("searchbox").fill("t:hero")
    page.keyboard.press("Enter")
    page.wait_for_url("**/index.html?q=*")
    assert shown(page) == [WARDEN]


def test_cards_show_without_scripts(gow_site, open_page):
    page = open_page(gow_site / "index.html", java_script_enabled=False)
    assert [page.get_by_role("link", name=name).is_visible() for name in NAMES] == [True] * 5


def test_reminders_by_hover_keyboard_and_tap(gow_site, open_page):
    page = open_page(gow_site / "index.html", has_touch=True)
    term, tip = page.get_by_role("link", name="Mana Burn", exact=True), page.get_by_role("tooltip")
    for show in (term.tap, term.hover, lambda: (term.blur(), term.focus())):
        show()
        assert "loses one of its Gems" in tip.inner_text()
        page.keyboard.press("Escape")
        assert not tip.is_visible()
    page.keyboard.press("Enter")
    page.wait_for_url("**/glossary.html#mana-burn")


def test_a_deck_list_can_be_copied(gow_site, open_page):
    page = open_page(gow_site / "decks/cogs.html", permissions=["clipboard-read", "clipboard-write"])
    page.get_by_role("button", name="Copy the list").click()
    page.get_by_role("button", name="Copied").wait_for()
    assert "5 Clockwork Sentry" in page.evaluate("navigator.clipboard.readText()").splitlines()


@pytest.mark.parametrize(
    ("site", "shade", "pages"),
    [
        ("gow_site", "light", ["index", "cards/clockwork-sentry"]),
        ("gow_site", "dark", ["decks/cogs"]),
        ("idc_site", "light", ["decks/pack"]),
        ("idc_site", "dark", ["index"]),
    ],
)
def test_pages_fit_a_phone_and_are_accessible(site, shade, pages, request, open_page):
    page, axe = open_page("data:,", viewport=PHONE, color_scheme=shade), Axe()
    for name in pages:
        page.goto((request.getfixturevalue(site) / f"{name}.html").as_uri())
        assert page.evaluate("document.documentElement.scrollWidth") <= 375, name
        violations = axe.run(page).response["violations"]
        assert [v["id"] for v in violations if v["impact"] in ("serious", "critical")] == [], name


def test_long_text_fits_and_markup_stays_text(tmp_path, open_page):
    long = f"name: {'Very Long Name ' * 6}, flavor: {'Words and more words. ' * 25}{'x' * 70}"
    files = with_cards(long, f"name: '{MARKUP}', flavor: '{MARKUP}'")
    run("build", write(tmp_path, files), "-o", tmp_path / "site")
    page = open_page(tmp_path / "site/index.html")
    assert shown(page)[1] == MARKUP
    spilt = """async () => (await document.fonts.ready, [...document.querySelectorAll('.rules')].filter(
        (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1).length)"""
    assert page.evaluate(spilt) == 0
    page.get_by_label("View").select_option("list")
    assert page.locator("#list tbody th").all_text_contents()[1] == MARKUP


def test_a_game_of_ones_own_is_searched_by_its_own_fields(tmp_path, open_page):
    run("build", write(tmp_path, OWN_GAME), "-o", tmp_path / "site")
    page = open_page(tmp_path / "site/index.html")
    for query, name in {"power>5": "Galleon", "power:x": "Ferry", "realm:south": "Galleon"}.items():
        page.get_by_role("searchbox").fill(query)
        assert shown(page) == [name]


def test_a_large_set_is_shown_a_part_at_a_time(tmp_path, open_page):
    files = gallery_files(load_project(write(tmp_path, with_cards(*(f"name: Imp {n}" for n in range(301))))))
    write(tmp_path, {name: data for name, data in files.items() if name.startswith(("index", "assets/"))})
    page = open_page(tmp_path / "index.html")
    first = shown(page)
    assert first == [f"Imp {n}" for n in range(len(first))] and 0 < len(first) < 50
    page.locator("#more").scroll_into_view_if_needed()
    page.locator(f"[data-card=imp-{len(first)}]").wait_for(state="attached")
    page.get_by_role("searchbox").fill("300")
    assert shown(page) == ["Imp 300"]
    assert open_page(tmp_path / "index.html", java_script_enabled=False).locator(".card").count() == 301


def test_serve_reloads_on_save_and_keeps_going_on_errors(served, tmp_path, open_page):
    page = open_page(served.address)
    write(tmp_path, edited("and Burn it", "and Posion it"))
    assert "Posion" in page.locator("[data-card=clockwork-sentry] .problem").inner_text()
    write(tmp_path, {"cardwright.yaml": "game: [\n"})
    page.locator("#problems", has_text="bad-file").wait_for()
    write(tmp_path, edited("never been late", "always been early"))
    page.get_by_text("always been early").wait_for()
    assert page.locator("#problems .error").count() == 0


def test_serve_gives_only_the_gallery_and_only_to_this_computer(served):
    assert served.server_address[0] == "127.0.0.1"
    fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
    for path, headers, status in [("cards/set.yaml", {}, 404), ("", {"Host": "example.invalid"}, 403)]:
        with pytest.raises(HTTPError) as refusal:
            fetch(urllib.request.Request(served.address + path, headers=headers))
        with refusal.value as answer:
            assert answer.code == status


def test_serve_keeps_a_page_while_its_file_cannot_be_read(tmp_path):
    with LiveGallery(write(tmp_path, GOW), 0, False) as server:
        server.rebuild()
        write(tmp_path, edited("[blue, yellow]", "[blue, yellow"))
        assert "cards/clockwork-sentry.html" in server.rebuild().files
        write(tmp_path, edited("name: Clockwork Sentry", "name: Brass Sentry"))
        assert "cards/clockwork-sentry.html" not in server.rebuild().files
