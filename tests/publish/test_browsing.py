"""Finding cards and moving about the gallery, in a real browser."""

import html
import json
import re
from urllib.parse import unquote

import pytest

from cardwright.model.spelling import PLAIN_LETTERS
from cardwright.project import load_project
from cardwright.publish.gallery import gallery_files
from tests.support.files import write
from tests.support.publish import OWN_GAME, run, with_cards
from tests.support.quarry import SETTINGS, quarry

PHONE = {"width": 375, "height": 667}
LONG = "Donaudampfschifffahrtsgesellschaftskapitänswitwenrente" * 2
CARDS = f"""\
- {{name: {LONG}, type: hero, artist: {LONG}, abilities: ["-2: Draw a card."]}}
- {{name: Bjørn, type: troop, rarity: epic, colors: [blue, red], attack: 7, life: 1,
   kingdom: Forest of Thorns, artist: 'Jo "Ink" Vale',
   abilities: ["-2: Burn an enemy.", "-2: Draw a card.", "-9: Draw a card."]}}
- {{name: Ærie, type: troop, rarity: legendary, colors: [red, blue], attack: 2, life: 1, artist: Jo Ink Vale,
   abilities: ["-5: Give an ally Barrier.", "-1: Draw a card."]}}
- {{name: '"Hold!"', type: weapon, rarity: common, attack: 1, breaking_point: 1, artist: René}}
- {{name: Wall 10, type: troop, rarity: ultra rare, colors: [red], attack: 0, life: 9, tags: [Weapon],
   artist: Rene, abilities: ["-3: Mana Burn an enemy."]}}
- {{name: Wall 2, type: troop, rarity: common, colors: [green], attack: 0, life: 9, artist: Rene Roy}}
"""
BJORN, AERIE, HOLD, TEN, TWO = "Bjørn", "Ærie", '"Hold!"', "Wall 10", "Wall 2"
SET = {
    "cardwright.yaml": "game: gow\nvocabulary: {tags: [Weapon]}\n",
    "cards/set.yaml": CARDS,
    "decks/storm.txt": f"{LONG}\n2 Bjørn\n3 Wall 10\n",
    "decks/storm-chasers.txt": "Ærie\n",
    "decks/restless-tombs.txt": '4 Wall 2\n"Hold!"\n',
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("browsing")
    return write(folder / "site", gallery_files(load_project(write(folder / "set", SET))))


def shown(page):
    return page.locator("#cards .opener").all_text_contents()


def search(page, queries):
    """The cards and the status line that each gives."""
    type_each = """(box, queries) => Object.fromEntries(queries.map((query) => {
        box.value = query;
        box.dispatchEvent(new Event("input"));
        const names = [...document.querySelectorAll("#cards .opener")].map((link) => link.textContent);
        return [query, [names, document.getElementById("count").textContent]];
    }))"""
    return page.get_by_role("searchbox").evaluate(type_each, list(queries))


MEANT = {
    "c:bleu": [BJORN, AERIE],
    "c: green": [TWO],
    "c:green|blue": [BJORN, AERIE, TWO],
    "r:epic,legendary": [BJORN, AERIE],
    "r:epic, legendary attack<3": [AERIE],
    'r:"ultra rare",epic': [BJORN, TEN],
    "r:ultra rare": [TEN],
    "r:epic+": [BJORN, AERIE],
    "t:hero,weapon": [LONG, HOLD, TEN],
    "attack >= 7": [BJORN],
    "attack=>7": [BJORN],
    "attack:>=7": [BJORN],
    "attack:1-2": [AERIE, HOLD],
    "attack!=0": [BJORN, AERIE, HOLD],
    "breaking point > 0": [HOLD],
    "k:thorns": [BJORN],
    "k:forest of thorns": [BJORN],
    "inflicts:any": [BJORN, AERIE, TEN],
    "inflicts:negative": [BJORN, TEN],
    "inflicts:mana burn": [TEN],
    'deck:"Restless tombs"': [HOLD, TWO],
    "deck:restless-tombs": [HOLD, TWO],
    "deck:tombs": [HOLD, TWO],
    "deck:storm": [LONG, BJORN, TEN],
    "burn": [BJORN, TEN],
    "wall burn": [TEN],
    "wall NOT t:weapon": [TWO],
    "bjorn": [BJORN],
    "aerie": [AERIE],
    "t:hero or does:heal": [LONG],
}
REASONS = {
    "c:orange": "Colors can't be “orange”. The cards have Red, Blue, Green.",
    "attack>=70": "Attack runs from 0 to 7",
    "attack:high": "Compare Attack with a number",
    "atack >= 3": "Did you mean attack?",
    "r:mythic": "Nothing in this set has r:mythic",
    "c:green,blue": "No card has all of green,blue",
    "t:hero c:red": "t:hero finds 1, c:red finds 3",
    "bjron": "Did you mean “bjorn”?",
    "o>3": "takes : or =",
}


def test_a_search_does_what_was_meant_or_says_why_not(site, open_page):
    page = open_page(site / "index.html")
    found = search(page, [*MEANT, *REASONS])
    assert {query: found[query][0] for query in MEANT} == MEANT
    assert "“bleu” was read as Blue" in found["c:bleu"][1]
    for query, reason in REASONS.items():
        assert found[query][0] == [] and reason in found[query][1], found[query]
    assert page.evaluate("PLAIN_LETTERS") == PLAIN_LETTERS


def test_no_half_typed_search_breaks_the_page(site, open_page):
    whole = [*MEANT, *REASONS, '-(!"a\\" or c:,+|/) ) NOT = : r>=, r>+ attack:, "']
    starts = {query[:end] for query in whole for end in range(len(query), -1, -2)}
    assert all(status for _, status in search(open_page(site / "index.html"), starts).values())


def test_links_find_exactly_what_they_count(site, open_page):
    bars, artists = {}, {}
    for page in site.rglob("*.html"):
        source = page.read_text(encoding="utf-8")
        for query, count in re.findall(r'\?q=([^"]+)">[^<]*</a></dt>\s*<dd>(\d+)', source):
            bars[unquote(query)] = int(count)
        for query in re.findall(r'Art by <a href="[^"]*\?q=([^"]+)"', source):
            artists[unquote(query)] = [html.unescape(re.search("<h1>(.*?)</h1>", source)[1])]
    examples = re.findall(r'\?q=([^"]+)', (site / "search.html").read_text(encoding="utf-8"))
    found = search(open_page(site / "index.html"), [*bars, *artists, *map(unquote, examples)])

    def number(query):
        names, status = found[query]
        return int(re.search(r"(\d+) cop", status)[1]) if query.startswith("deck:") else len(names)

    assert len(bars) > 40 and {query: number(query) for query in bars} == bars
    assert len(artists) == 6 and {query: found[query][0] for query in artists} == artists
    assert all(found[unquote(example)][0] for example in examples)


def test_a_deck_pages_curve_is_that_of_the_deck_command(site):
    report = run("deck", site.parent / "set/decks/storm.txt", "--format", "json", code=1)
    chart = (site / "decks/storm.html").read_text(encoding="utf-8").split("Curve, by")[1].split("</dl>")[0]
    drawn = {cost: int(n) for cost, n in re.findall(r"(\d+)</a></dt>\s*<dd>(\d+)", chart)}
    assert drawn == json.loads(report.stdout)["curve"] == {"2": 2, "3": 3}


def test_filters_for_a_rarity_or_better_and_for_any_status(site, open_page):
    page = open_page(site / "index.html")
    page.get_by_label("Inflicts").select_option(label="Any status")
    assert shown(page) == [BJORN, AERIE, TEN]
    page.get_by_label("Rarity").select_option(label="Epic or better")
    page.goto(page.url)
    assert shown(page) == [BJORN, AERIE]
    page.get_by_role("searchbox").fill("wall")
    assert page.get_by_role("status").inner_text() == "The search finds 2 cards, but none fits the filters."


@pytest.mark.parametrize(
    ("sort", "expected"),
    [
        ("name", [AERIE, BJORN, LONG, HOLD, TWO, TEN]),
        ("cost", [AERIE, LONG, BJORN, TEN, HOLD, TWO]),
        ("-cost", [BJORN, AERIE, TEN, LONG, HOLD, TWO]),
        ("colors", [TEN, BJORN, AERIE, TWO, LONG, HOLD]),
    ],
)
def test_sorting(site, open_page, sort, expected):
    assert shown(open_page(f"{(site / 'index.html').as_uri()}?sort={sort}")) == expected


def test_fields_named_as_our_keys_are_searchable(tmp_path, open_page):
    game = OWN_GAME["game.yaml"].replace("power", "text").replace("price", "2nd")
    cards = OWN_GAME["cards/ships.yaml"].replace("power", "text").replace("price", "2nd")
    files = {**OWN_GAME, "game.yaml": game, "cards/ships.yaml": cards}
    site = write(tmp_path / "site", gallery_files(load_project(write(tmp_path / "set", files))))
    found = search(open_page(site / "index.html"), ["card_text:6", "card_2nd:2", "salt"])
    assert [names for names, _ in found.values()] == [["Galleon"], ["Ferry"], ["Ferry"]]


def test_on_a_phone_results_and_legality_come_first_and_nothing_is_too_wide(site, open_page):
    page = open_page(site / "index.html", viewport=PHONE)
    assert page.locator("#cards .card").first.bounding_box()["y"] < PHONE["height"] / 2
    page.get_by_role("button", name="Filters and order").click()
    page.get_by_label("View").select_option("list")
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    page.goto((site / "decks/storm.html").as_uri())
    assert page.get_by_role("heading", name="Legality").bounding_box()["y"] < PHONE["height"] / 2 + 100
    cards = [f"cards/{next(site.glob(f'cards/{start}*')).name}" for start in ("donau", "bj")]
    for name in (f"index.html?q={LONG}x", *cards, "decks.html", "decks/storm.html", "search.html"):
        page.goto(f"{site.as_uri()}/{name}")
        assert page.evaluate("document.documentElement.scrollWidth") <= 375, name


def test_any_tap_closes_a_reminder(site, open_page):
    page = open_page(site / "index.html", viewport=PHONE, has_touch=True)
    term, tip = page.get_by_role("link", name="Burn", exact=True), page.get_by_role("tooltip")
    for closer in (term, tip, page.get_by_role("link", name=BJORN)):
        term.tap()
        assert tip.is_visible()
        closer.tap(position={"x": 5, "y": 5}, force=True)
        assert not tip.is_visible()
    assert page.url.endswith("index.html")


def test_a_large_set_keeps_up_with_scrolling_and_keeps_its_place(tmp_path, open_page):
    files = gallery_files(load_project(write(tmp_path, with_cards(*(f"name: Imp {n}" for n in range(301))))))
    needed = ("index", "assets/", "cards/imp-200")
    write(
        tmp_path,
        {name: data for name, data in files.items() if name.startswith(needed)},
    )
    page = open_page("data:,")
    # A busy page reports several sightings at once, the oldest first.
    page.add_init_script("""IntersectionObserver = class extends IntersectionObserver {
        constructor(report, options) {
            super((seen) => report([{ isIntersecting: false }, ...seen]), options);
        }
    };""")
    page.goto((tmp_path / "index.html").as_uri())
    page.wait_for_function(
        "(scrollTo(0, 1e9), document.querySelectorAll('.card').length === 301)", timeout=60_000
    )
    link = page.get_by_role("link", name="Imp 200")
    link.scroll_into_view_if_needed()
    top = link.bounding_box()["y"]
    link.press("Enter")
    page.wait_for_url("**/imp-200.html")
    page.go_back()
    assert abs(link.bounding_box()["y"] - top) < 2
    assert link.evaluate("(link) => link === document.activeElement")
    # Any other value clips the focus ring.
    assert link.evaluate("(link) => getComputedStyle(link.closest('.card')).contentVisibility") == "visible"


def test_k_finds_a_keyword_or_a_kingdom(open_page, tmp_path):
    root = quarry(tmp_path / "set", SETTINGS)
    wall = "- {name: Wall, type: troop, rarity: common, colors: [red], attack: 0, life: 9, kingdom: Adana}"
    built = write(tmp_path / "site", gallery_files(load_project(write(root, {"cards/b.yaml": wall}))))
    wanted = {
        "k:fortify": {"Mason", "Gorgon"},
        "k:last stand": {"Martyr"},
        "keyword:petrified": {"Breaker", "Gorgon"},
        "inflicts:petrify": {"Gorgon"},
        "k:adana": {"Wall"},
        "k:any": {"Wall"},
    }
    found = search(open_page((built / "index.html").as_uri()), wanted)
    assert {query: set(names) for query, (names, _) in found.items()} == wanted
