"""What `check` says of layouts, backs and themes."""

import json
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

from cardwright import check_project, load_project
from tests.support.files import run, run_json, write
from tests.support.layouts import CARDS, LAYOUTS, MARSH, RED, laid_out, striped

ROOT = Path(__file__).parents[2]
AT = "at: [1, 1, 9, 9]"


def found(root, files):
    """Each fault's code and the text that it points at."""
    write(root, files)

    def text(place):
        line = (root / place.file).read_text("utf-8").splitlines()[place.line - 1]
        return line[place.column - 1 : (place.end_column or 0) - 1]

    return [(d.code, d.severity, text(d.place)) for d in check_project(root)]


@pytest.mark.parametrize(
    ("layer", "code", "text"),
    [
        (f"picture: frames/none.png, {AT}", "bad-art", "frames/none.png"),
        (f'picture: "frames/{{name}}.png", {AT}, if: attack', "bad-art", "frames/{name}.png"),
        (f"picture: ../outside.png, {AT}", "bad-art", "../outside.png"),
        (f"picture: game.yaml, {AT}", "bad-art", "game.yaml"),
        (f'picture: "frames/{{fation}}.png", {AT}', "unknown-field", "{fation}"),
        (f'text: "A {{atack}}/{{health}}", {AT}', "unknown-field", "{atack}"),
        (f'text: "{{notes}}", {AT}', "unknown-field", "{notes}"),
        (f"text: {{name}}, {AT}", "bad-value", "{name}"),
        (f"text: A, {AT}, if: atack", "unknown-field", "atack"),
        (f"text: A, {AT}, if: {{faction: Embr}}", "bad-value", "Embr"),
        (f"text: A, {AT}, algin: left", "unknown-field", "algin"),
        (f"text: A, {AT}, align: middle", "bad-value", "middle"),
        (f"text: A, {AT}, size: big", "bad-value", "big"),
        (f"text: A, {AT}, size: 0", "bad-value", "0"),
        (f"text: A, {AT}, color: reddish", "bad-value", "reddish"),
        (f"text: A, {AT}, font: Comic", "bad-value", "Comic"),
        (f"text: A, {AT}, font: frames/ember.png", "bad-value", "frames/ember.png"),
        (f"txet: A, {AT}", "unknown-field", "txet"),
        ("text: A", "missing-field", "{text: A}"),
        ("text: A, at: [1, 1, 9]", "bad-value", "[1, 1, 9]"),
        ("text: A, at: [1, 1, 0, 9]", "bad-value", "[1, 1, 0, 9]"),
        ("text: A, at: [1, 1, .inf, 9]", "bad-value", ".inf"),
        ("text: A, at: [55, 1, 9, 9]", "bad-value", "[55, 1, 9, 9]"),
        ("text: A, at: [1, -1, 9, 9]", "bad-value", "[1, -1, 9, 9]"),
        ("picture: frames/ember.png, at: [0, 0, 63, 92]", "bad-value", "[0, 0, 63, 92]"),
    ],
)
def test_a_fault_in_a_layer(tmp_path, layer, code, text):
    write(tmp_path, {"outside.png": striped((9, 9), RED)})
    assert found(tmp_path / "set", laid_out(f"- layers:\n  - {{{layer}}}\n")) == [(code, "error", text)]


@pytest.mark.parametrize(
    ("layouts", "code", "text"),
    [
        ("- for: {tpye: hero}", "unknown-field", "tpye"),
        ("- for: {type: [hero, vilain]}", "bad-value", "vilain"),
        ("- for: hero", "bad-value", "hero"),
        ("- {size: taro, layers: [{text: A, at: [0, 0, 70, 120]}]}", "bad-value", "taro"),
        ("- size: [5, 88]", "bad-value", "5"),
        ("- lanscape: true", "unknown-field", "lanscape"),
        ("- back: art/none.png", "bad-art", "art/none.png"),
        ("- background: #ffffff", "bad-value", "background"),
        ("- layers: none", "bad-value", "none"),
    ],
)
def test_a_fault_in_a_layout(tmp_path, layouts, code, text):
    assert found(tmp_path, laid_out(layouts)) == [(code, "error", text)]


