"""Layouts, read back from the PNGs, the PDF and the tabletop files."""

import io
import json
import re
import shutil
from importlib.resources import files as shipped
from pathlib import Path
from xml.etree import ElementTree

import pytest
from fontTools.ttLib import TTFont
from PIL import Image, ImageChops
from pypdf import PdfReader

from cardwright import load_project
from cardwright.model.layouts import SIZES, Size
from cardwright.publish.edition import Edition
from cardwright.publish.printing.sheets import Grid, lay_out
from tests.support.files import snapshot, write
from tests.support.layouts import (
    BLUE,
    GREEN,
    LAYOUTS,
    MARSH,
    RED,
    WHITE,
    YELLOW,
    color_at,
    laid_out,
    striped,
    texts_on,
)
from tests.support.publish import run

RELEASED = Path(__file__).parents[1] / "released/0.1.0/orchard/templates"


def exported(folder, files, target="png", *options):
    run("export", write(folder / "set", files), "--to", target, "-o", folder / "out", *options)
    return folder / "out"


def pictures(folder, files, *options):
    return {p.stem: Image.open(p).copy() for p in exported(folder, files, "png", *options).glob("*.png")}


def printed(folder, files, *options):
    run("print", write(folder / "set", files), "-o", folder / "cards.pdf", *options)
    return PdfReader(folder / "cards.pdf").pages


def start_of(words, page):
    [found] = [(x, y) for text, x, y, _ in texts_on(page) if text.startswith(words)]
    return found


def ink(image, x, y, width, height):
    """The box in millimetres round what isn't white, within a box."""
    dots = 300 / 25.4
    part = image.convert("L").crop([round(mm * dots) for mm in (x, y, x + width, y + height)])
    box = ImageChops.invert(part).getbbox()
    return box and [offset + pixels / dots for offset, pixels in zip((x, y, x, y), box, strict=True)]


@pytest.fixture(scope="module")
def marsh(tmp_path_factory):
    return pictures(tmp_path_factory.mktemp("marsh"), MARSH, "--backs")


def test_each_png_has_its_cards_size_and_orientation(marsh):
    sizes = {name: marsh[name].size for name in ("egg", "lagoon", "queen")}
    assert sizes == {"egg": (744, 1039), "lagoon": (1417, 827), "queen": (827, 1417)}


def test_pictures_fill_their_boxes_and_follow_the_cards_fields(marsh):
    lagoon = marsh["lagoon"]
    assert [color_at(lagoon, x, y) for x, y in ((100.3, 45.3), (119.9, 69.9), (99.7, 69))] == [
        BLUE,
        BLUE,
        WHITE,
    ]
    assert [color_at(marsh["egg"], x, y) for x, y in ((0, 0), (62.9, 19.7), (30, 20.3))] == [RED, RED, WHITE]
    assert color_at(marsh["newt"], 30, 10) == BLUE


def test_text_is_aligned_in_its_box_and_a_zero_counts_for_if(marsh):
    left, top, *_ = ink(marsh["egg"], 0, 35, 63, 38)
    assert (left, top) == pytest.approx((5.2, 40.6), abs=0.5)
    _, top, right, bottom = ink(marsh["egg"], 0, 73, 62, 14)
    assert (right, (top + bottom) / 2) == pytest.approx((57.9, 79), abs=0.5)
    assert ink(marsh["newt"], 0, 35, 62, 52) is None


def test_backs_as_pngs(marsh):
    assert ImageChops.difference(marsh["_back-egg"], marsh["bird"].convert("RGB")).getbbox() is None
    assert [color_at(marsh["_back-lagoon"], 60, y) for y in (5, 65)] == [YELLOW, RED]
    assert (marsh["_back"].size, marsh["_back-queen"].size) == ((744, 1039), (827, 1417))


