import re
from importlib.resources import files as shipped

import pytest
from pypdf import PdfReader

from cardwright.publish.printing import batches
from cardwright.publish.printing.sheets import Grid, lay_out
from tests.support.files import write
from tests.support.publish import GOW, MARKUP, NAMES, OWN_GAME, edited, run, with_cards


def printed(folder, files, *options, path="."):
    result = run("print", write(folder / "set", files) / path, "-o", folder / "cards.pdf", *options)
    return PdfReader(folder / "cards.pdf").pages, result.output


def text(*pages):
    return " ".join(" ".join(page.extract_text() for page in pages).split())


def millimetres(page):
    return round(page.mediabox.width / 72 * 25.4, 1), round(page.mediabox.height / 72 * 25.4, 1)


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
def test_nine_cards_a_page_with_real_text(tmp_path, paper, size):
    files = with_cards("name: Imp, copies: 10, abilities: ['-2: Burn an enemy.']")
    pages, _ = printed(tmp_path, files, "--paper", paper)
    assert [millimetres(page) for page in pages] == [size, size]
    assert [text(page).count("Burn an enemy.") for page in pages] == [9, 1]
    assert text(pages[0]).count("v0.3") == 9
    assert "Print at 100%" in text(pages[0])


def test_a_project_is_printed_without_drafts_or_notes(tmp_path):
    pages, output = printed(tmp_path, GOW)
    assert all(name in text(*pages) for name in NAMES)
    assert not re.search("Prototype|private-", text(*pages))
    assert "text-overflow" not in output


def test_a_deck_is_printed_in_its_true_quantities(tmp_path):
    pages, _ = printed(tmp_path, GOW, "--low-ink", path="decks/cogs.txt")
    assert len(pages) == 6
    expected = {"Warden of Cogs": 1, "Clockwork Sentry": 5, "Blue Gem": 10, "Red Gem": 5}
    assert {name: text(*pages).count(name) for name in expected} == expected


def test_backs_bleed_and_tokens(tmp_path):
    pages, _ = printed(tmp_path, with_cards("name: Imp, copies: 9"), "--backs", "--bleed", "--tokens")
    assert [text(page).count("Imp") for page in pages[:4]] == [8, 0, 1, 0]
    assert text(pages[1]).count("Cogs and Crypts") == 8
    assert text(*pages).count("Hunter's Mark") == 5


def test_backs_mirror_the_columns_and_take_the_offset():
    front, back = lay_out(Grid.on("a4", 0), [(n, 9) for n in range(4)], "", (1.5, -2))
    assert [(spot.x, spot.y) for spot in front.spots] == [
        (10.5, 16.5),
        (73.5, 16.5),
        (136.5, 16.5),
        (10.5, 104.5),
    ]
    assert [(spot.x, spot.y) for spot in back.spots] == [(138, 14.5), (75, 14.5), (12, 14.5), (138, 102.5)]


def test_the_back_of_a_card_on_its_side_is_turned_the_other_way():
    [front], [back] = (page.spots for page in lay_out(Grid.on("a4", 3), [(0, 1)], "", (0, 0)))
    assert (front.x, front.y, front.turn) == (14, 13.5, 90)
    assert (back.x, back.y, back.turn) == (210 - 14 - 88, 13.5, -90)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("bleed", [0, 3])
def test_cut_marks_keep_off_the_edge_and_the_cards(paper, bleed):
    grid = Grid.on(paper, bleed)
    left, top = grid.origin
    ends = [(mark[i], mark[i + 1]) for mark in grid.marks() for i in (0, 2)]
    assert ends
    for x, y in ends:
        assert 3 < x < grid.width - 3 and 3 < y < grid.height - 3
        assert not (left <= x <= grid.width - left and top <= y <= grid.height - top)