@pytest.mark.parametrize(
    "layouts",
    [
        LAYOUTS,
        "# none yet\n",
        "- {Size: Tarot, Landscape: yes, layers: [{Text: '{Name}', at: [0, 0, 120mm, 70], colour: White}]}",
        "- {size: 70 x 120, layers: [{text: A, at: '0, 0, 70, 120', size: 9pt, align: centre}]}",
        "- {for: {cost: {max: 2}}, layers: &a [{fill: '{faction}', at: [-3, -3, 69, 94]}]}\n- layers: [*a]",
    ],
)
def test_what_is_sound_however_it_is_typed(tmp_path, layouts):
    assert found(tmp_path, laid_out(layouts)) == []


def test_a_layout_that_another_hides_and_a_back_of_another_size_are_warnings(tmp_path):
    layouts = "- {for: {name: Bird}, size: mini}\n- size: poker\n- for: {type: hero}"
    assert found(tmp_path, laid_out(layouts)) == [
        ("bad-value", "warning", "Bird"),
        ("bad-value", "warning", "for: {type: hero}"),
    ]


@pytest.mark.parametrize(
    ("back", "code"), [("Birb", "unknown-card"), ("art/none.png", "bad-art"), ("../a.png", "bad-art")]
)
def test_a_cards_back_must_exist(tmp_path, back, code):
    assert found(tmp_path, laid_out(LAYOUTS, CARDS.replace("back: Bird", f"back: {back}"))) == [
        (code, "error", back)
    ]


def test_a_link_cannot_lead_a_picture_out_of_the_project(tmp_path):
    write(tmp_path, {"outside.png": striped((9, 9), RED), "set/frames/keep": ""})
    try:
        (tmp_path / "set/frames/link.png").symlink_to(tmp_path / "outside.png")
    except OSError:
        pytest.skip("needs symbolic links")
    files = laid_out(f"- layers: [{{picture: frames/link.png, {AT}}}]")
    assert found(tmp_path / "set", files) == [("bad-art", "error", "frames/link.png")]


@pytest.mark.parametrize(
    ("theme", "fault"),
    [
        ("card: {edge: red}", ("bad-template", "error", "red")),
        ("fonts: {body: fonts/none.ttf}", ("bad-template", "error", "fonts/none.ttf")),
        ("types: {heor: {icon: sun}}", ("unknown-field", "warning", "heor")),
    ],
)
def test_a_fault_in_the_theme(tmp_path, theme, fault):
    assert found(tmp_path, {**MARSH, "templates/theme.yaml": theme}) == [fault]


def test_the_cache_hides_no_fault_and_only_what_draws_cards_is_stopped(tmp_path):
    layouts = "- for: {art: art/tall.png}\n"
    layouts += f'  layers: [{{picture: "frames/{{faction}}.png", {AT}, if: abilities}}]'
    write(tmp_path, laid_out(layouts, CARDS.replace("back: Bird", "back: art/wide-back.png")))
    assert run("check", tmp_path).exit_code == 0
    for name in ("frames/deep-tide.png", "art/wide-back.png"):
        (tmp_path / name).unlink()
    code, report = run_json("check", tmp_path)
    assert (code, [(d["file"], d["line"], d["card"]) for d in report["diagnostics"]]) == (
        1,
        [("cards/set.yaml", 1, "Egg"), ("templates/layouts.yaml", 2, "Lagoon")],
    )
    assert run("build", tmp_path, "-o", tmp_path / "site").exit_code == 1
    assert run("compile", tmp_path, "-o", tmp_path / "effects.json").exit_code == 0
    assert load_project(tmp_path).errors == ()


def test_the_schema_takes_sound_layouts_and_refuses_others():
    schema = Draft202012Validator(json.loads((ROOT / "schema/layouts.schema.json").read_bytes()))
    for sound in (LAYOUTS, (ROOT / "cards/idc/templates/layouts.yaml").read_text("utf-8")):
        schema.validate(yaml.safe_load(sound))
    for faulty in ("- size: taro", "- layers: [{text: A}]", f"- layers: [{{text: A, fit: cover, {AT}}}]"):
        assert not schema.is_valid(yaml.safe_load(faulty))