def test_bleed_mirrors_the_pictures_at_the_edge_and_takes_those_that_run_over(tmp_path):
    layouts = """
    - background: "#00a000"
      layers:
        - {picture: bands.png, at: [0, 0, 30, 6]}
        - {picture: bands.png, at: [40, 85, 26, 6]}
    """
    files = laid_out(
        layouts, "- {name: Newt, type: creature}", **{"bands.png": striped((50, 10), RED, BLUE, BLUE, YELLOW)}
    )
    newt = pictures(tmp_path, files, "--preset", "bleed")["newt"]
    assert newt.size == (815, 1110)
    assert [color_at(newt, 1, y) for y in (0.3, 2.5, 3, 3.5, 6, 12)] == [BLUE, RED, RED, RED, BLUE, GREEN]
    assert [color_at(newt, 68, y) for y in (88.4, 91, 93.6)] == [RED, BLUE, YELLOW]


def test_clear_corners(tmp_path):
    lagoon = pictures(tmp_path, MARSH, "--clear-corners")["lagoon"]
    assert [lagoon.getpixel(at)[3] for at in ((0, 0), (1416, 826), (40, 0), (700, 400))] == [0, 0, 255, 255]
    run(
        "export",
        tmp_path / "set",
        "--to",
        "png",
        "-o",
        tmp_path / "b",
        "--clear-corners",
        "--preset",
        "bleed",
        code=2,
    )


def test_a_crop_keeps_the_head_or_the_focus_even_with_released_templates(tmp_path):
    focuses = {"head": "", "foot": "art_focus: bottom", "waist": "art_focus: [50, 50]"}
    cards = "".join(
        f"- {{name: {n}, type: hero, art: art/tall.png, flavor: Hm., {f}}}\n" for n, f in focuses.items()
    )
    shutil.copytree(RELEASED / "print", tmp_path / "set/templates/print")
    made = pictures(tmp_path, laid_out("", cards))
    assert [color_at(made[name], 31, 28) for name in focuses] == [GREEN, BLUE, YELLOW]


@pytest.mark.parametrize(("level", "is_light"), [(10, True), (250, False)])
def test_art_with_clear_parts_stands_out_from_its_ground(tmp_path, level, is_light):
    cards = "".join(
        f"- {{name: {kind}, type: hero, art: dot.{kind}, flavor: Hm.}}\n" for kind in ("png", "svg")
    )
    dots = {
        "dot.png": striped((90, 60), (0, 0, 0, 0), (level, level, level, 255), (0, 0, 0, 0)),
        "dot.svg": f'<svg viewBox="0 0 9 6"><path d="M0 2h9v2h-9z" fill="rgb{(level,) * 3}"/></svg>',
    }
    for image in pictures(tmp_path, laid_out("", cards, **dots)).values():
        assert (color_at(image, 31, 14)[0] > 200, abs(color_at(image, 31, 29)[0] - level) < 12) == (
            is_light,
            True,
        )


def test_the_built_in_frame_keeps_its_text_on_a_card_of_any_size(tmp_path):
    sizes = [*SIZES.values(), *(size.turned for size in SIZES.values()), Size(100, 40)]
    layouts = "".join(f"- {{for: {{name: Card{n}}}, size: {list(size)}}}\n" for n, size in enumerate(sizes))
    card = "type: hero, cost: 7, attack: 8, health: 9, abilities: [Rule well.]"
    cards = "".join(f"- {{name: Card{n}, {card}}}\n" for n in range(len(sizes)))
    write(tmp_path, laid_out(layouts, cards))
    edition = Edition(load_project(tmp_path))
    for size, face in zip(sizes, map(edition.faces.front, edition.cards), strict=True):
        for part in face.parts:
            x, y, width, height = (length * face.scale / 10 for length in part.box)
            assert 0 <= x < x + width <= size.width + 0.01 and 0 <= y < y + height <= size.height + 0.01
        art, text = face.art_box, face.body.box
        assert text.y > art.y + art.height or text.x > art.x + art.width
        assert all(part.size >= part.floor for part in face.texts)


