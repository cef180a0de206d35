"""The gallery draws a layout as print does."""

import io

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image, ImageChops, ImageFilter

from cardwright.publish.live import LiveGallery
from tests.support.files import write
from tests.support.layouts import CARDS, LAYOUTS, MARSH, laid_out, striped
from tests.support.publish import run

MORE = """\
- {name: Eel, type: location, faction: Ember, art: art/tall.png, art_focus: [50, 66], cost: "2{fire}",
   abilities: ["**Swim:** Deal 2 {fire} damage to *each* of the many creatures
     that have come to the water to drink, and then draw a card."]}
- {name: King, type: hero, faction: Ember, art: art/tall.png, cost: "2{fire}{fire}", flavor: Long live.}
"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("marsh")
    write(folder / "set", laid_out(LAYOUTS, CARDS + MORE, **{"icons/fire.png": striped((9, 9), (200, 0, 0))}))
    run("build", folder / "set", "-o", folder / "site")
    run("export", folder / "set", "--to", "png", "-o", folder / "png")
    return folder


@pytest.mark.parametrize("name", ["egg", "eel", "king"])
def test_the_gallerys_face_is_the_printed_one(built, open_page, name):
    printed = Image.open(built / f"png/{name}.png").convert("RGB")
    page = open_page(built / f"site/cards/{name}.html", viewport={"width": 1500, "height": 1500})
    alone = f"position: fixed; z-index: 99; top: 0; left: 0; width: {printed.width}px; max-width: none"
    page.add_style_tag(content=f".portrait > .face {{ {alone} !important; border-radius: 0 !important; }}")
    page.evaluate("document.fonts.ready")
    shown = Image.open(io.BytesIO(page.locator(".portrait > .face").screenshot())).convert("RGB")
    assert shown.size == pytest.approx(printed.size, abs=1)
    # The blur forgives a third of a millimetre, and not a line that breaks elsewhere or another crop.
    a, b = (image.resize(printed.size).filter(ImageFilter.GaussianBlur(5)) for image in (shown, printed))
    assert ImageChops.difference(a, b).convert("L").getextrema()[1] < 60


@pytest.mark.parametrize("width", [375, 1300])
def test_mixed_sizes_keep_their_shapes_and_stay_on_the_screen(built, open_page, width):
    page = open_page(built / "site/index.html", viewport={"width": width, "height": 800})
    egg, lagoon, queen = (
        page.locator(f"[data-card={n}] .face").bounding_box() for n in ("egg", "lagoon", "queen")
    )
    assert [box["width"] / box["height"] for box in (egg, lagoon, queen)] == pytest.approx(
        [63 / 88, 120 / 70, 70 / 120], rel=0.01
    )
    assert lagoon["width"] / egg["width"] == pytest.approx(1 if width == 375 else 120 / 63, rel=0.1)
    assert page.evaluate("document.documentElement.scrollWidth") == width
    page.locator("[data-card=lagoon]").click()
    assert page.locator("h1").inner_text() == "Lagoon"


def test_a_cards_page_has_its_whole_picture_and_its_other_side(built, open_page):
    page = open_page(built / "site/cards/lagoon.html")
    whole = page.get_by_alt_text("The whole picture").bounding_box()
    assert whole["height"] / whole["width"] == pytest.approx(3, rel=0.01)
    assert page.locator(".card-back img").count() == 1
    assert Axe().run(page).violations_count == 0
    for name, other in (("egg", "Fly away."), ("bird", "Hatch it.")):
        assert other in open_page(built / f"site/cards/{name}.html").locator(".other-side").inner_text()


def test_serve_redraws_on_saving_a_layout_and_keeps_the_outlines(served, tmp_path, open_page):
    write(tmp_path, {"templates/layouts.yaml": "- layers: [{text: 'First {name}', at: [1, 1, 50, 9]}]"})
    page = open_page(served.address)
    outline = "box => getComputedStyle(box).outlineStyle"
    page.get_by_text("First Mana Leech").wait_for()
    assert page.locator(".rules").first.evaluate(outline) == "none"
    page.get_by_label("Outline the boxes").check()
    write(tmp_path, {"templates/layouts.yaml": "- layers: [{text: 'Second {name}', at: [1, 1, 50, 9]}]"})
    page.get_by_text("Second Mana Leech").wait_for()
    page.wait_for_load_state()
    assert page.locator(".rules").first.evaluate(outline) == "solid"


def test_serve_draws_the_sound_layers_of_a_faulty_layout(tmp_path):
    write(tmp_path, {**MARSH, "templates/layouts.yaml": LAYOUTS.replace("[5, 3, 80, 8]", "[5, 3, 800, 8]")})
    with LiveGallery(tmp_path, 0, False) as server:
        build = server.rebuild()
    assert [(fault.code, fault.place.line) for fault in build.diagnostics] == [("bad-value", 8)]
    assert b"--width:120" in build.files["cards/lagoon.html"]
