import html
import io
import re
from importlib import resources
from urllib.parse import unquote

import pytest
from PIL import Image

from cardwright.project import load_project
from cardwright.publish.face.fonts import SHIPPED
from cardwright.publish.face.icons import suggested
from cardwright.publish.gallery import gallery_files
from tests.support.files import write
from tests.support.publish import DECK, GOW, OWN_GAME, SETTINGS, commit, edited, run, with_cards


def words(page):
    source = page.decode() if isinstance(page, bytes) else page.read_text(encoding="utf-8")
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", source)).split())


def gallery(folder, files, **options):
    return gallery_files(load_project(write(folder, files)), **options)


def test_every_link_is_relative_and_leads_to_a_file(gow_site):
    links = [
        (page, link)
        for page in gow_site.rglob("*.html")
        for link in re.findall(r'(?:href|src|action)="([^"#?]+)', page.read_text(encoding="utf-8"))
    ]
    assert len(links) > 100
    assert [
        link for page, link in links if link[0] == "/" or not (page.parent / unquote(link)).is_file()
    ] == []


def test_a_card_page(gow_site):
    page = gow_site / "cards/clockwork-sentry.html"
    for expected in ("Art by The Cog Studio", "suffers 3 damage", "×5"):
        assert expected in words(page)
    source = page.read_text(encoding="utf-8")
    assert '<meta property="og:title" content="Clockwork Sentry">' in source
    assert re.search(r'ability">.*?<dl class="meaning">.*?3 .*?Gems.*?</dl>', source, re.DOTALL)


def test_kingdoms_show_their_progress(gow_site):
    assert "Complete 2 cards" in words(gow_site / "kingdoms/adana.html")
    assert "In progress 1 card" in words(gow_site / "kingdoms/khetar.html")
    assert "Unstarted 0 cards" in words(gow_site / "kingdoms/dragons-claw.html")


def test_a_deck_page_has_legality_and_a_curve_of_copies(gow_site, idc_site):
    # Two Teeth at 1, four Leeches whose Trait needs 1, three Drakes likewise, and five Sentries at 3.
    assert "Curve, by lowest cost 1 9 2 0 3 5" in words(gow_site / "decks/cogs.html")
    assert "Not legal" not in words(gow_site / "decks/cogs.html")
    assert "Not legal" in words(idc_site / "decks/pack.html")


def test_statistics_count_published_cards(gow_site):
    assert "Type Hero 1 Troop 3 Weapon 1" in words(gow_site / "statistics.html")


def test_drafts_notes_and_extra_data_never_leak(tmp_path):
    files = {**GOW, "decks/next.txt": DECK + "Secret Prototype\n", "decks/typo.txt": "Secret Prototipe\n"}
    site = gallery(tmp_path, files)
    assert not [
        name for name, data in site.items() if re.search(b"(?i)prototype|private-", name.encode() + data)
    ]
    with_drafts = gallery(tmp_path, files, drafts=True)
    assert b"Secret Prototype" in with_drafts["decks/next.html"]
    assert not [name for name, data in with_drafts.items() if b"private-" in data]


def test_a_game_of_ones_own(tmp_path):
    site = gallery(tmp_path, OWN_GAME)
    assert "X+4 POWER" in words(site["index.html"])
    assert "Row, row. Then rest. Cargo: Salt" in words(site["realms/north.html"])
    assert not [name for name, data in site.items() if b"private-" in data]


def test_the_same_cards_give_the_same_files(tmp_path):
    assert gallery(tmp_path / "a", GOW) == gallery(tmp_path / "b", GOW)


def test_awkward_ids_get_safe_files_of_their_own(tmp_path):
    ids = ["../../up", "Imp", "imp!", "con", "龍", "x" * 300]
    site = gallery(tmp_path, with_cards(*(f'name: Card {n}, id: "{i}"' for n, i in enumerate(ids))))
    pages = {name.lower() for name in site if name.startswith("cards/") and "-gem" not in name}
    assert len(pages) == len(ids)
    assert all(re.fullmatch(r"cards/(?!con\.)[a-z0-9-]{1,80}\.html", name) for name in pages)