def test_the_pdf_has_each_text_in_its_box_and_each_back_behind_its_front(tmp_path):
    fronts, backs, large, large_backs = printed(tmp_path, MARSH, "--backs")
    # Three columns of 63 mm start at 10.5, and three rows of 88 at 16.5.
    assert start_of("Egg", fronts) == pytest.approx((10.5 + 5, 16.5 + 30.3), abs=0.3)
    assert start_of("Newt", fronts) == pytest.approx((73.5 + 5, 16.5 + 30.3), abs=0.3)
    assert start_of("Bird", backs) == pytest.approx((136.5 + 5, 16.5 + 30.3), abs=0.3)
    assert 73.5 < start_of("Marsh", backs)[0] < 136.5
    assert "Bird" not in fronts.extract_text() and "0/3" in fronts.extract_text()
    assert [round(size) for text, _, _, size in texts_on(fronts) if text == "Egg"] == [12]
    assert all(words in large.extract_text() for words in ("Lagoon", "Swim here.", "Queen", "Rule well."))
    assert (len(large_backs.images), large_backs.extract_text().strip()) == (1, "Marsh")


def test_with_no_backs_the_other_side_is_a_card_of_its_own(tmp_path):
    page, _ = printed(tmp_path, MARSH, "--low-ink")
    assert page.extract_text().count("Fly away.") == 1
    assert not page.images


@pytest.mark.parametrize(
    ("size", "paper", "bleed", "count"),
    [("tarot", "a4", 0, 4), ("tarot", "letter", 0, 4), ("mini", "a4", 0, 18), ("square", "a4", 3, 6)],
)
def test_the_grid_is_worked_out_for_each_size(size, paper, bleed, count):
    assert Grid.on(paper, bleed).of(SIZES[size]).capacity == count


def test_backs_of_every_orientation_lie_behind_their_fronts():
    tarot = SIZES["tarot"]
    sizes = [tarot, tarot.turned, SIZES["mini"].turned]
    pages = lay_out(Grid.on("a4", 3), [(0, 1), (2, 2), (1, 0), (1, 1)], "", (0, 0), sizes.__getitem__)

    def area(spot):
        width, height = sizes[spot.face].turned if spot.turn else sizes[spot.face]
        return spot.x, spot.y, width * spot.scale, height * spot.scale

    assert [len(page.spots) for page in pages] == [3, 3, 1, 1]
    for fronts, backs in zip(pages[::2], pages[1::2], strict=True):
        for (x, y, width, height), back in zip(map(area, fronts.spots), backs.spots, strict=True):
            assert area(back) == pytest.approx((210 - x - width, y, width, height))


def test_a_card_larger_than_the_paper(tmp_path):
    write(tmp_path, laid_out("- size: [250, 300]"))
    output = run("print", tmp_path, "-o", tmp_path / "cards.pdf", code=1).output
    assert "too-large" in output and "templates/layouts.yaml:1:3" in output


def test_templates_copied_from_the_release_work_beside_layouts(tmp_path):
    shutil.copytree(RELEASED, tmp_path / "set/templates")
    page, large = printed(tmp_path, MARSH)
    assert start_of("Egg", page) == pytest.approx((15.5, 46.8), abs=0.3)
    assert "Orchard proof" in large.extract_text() and "Swim here." in large.extract_text()
    run("build", tmp_path / "set", "-o", tmp_path / "site")
    assert "--width:120" in (tmp_path / "site/cards/lagoon.html").read_text("utf-8")


def narrow_font():
    """One of our fonts under a name that ends in a style, as many a display font's does."""
    font = TTFont(
        io.BytesIO((shipped("fontpkg_alegreya_sans") / "files/AlegreyaSans-Medium.ttf").read_bytes())
    )
    font["name"].names = []
    font["name"].setName("Titles Narrow", 1, 3, 1, 0x409)
    font["name"].setName("TitlesNarrow", 6, 3, 1, 0x409)
    font.save(saved := io.BytesIO())
    return saved.getvalue()