def test_too_much_text_is_reported_and_still_all_printed(tmp_path):
    essay = "Some words of a story. " * 120 + "The end."
    files = with_cards(
        f"name: Bore, flavor: {essay}", f"name: Allowed, flavor: {essay}, allow: [text-overflow]"
    )
    pages, output = printed(tmp_path, files)
    assert re.findall(r'text-overflow\]: the text of "(\w+)"', output) == ["Bore"]
    assert text(*pages).count("The end.") == 2


def test_a_job_in_batches_has_the_same_pages_and_warnings(tmp_path, monkeypatch):
    monkeypatch.setattr(batches, "PAGES_A_BATCH", 2)
    essay = "Some words of a story. " * 120
    files = with_cards("name: Imp, copies: 10", "name: Orc, copies: 8", f"name: Yak, flavor: {essay}")
    pages, output = printed(tmp_path, files, "--backs", "--paper", "letter")
    assert [millimetres(page) for page in pages] == [(215.9, 279.4)] * 6
    counts = [[text(page).count(name) for name in ("Imp", "Orc", "Yak")] for page in pages[::2]]
    assert counts == [[9, 0, 0], [1, 8, 0], [0, 0, 1]]
    assert [text(page).count("Cogs and Crypts") for page in pages[1::2]] == [9, 9, 1]
    assert "sheet 3 of 3" in text(pages[4])
    assert re.findall(r'text-overflow\]: the text of "(\w+)"', output) == ["Yak"]
    assert PdfReader(tmp_path / "cards.pdf").metadata.title == "Cogs and Crypts"


def test_a_projects_own_page_template_sees_the_whole_job(tmp_path, monkeypatch):
    monkeypatch.setattr(batches, "PAGES_A_BATCH", 1)
    ours = shipped("cardwright.templates").joinpath("print", "pages.typ").read_text("utf-8")
    own = {"templates/print/pages.typ": ours + "#page[That was #job.pages.len() sheets]"}
    pages, _ = printed(tmp_path, with_cards("name: Imp, copies: 10") | own)
    assert (len(pages), text(pages[-1])) == (3, "That was 2 sheets")


def test_a_missing_glyph_names_the_card(tmp_path):
    _, output = printed(tmp_path, with_cards("name: Odd, flavor: \U000e1234", "name: Ωмега, flavor: ∑ ★"))
    assert re.findall(r'missing-glyph\]: .*U\+(\w+).*"(\w+)"', output) == [("E1234", "Odd")]


def test_markup_is_printed_as_text(tmp_path):
    pages, _ = printed(tmp_path, with_cards(f"name: Imp, flavor: '{MARKUP}'"))
    assert MARKUP.replace(" ", "") in text(*pages).replace(" ", "")


def test_only_changed_cards(tmp_path):
    old = write(tmp_path / "old", GOW)
    pages, _ = printed(tmp_path, edited("life: 6", "life: 7"), "--changed-since", old)
    assert [name for name in NAMES if name in text(*pages)] == ["Clockwork Sentry"]


def test_a_game_of_ones_own(tmp_path):
    pages, _ = printed(tmp_path, OWN_GAME)
    assert text(*pages).count("X+4") == 3


def test_an_error_in_a_card_stops_the_print_unless_asked(tmp_path):
    files = edited("and Burn it", "and Posion it")
    run("print", write(tmp_path / "set", files), "-o", tmp_path / "cards.pdf", code=1)
    assert not (tmp_path / "cards.pdf").exists()
    run("print", tmp_path / "set", "-o", tmp_path / "cards.pdf", "--keep-going", code=1)
    assert "Posion" in text(*PdfReader(tmp_path / "cards.pdf").pages)


def test_an_unfinished_deck_is_printed_but_not_one_with_an_unknown_card(tmp_path):
    files = {**GOW, "decks/part.txt": "2 Mana Leech\n", "decks/typo.txt": "2 Mana Leach\n"}
    pages, _ = printed(tmp_path, files, path="decks/part.txt")
    assert text(*pages).count("Mana Leech") == 2
    assert (
        "unknown-card"
        in run("print", tmp_path / "set/decks/typo.txt", "-o", tmp_path / "x.pdf", code=1).output
    )