def test_art_is_scaled_down_and_loses_its_metadata(tmp_path):
    saved, exif = io.BytesIO(), Image.Exif()
    exif[270] = "private-description"
    Image.new("RGB", (2800, 100), "red").save(saved, "JPEG", exif=exif)
    site = gallery(tmp_path, {**with_cards("name: Imp, art: art/imp.jpg"), "art/imp.jpg": saved.getvalue()})
    [art] = [data for name, data in site.items() if name.endswith(".jpg")]
    assert Image.open(io.BytesIO(art)).size == (1400, 50)
    assert b"private-" not in art


def test_art_outside_the_project_is_not_published_even_on_a_draft(tmp_path):
    Image.new("RGB", (9, 9)).save(tmp_path / "outside.png")
    site = gallery(tmp_path / "set", with_cards("name: Imp, draft: true, art: ../outside.png"), drafts=True)
    assert "cards/imp.html" in site
    assert not [name for name in site if name.endswith((".png", ".jpg"))]


def test_a_known_address_gives_link_previews_a_bitmap(tmp_path):
    settings = SETTINGS + "  url: https://example.invalid/set\n"
    site = gallery(tmp_path, {**with_cards("name: Imp"), "cardwright.yaml": settings})
    assert b'og:image" content="https://example.invalid/set/previews/imp.jpg"' in site["cards/imp.html"]
    assert Image.open(io.BytesIO(site["previews/imp.jpg"])).format == "JPEG"


def test_a_project_overrides_theme_templates_and_notice(tmp_path):
    overrides = {
        "cardwright.yaml": SETTINGS + "  notice: Made by fans.\n",
        "templates/theme.yaml": 'page: {dark: {accent: "#abcdef"}}\n',
        "templates/gallery/statistics.html": "Numbers of {{ site.title }}",
        "templates/gallery/static/logo.txt": "logo",
    }
    site = gallery(tmp_path, {**with_cards("name: Imp"), **overrides})
    assert b"--accent: #abcdef" in site["assets/theme.css"]
    assert site["statistics.html"] == b"Numbers of Cogs and Crypts"
    assert site["static/logo.txt"] == b"logo"
    assert "Made by fans." in words(site["index.html"])


@pytest.mark.parametrize(
    ("file", "content", "expected"),
    [
        ("gallery/card.html", "\n{{ card.__class__.__mro__ }}", "card.html:2"),
        ("gallery/card.html", "\n\n{% if %}", "card.html:3"),
        ("gallery/card.html", '{% include "../../cards/set.yaml" %}', "there is no template"),
        ("gallery/card.html", "{{ card.notes }}", "card.html:1"),
        ("theme.yaml", "card:\n  edge: black\n", "theme.yaml:2:9"),
        ("theme.yaml", "card:\n  egde: x\n", "card.egde"),
        ("theme.yaml", "fonts: {body: cards/set.yaml}\n", "is not a font"),
        ("theme.yaml", "just words\n", "theme.yaml:1:1"),
    ],
)
def test_a_faulty_override_is_a_located_error(tmp_path, file, content, expected):
    project = write(tmp_path, {**with_cards("name: Imp"), f"templates/{file}": content})
    result = run("build", project, "-o", tmp_path / "site", code=1)
    assert "bad-template" in result.output
    assert expected in result.output
    assert not (tmp_path / "site").exists()


def test_whats_new_since_a_revision(tmp_path):
    project = write(tmp_path / "set", GOW)
    commit(tmp_path, "first")
    write(project, edited("attack: 9", "attack: 8", edited("life: 6", "life: 7")))
    run("build", project, "-o", tmp_path / "site", "--since", "first")
    page = words(tmp_path / "site/whats-new.html")
    assert "Plays differently 1" in page
    assert "Clockwork Sentry Life 6 7" in page
    assert "Prototype" not in page