def test_a_font_of_the_projects_own_and_what_a_text_may_hold(tmp_path):
    layouts = r"""
    - layers:
      - {text: "{name}", at: [5, 5, 50, 8], font: fonts/Titles.ttf}
      - {text: "**{attack}**/{health} {fire} {cost}\nCost {cost}\n{type} of {set_title}", at: [5, 20, 50, 20]}
    """
    font = narrow_font()
    own = {
        "fonts/Titles.ttf": font,
        "icons/fire.png": striped((9, 9), RED),
        "icons/name.png": striped((9, 9), BLUE),
    }
    [page] = printed(
        tmp_path, laid_out(layouts, '- {name: "*Imp*", type: hero, attack: "*", health: "*"}', **own)
    )
    fonts = {}
    page.extract_text(visitor_text=lambda text, a, b, font, c: fonts.setdefault(text.strip(), font))
    assert "TitlesNarrow" in fonts["*Imp*"]["/BaseFont"]
    assert re.sub(r"\s", "", page.extract_text()).startswith("*Imp**/*HeroofMarsh")
    assert [image.image.convert("RGB").getpixel((4, 4)) for image in page.images] == [RED]
    run("build", tmp_path / "set", "-o", tmp_path / "site")
    assert font in snapshot(tmp_path / "site/fonts").values()


@pytest.mark.parametrize("layouts", ["", "- layers: [{text: '{flavor}', at: [5, 5, 50, 20]}]"])
def test_build_warns_of_small_type_as_print_does(tmp_path, layouts):
    essay = "Some words of a story. " * 120
    cards = f"- {{name: Bore, type: hero, flavor: {essay}}}\n- {{name: Brief, type: hero, flavor: No.}}\n"
    write(
        tmp_path,
        laid_out(layouts, cards + f"- {{name: Let, type: hero, flavor: {essay}, allow: text-overflow}}"),
    )
    built, pressed = (
        run(c, tmp_path, "-o", tmp_path / o).output for c, o in (("build", "site"), ("print", "a.pdf"))
    )
    assert re.findall(r'text-overflow.* of "(\w+)"', built) == ["Bore"]
    assert built.splitlines()[:2] == pressed.splitlines()[:2]
    assert "with 1 warning" in built


def test_a_draft_is_marked_and_never_shows_as_a_back(tmp_path):
    files = {**MARSH, "cards/set.yaml": MARSH["cards/set.yaml"].replace("copies: 0", "draft: true")}
    assert not any("Fly away" in page.extract_text() for page in printed(tmp_path, files, "--backs"))
    assert "DRAFT" in printed(tmp_path, files, "--backs", "--drafts")[1].extract_text()


def test_an_svg_is_published_without_its_script_or_its_links(tmp_path):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><script>unwanted()</script>{}</svg>'
    drawing = svg.format(
        '<rect width="9" height="9" fill="#00a000"/><image href="../unwanted.png" width="9" height="9"/>'
    )
    layouts = """
    - back: a.svg
      layers: [{picture: a.svg, at: [0, 0, 63, 20]}, {picture: "{art}", at: [0, 30, 9, 9]}]
    """
    write(tmp_path, {"unwanted.png": striped((9, 9), RED)})
    made = pictures(
        tmp_path, laid_out(layouts, "- {name: Newt, type: hero, art: a.svg}", **{"a.svg": drawing})
    )
    assert [color_at(made["newt"], 4, y) for y in (10, 35)] == [GREEN, GREEN]
    assert "without its scripts" in run("build", tmp_path / "set", "-o", tmp_path / "site").output
    assert not [name for name, data in snapshot(tmp_path / "site").items() if b"unwanted" in data]


