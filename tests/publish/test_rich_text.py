"""Emphasis, lists, icons and scripts, read back from the PDF, the PNGs and the gallery."""

import json
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image
from pypdf import PdfReader

from tests.support.files import run_json, write
from tests.support.publish import picture, run, with_cards

GAME = """\
name: Embers
fields: {cost: {kind: number or text, role: cost}}
vocabulary: {terms: [{name: Guard, reminder: Blocks first.}]}
"""
LONG = "Deal 1{fire} to **each** foe, *then* rest for {fire}{fire}. " * 9
CARDS = [
    {
        "name": "Adept",
        "cost": "2{fire}{fire}",
        "abilities": ["**Arrival:** Deal 1 [fire] damage, *or* ***else*** {watr} <u>x</u>.", "Guard"],
        "flavor": "Very **hot**.",
    },
    {"name": "Guard Dog", "cost": 5, "abilities": ["Pick:\n- Summon a Guard Dog.\n- Rest."]},
    {"name": "Scribe", "cost": "{fire}", "abilities": [LONG]},
    {"name": "Hebrew", "abilities": ["Guard: שלוף קלף."]},
    {"name": "Arabic", "abilities": ["اسحب بطاقة."]},
    {"name": "Thai", "abilities": ["จั่วการ์ดสองใบจากนั้นทิ้งการ์ดหนึ่งใบ" * 2]},
]
FILES = {
    "cardwright.yaml": "game: g.yaml\nmarkup: markdown\n",
    "g.yaml": GAME,
    "cards/a.json": json.dumps(CARDS),
    "icons/fire.png": picture("#ff00ff"),
}
STYLES = {"Medium": "regular", "ExtraBold": "bold", "Italic": "italic", "ExtraBoldItalic": "bold-italic"}
LETTERS_IN_BROWSER = """rules => {
  const walker = document.createTreeWalker(rules, NodeFilter.SHOW_TEXT), found = [];
  while (walker.nextNode()) {
    const family = getComputedStyle(walker.currentNode.parentElement).fontFamily.match(/Card ([\\w-]+)/)[1];
    found.push(...[...walker.currentNode.data.replace(/\\s/g, "")].map(letter => [letter, family]));
  }
  return found;
}"""


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    folder = tmp_path_factory.mktemp("rich")
    root = write(folder / "set", FILES)
    run("build", root, "-o", folder / "site")
    run("export", root, "--to", "png", "-o", folder / "png")
    assert "missing-glyph" not in run("print", root, "-o", folder / "cards.pdf").output
    return folder


def pieces(pdf):
    """Each piece of text on the first page, with its font's name and its size in points."""
    found = []

    def note(text, matrix, text_matrix, font, size):
        if text.strip():
            found.append((text, font["/BaseFont"], size * abs(matrix[0] * text_matrix[0])))

    PdfReader(pdf).pages[0].extract_text(visitor_text=note)
    return found


def png(made, name):
    return Image.open(next((made / "png").rglob(f"{name}*.png"))).convert("RGB")


def rules(page, card):
    return page.locator(f"[data-card={card}] .rules")


def test_the_page_and_the_gallery_have_the_same_letters_in_the_same_styles(made, open_page):
    printed = [
        [letter, STYLES.get(font.removesuffix("-Identity-H").rpartition("-")[2])]
        for text, font, _ in pieces(made / "cards.pdf")
        for letter in "".join(text.split())
    ]
    page = open_page(made / "site/index.html")
    expected = {
        "adept": {"bold": "Arrival:Guard", "italic": "orVery.", "bold-italic": "elsehot"},
        "guard-dog": {"bold": "••", "regular": "Pick:SummonaGuardDog.Rest."},
        "scribe": {"bold": "each" * 9},
    }
    for card, styles in expected.items():
        shown = rules(page, card).evaluate(LETTERS_IN_BROWSER)
        assert any(printed[at : at + len(shown)] == shown for at in range(len(printed)))
        assert {style: "".join(c for c, own in shown if own == style) for style in styles} == styles
    assert "{watr} <u>x</u>." in rules(page, "adept").inner_text()


def test_icons_are_drawn_and_shrink_with_the_text(made, open_page):
    page = open_page(made / "site/index.html")
    areas = {}
    for card, count in (("adept", 3), ("scribe", 28)):
        icons = page.locator(f"[data-card={card}]").get_by_role("img", name="fire")
        assert icons.evaluate_all("all => all.map(icon => icon.naturalWidth)") == [8] * count
        face, image = page.locator(f"[data-card={card}] .face").bounding_box(), png(made, card)
        boxes = [icon.bounding_box() for icon in icons.all()]
        shown = sum(box["width"] * box["height"] for box in boxes) * (image.width / face["width"]) ** 2
        drawn = sum(count for count, color in image.getcolors(10**6) if color == (255, 0, 255))
        assert drawn == pytest.approx(shown, rel=0.15)
        areas[card] = boxes[-1]["height"]
    assert areas["scribe"] < areas["adept"]


@pytest.mark.parametrize("width", [360, 1280])
def test_no_text_leaves_its_box(made, open_page, width):
    page = open_page(made / "site/index.html", viewport={"width": width, "height": 900})
    page.evaluate("document.fonts.ready")
    spare = page.locator(".rules").evaluate_all(
        """all => all.map(box => box.getBoundingClientRect().bottom
                              - box.lastElementChild.getBoundingClientRect().bottom)"""
    )
    assert len(spare) == len(CARDS) and min(spare) > -0.5