@pytest.mark.parametrize(
    ("powers", "chart"),
    [
        (["007", "X", "+1"], "Power 1 1 2 0 3 0 4 0 5 0 6 0 7 1"),
        (["007", "7", "+7", "08"], "Power 7 3 8 1"),
        (["007", "X"], "Power 7 1"),
    ],
)
def test_a_curve_counts_a_number_however_it_is_written(tmp_path, powers, chart):
    ships = "".join(f'- {{name: Ship {n}, type: ship, power: "{p}"}}\n' for n, p in enumerate(powers))
    assert chart in words(gallery(tmp_path, {**OWN_GAME, "cards/ships.yaml": ships})["statistics.html"])


def test_an_ability_name_with_nothing_to_see(tmp_path):
    card = 'name: Imp, abilities: [{name: "\u200b", text: "-1: Draw a card."}]'
    assert "Draw a card." in words(gallery(tmp_path, with_cards(card))["cards/imp.html"])


@pytest.mark.parametrize("family", SHIPPED)
def test_a_font_is_published_unchanged_and_with_its_licence(tmp_path, family):
    theme = {"templates/theme.yaml": f"fonts: {{display: {family}, body: {family}}}\n"}
    site = gallery(tmp_path, {**with_cards("name: Imp"), **theme})
    package = resources.files(SHIPPED[family][0])
    licence = (package / "LICENSE").read_text(encoding="utf-8")
    assert "Copyright" in licence and "SIL OPEN FONT LICENSE" in licence
    assert licence in site["fonts/LICENSES.txt"].decode()
    originals = {file.read_bytes() for file in (package / "files").iterdir()}
    published = {data for name, data in site.items() if name.endswith(".ttf")}
    assert published and published <= originals


def test_a_cards_name_gets_no_reminder(tmp_path):
    cards = with_cards(
        "name: Poison Ivy, abilities: ['-2: Poison Ivy gains 2 Attack.']",
        "name: Gardener, abilities: [{text: 'Two Poison Ivys dance, and Stun Poison Ivy.', manual: true}]",
        "name: Burn It, abilities: ['-2: Poison an enemy and Burn it.']",
    )
    site = gallery(tmp_path, cards)

    def terms(page):
        return set(re.findall(r"glossary.html#([\w-]+)", site[f"cards/{page}.html"].decode())) - {"spell"}

    assert terms("poison-ivy") == {"attack"}
    assert terms("gardener") == {"stun"}
    assert terms("burn-it") == {"poison", "burn"}


def test_what_a_status_does_to_an_ability_is_set_apart(gow_site):
    page = words(gow_site / "cards/clockwork-sentry.html")
    assert "How statuses change this ability If its user has Web Deal 1 damage" in page
    assert page.count("If its user has Disease") == 1


@pytest.mark.parametrize(
    ("name", "emblem"),
    [
        ("Configuration", None),
        ("Exchange Rates", None),
        ("Crowning", "crown"),
        ("Musketeers", "cannon"),
        ("Thunderhead", "bolt"),
        ("Warhorse", "horse"),
        ("Émber", "flame"),
        ("Däring", None),
    ],
)
def test_an_emblem_is_called_for_by_a_whole_word(name, emblem):
    assert suggested("emblems", [name]) == emblem


@pytest.mark.parametrize(
    ("right", "wrong"),
    [("rarity: common", "rarity: comon"), ("attack: 2", "atack: 2"), ("type: weapon", "type: wepon")],
)
def test_a_card_with_a_typo_has_a_page_for_its_designer_only(tmp_path, right, wrong):
    pages = {"cards/clockwork-sentry.html", "cards/dragons-tooth.html", "decks/cogs.html"}
    live = gallery(tmp_path, edited(right, wrong), live=True)
    assert pages <= live.keys()
    assert b'class="problem error"' in live["index.html"]
    assert "Weapon" in words(live["cards/dragons-tooth.html"])
    assert len(pages & gallery(tmp_path, edited(right, wrong)).keys()) == 1