def test_tabletop_simulator_has_a_sheet_for_each_size_and_each_cards_back(tmp_path):
    base = "https://example.invalid/"
    out = exported(tmp_path, MARSH, "tts", "--base-url", base)
    [pile] = json.loads((out / "set.json").read_bytes())["ObjectStates"]
    cards = {card["Nickname"]: card for card in pile["ContainedObjects"]}

    def cell(name, side):
        [sheet] = cards[name]["CustomDeck"].values()
        image = Image.open(out / sheet[side].removeprefix(base)).copy()
        if side == "BackURL" and not sheet["UniqueBack"]:
            return image
        width, height = image.width // sheet["NumWidth"], image.height // sheet["NumHeight"]
        row, column = divmod(cards[name]["CardID"] % 100, sheet["NumWidth"])
        return image.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))

    dots = 405 / 63
    assert [color_at(cell("Egg", side), 30, 10, dots) for side in ("FaceURL", "BackURL")] == [RED, BLUE]
    assert [cell(name, "FaceURL").size for name in ("Newt", "Lagoon", "Queen")] == [
        (405, 567),
        *[(450, 771)] * 2,
    ]
    # On its side, the landscape card's bottom right is at the top right.
    assert [color_at(cell("Lagoon", side), 60, 10, dots) for side in ("FaceURL", "BackURL")] == [BLUE, RED]
    assert [name for name, card in cards.items() if card["SidewaysCard"]] == ["Lagoon"]
    assert cards["Queen"]["Transform"]["scaleX"] == pytest.approx(120 / 88, abs=0.001)


def test_cockatrice_turns_landscape_cards_and_links_two_sides(tmp_path):
    out = exported(tmp_path, MARSH, "cockatrice")
    cards = {
        card.findtext("name"): card for card in ElementTree.parse(out / "customsets/marsh.xml").iter("card")
    }
    assert [(name, c.findtext("related")) for name, c in cards.items() if c.findtext("related")] == [
        ("Egg", "Bird"),
        ("Bird", "Egg"),
    ]
    assert [name for name, card in cards.items() if card.findtext("landscapeOrientation") == "1"] == [
        "Lagoon"
    ]
    with Image.open(out / "pics/CUSTOM/Lagoon.jpg") as lagoon:
        assert (lagoon.size, color_at(lagoon, 60, 10)) == ((827, 1417), BLUE)


def test_a_changed_reverse_is_printed_again_with_its_front(tmp_path):
    old = write(tmp_path / "old", MARSH)
    files = {**MARSH, "cards/set.yaml": MARSH["cards/set.yaml"].replace("Fly away", "Fly home")}
    front, back = (
        page.extract_text() for page in printed(tmp_path, files, "--backs", "--changed-since", old)
    )
    assert ("Egg" in front, "Newt" in front, "Fly home" in back) == (True, False, True)


@pytest.mark.parametrize(
    ("edit", "options", "expected"),
    [
        ({"templates/layouts.yaml": LAYOUTS.replace("size: 14", "size: 12")}, (), ["Lagoon"]),
        ({"frames/ember.png": striped((40, 40), GREEN)}, (), ["Egg"]),
        ({"art/wide-back.png": striped((120, 70), RED)}, ("--backs",), ["Lagoon"]),
        ({"art/wide-back.png": striped((120, 70), RED)}, (), []),
        ({"cardwright.yaml": MARSH["cardwright.yaml"] + "version: '2'"}, ("--backs",), []),
    ],
)
def test_a_card_that_is_drawn_differently_is_printed_again(tmp_path, edit, options, expected):
    old, new, pdf = write(tmp_path / "old", MARSH), write(tmp_path / "new", MARSH | edit), tmp_path / "a.pdf"
    run("print", new, "-o", pdf, "--changed-since", old, *options)
    words = " ".join(page.extract_text() for page in PdfReader(pdf).pages) if pdf.exists() else ""
    assert [name for name in ("Egg", "Newt", "Lagoon", "Queen") if name in words] == expected