@pytest.mark.parametrize("card", ["hebrew", "arabic"])
def test_hebrew_and_arabic_run_from_the_right(made, open_page, card):
    page = open_page(made / "site/index.html")
    assert rules(page, card).locator("p").evaluate("p => getComputedStyle(p).direction") == "rtl"
    face, box = page.locator(f"[data-card={card}] .face").bounding_box(), rules(page, card).bounding_box()
    image = png(made, card)
    scale = image.width / face["width"]
    left, top = (box["x"] - face["x"]) * scale, (box["y"] - face["y"]) * scale
    panel = image.crop((left, top, left + box["width"] * scale, top + box["height"] * scale))
    ink = panel.convert("L").point(lambda level: 255 * (level < 90)).getbbox()
    assert ink[0] > 0.4 * panel.width and ink[2] > 0.98 * panel.width


def test_thai_wraps_at_the_normal_size(made, open_page):
    page = open_page(made / "site/index.html")
    size = "box => getComputedStyle(box).fontSize"
    assert rules(page, "thai").evaluate(size) == rules(page, "guard-dog").evaluate(size)
    found = pieces(made / "cards.pdf")
    normal = next(size for text, _, size in found if "Pick" in text)
    thai = [size for _, font, size in found if "Thai" in font]
    assert len(thai) > 1 and thai == pytest.approx([normal] * len(thai))


def test_a_gallery_carries_only_the_fonts_that_it_needs(made, gow_site):
    assert "Noto Sans Thai" in (made / "site/fonts/LICENSES.txt").read_text(encoding="utf-8")
    assert "Noto" not in (gow_site / "fonts/LICENSES.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ("q=cost:4", ["adept"]),
        ("q=cost:fire", ["adept", "scribe"]),
        ('q=o:"Arrival: Deal 1 fire damage"', ["adept"]),
        ('q=ft:"very hot"', ["adept"]),
        ("q=cost>0&sort=-.cost", ["guard-dog", "adept", "scribe"]),
    ],
)
def test_search_sees_through_markup(made, open_page, query, names):
    page = open_page(f"{(made / 'site/index.html').as_uri()}?{query}")
    assert page.locator("#cards .card:visible").evaluate_all("all => all.map(c => c.dataset.card)") == names


def test_text_exports_have_plain_words(made, tmp_path):
    run("export", made / "set", "--to", "cockatrice", "-o", tmp_path)
    card = ElementTree.parse(next(tmp_path.rglob("*.xml"))).find("cards/card")
    assert card.findtext("text") == "Arrival: Deal 1 fire damage, or else {watr} <u>x</u>.\nGuard"
    assert card.findtext("prop/cmc") == "4"


def test_the_changelog_sees_through_markup(tmp_path):
    def version(name, markup, first, second):
        cards = [{"name": "Ox", "abilities": [first]}, {"name": "Elm", "abilities": [second]}]
        settings = f"game: g.yaml\nmarkup: {markup}\n"
        return write(
            tmp_path / name, FILES | {"cardwright.yaml": settings, "cards/a.json": json.dumps(cards)}
        )

    old = version("old", "none", "<b>Gain</b> 1 {fire}.", "Draw 1.")
    new = version("new", "html", "Gain <i>1</i> [fire].", "Draw <b>2</b>.")
    changes = run_json("diff", old, new)[1]["changes"]
    assert [(change["card"], change["kind"]) for change in changes] == [("Elm", "functional")]


def test_a_list_hangs_under_its_badge_and_a_status_in_a_name_is_not_bold(tmp_path):
    ability = '"**-2:** Choose one:\\n- *Poison* an enemy.\\n- Poison Ivy gains 2 Armor."'
    files = with_cards(f"name: Poison Ivy, abilities: [{ability}]")
    files["cardwright.yaml"] += "markup: markdown\n"
    run("print", write(tmp_path / "set", files), "-o", tmp_path / "a.pdf")
    fonts = {text.strip(): font for text, font, _ in pieces(tmp_path / "a.pdf")}
    assert "ExtraBoldItalic" in fonts["Poison"]
    assert "Medium" in next(font for text, font in fonts.items() if text.startswith("Poison Ivy gains"))


def test_templates_copied_from_the_release_still_draw_the_words(tmp_path):
    root = write(tmp_path / "set", FILES)
    shutil.copytree(Path(__file__).parents[1] / "released/0.1.0/orchard/templates", root / "templates")
    (root / "templates/theme.yaml").unlink()
    run("build", root, "-o", tmp_path / "site")
    run("print", root, "-o", tmp_path / "a.pdf")
    words = " ".join(PdfReader(tmp_path / "a.pdf").pages[0].extract_text().split())
    assert "Arrival: Deal 1 [fire] damage" in words and "• Rest." in words
    page = (tmp_path / "site/cards/adept.html").read_text(encoding="utf-8")
    assert "Arrival: Deal 1 fire damage" in page and page.count('<img class="icon" src="../pictures/') == 3
    assert "{watr} &lt;u&gt;x" in page and "<u>" not in page
