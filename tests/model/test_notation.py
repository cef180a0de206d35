"""What markup and icon codes come to in plain words, and where each word was written."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardwright.model.notation import Notation

ICONS = {"fire": "icons/fire.svg", "victory-point": "icons/victory_point.png"}
NONE, MARKDOWN, HTML = (Notation(kind, ICONS) for kind in ("none", "markdown", "html"))


def stressed(notation, text):
    plain = notation.read(text)
    return plain.text, *([plain.text[a:b] for a, b in spans] for spans in (plain.bold, plain.italic))


@pytest.mark.parametrize(
    ("text", "words", "bold", "italic"),
    [
        ("**Rush**. *Can't block.*", "Rush. Can't block.", ["Rush"], ["Can't block."]),
        ("**On death:**Draw.", "On death:Draw.", ["On death:"], []),
        ("***Both***", "Both", ["Both"], ["Both"]),
        ("**a *b***", "a b", ["a b"], ["b"]),
        ("*a **b** c*", "a b c", ["b"], ["a b c"]),
        ("*a**b**c*", "abc", ["b"], ["abc"]),
        ("Guard *(Attack this first.)*", "Guard (Attack this first.)", [], ["(Attack this first.)"]),
        ('*"Run," she said, "**now**."*', '"Run," she said, "now."', ["now"], ['"Run," she said, "now."']),
        ("Get **+**1 or **2**x", "Get +1 or 2x", ["+", "2"], []),
        (r"\*not\* this", "*not* this", [], []),
        ("Choose:\n- Draw.\n* **Rest**.", "Choose:\n• Draw.\n• Rest.", ["Rest"], []),
    ],
)
def test_markdown(text, words, bold, italic):
    assert stressed(MARKDOWN, text) == (words, bold, italic)


@pytest.mark.parametrize(
    "text",
    [
        "Deal 2*3*4 damage.",
        "Deal X*2, then Y*2.",
        "2 * 3 * 4",
        "A */* or */*+1 creature",
        "*At game end, score 2",
        "**never closed",
        "snake_case_name and __this__",
        "<b>Not here</b> &amp;",
        '"Run."\n- The Miller',
        "- 3: Draw.\n- 4 Gold: Heal.",
        "[water] :water: 10:30:45",
    ],
)
def test_what_markdown_leaves_as_text(text):
    assert stressed(MARKDOWN, text) == (text, [], [])


@pytest.mark.parametrize(
    ("text", "words", "bold", "italic"),
    [
        ("<b>Haul:</b> <EM>rest</EM>", "Haul: rest", ["Haul:"], ["rest"]),
        ('<strong class="x">a <i>b</i></strong>', "a b", ["a b"], ["b"]),
        ("a<br/>b <i> to the end", "a\nb to the end", [], ["to the end"]),
        ("Choose: <ul>\n <li>A.</li>\n <li><b>B.</b></li>\n</ul>Go.", "Choose:\n• A.\n• B.\nGo.", ["B."], []),
        ("<ul><li>A<li>B</ul>", "• A\n• B", [], []),
        ("1 &lt; 2 &amp; R&D; &lt;b&gt;", "1 < 2 & R&D; <b>", [], []),
        ("<script>x</script> <u>y</u> <link> **z**", "<script>x</script> <u>y</u> <link> **z**", [], []),
    ],
)
def test_html(text, words, bold, italic):
    assert stressed(HTML, text) == (words, bold, italic)


def test_with_no_markup_only_icons_are_read():
    plain = NONE.read("**Pay** <b>2{Fire}[fire]:fire:</b> or {watr}, for a {victory point}.")
    assert plain.text == "**Pay** <b>2 fire fire fire</b> or {watr}, for a victory point."
    assert [icon.code for icon in plain.icons] == ["{Fire}", "[fire]", ":fire:", "{victory point}"]
    assert [plain.text[code.start : code.end] for code in plain.unknown] == ["{watr}"]


@pytest.mark.parametrize(
    ("cost", "amount"),
    [
        (3, 3),
        ("2{fire}{fire}", 4),
        ("10{water}", 11),
        ("{2}{W/U}", 3),
        ("X{fire}", 1),
        ("{X} [fire] :fire:", 2),
        ("**2**", 2),
        ("X", None),
        ("2[water]", None),
        ("Discard a {fire}", None),
        (None, None),
    ],
)
def test_what_a_cost_counts_as(cost, amount):
    assert MARKDOWN.amount(cost) == amount


PARTS = ["*", "**", "<b>", "</b>", "<i>", "<li>", "</ul>", "<br>", "{fire}", "{x}", ":", " ", "\n", "- ", "Q"]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PARTS), max_size=14).map("".join), st.sampled_from([NONE, MARKDOWN, HTML]))
def test_no_letter_is_lost_and_each_knows_its_place(text, notation):
    plain = notation.read(text)
    found = [plain.source(at, at + 1) for at, letter in enumerate(plain.text) if letter == "Q"]
    assert found == [(at, at + 1) for at, letter in enumerate(text) if letter == "Q"]
    assert all(plain.text[icon.start : icon.end].strip() == "fire" for icon in plain.icons)
    assert all(plain.text[code.start : code.end] == "{x}" for code in plain.unknown)
