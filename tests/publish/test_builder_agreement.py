"""The builder and `check` read and judge hundreds of seeded decks of each game alike."""

import json
from random import Random

import pytest

from cardwright import load_project
from cardwright.project.decks import DeckChecker
from cardwright.publish.gallery import gallery_files
from cardwright.sources.deck_files import read_deck
from cardwright.sources.text import SourceText
from tests.support.deck_rules import DECK, SKERRIES
from tests.support.files import write
from tests.support.publish import STARTERS

DECKS = 250
MORE_RULES = """\
limits:
  rules:
    - {name: Dear, where: {cost: {not: {max: {of: leader, field: crew}}}, faction: [null, Neutral]}, max: 1}
    - {name: Spend, each: card, where: {type: trick}, sum: cost, min: 0, max: {of: leader, field: crew}}
    - {name: Kinds, zone: [deck, sideboard], distinct: type, max: 2}
formats:
  home: {limits: {by_name: true, copies: {scout-b: 1}, size: {leader: 0-2}}}
"""
COUNTS = ["{n} {c}"] * 8 + [
    *("{n}x {c}", "{n}X {c}", "x{n} {c}", "{c} x{n}", "{c} ({n})", "{n}\t{c}", "{n},{c}", "{c}: {n}"),
    *("- {n} {c}", "• {n} × {c}", "{n} {c} (ADA) 12", "{n} {c} # good", "{n} {c} // why", '{n}.0 "{c}"'),
]
RETYPED = str.maketrans("'“”", '’""')
NOISE = ["", "# a remark", "// Sideboard", "#1 pick", "Cards (30)", "Main Deck: 32 cards", "**Deck**"]
FAULTS = ["0 {c}", "-1 {c}", "2.5 {c}", "20000 {c}", "2 {c}zz", "Notes:", "12", "Format: none", "2 {c} #3"]
FAULTS += ["Deck: 2 {c}z"]

VERDICTS = """(lists) => JSON.stringify(lists.map((text) => {
  const deck = Reading.read(text);
  const standings = Rules.judge(deck.entries, deck.format);
  const shown = standings.filter(({ rule, figures }) => figures.size || !rule.namesACard);
  const again = Reading.read(Writing.fromAddress(Writing.address(deck, "")).text);
  const entries = (of) => Object.fromEntries(of.entries.map((e) => [`${e.zone} ${e.card.id}`, e.count]));
  return {
    entries: entries(deck),
    shared: [entries(again), again.format, again.unread.length],
    unread: deck.unread.map(({ row }) => row + 1),
    rules: shown.map(({ rule, worst, ok }) => [rule.code, rule.label, worst.value, ok]),
    legal: !deck.unread.length && standings.every(({ ok }) => ok),
  };
}))"""


def edited(chance, lines, cards, zones_of):
    """A sound deck's (card, count, zone) lines, after a few edits that may or may not break it."""
    lines = [list(line) for line in lines]
    for _ in range(chance.choice([0, 1, 1, 1, 2, 3, 6])):
        card, line = chance.choice(cards), chance.choice(lines)
        kin = [other for other in cards if other.type == line[0].type]
        match chance.randrange(5):
            case 0:
                line[1] = max(0, line[1] + chance.choice([-2, -1, 1, 2]))
            case 1:
                lines.append([card, chance.choice([1, 1, 2, 3, 5]), chance.choice(zones_of(card.type))])
            case 2:
                lines.append([line[0], 1, chance.choice(zones_of(line[0].type))])
            case _:
                line[0] = chance.choice(kin)
    return [line for line in lines if line[1]]


def typed(chance, lines, definition):
    rows, zone = [], None
    if definition.formats and chance.random() < 0.5:
        rows.append(f"Format: {chance.choice(list(definition.formats)).title()}")
    for card, count, wanted in lines:
        label = definition.zones[wanted].label
        name = chance.choice(
            [card.name] * 6 + [card.id, card.name.upper(), f"{card.name}s", card.name.translate(RETYPED)]
        )
        row = chance.choice(COUNTS if count > 1 else [*COUNTS, "{c}"]).format(n=count, c=name)
        if wanted != zone and chance.random() < 0.2:
            row = f"{label}: {row}"
        elif wanted != zone:
            rows.append(chance.choice(["{}:", "{}", "{} (3)", "// {}", "== {} =="]).format(label))
            zone = wanted
        if chance.random() < 0.05:
            rows.append(chance.choice([*NOISE, definition.types[card.type].plural_label + ":"]))
        rows.append(row)
    if chance.random() < 0.1:
        rows.insert(
            chance.randint(0, len(rows)), chance.choice(FAULTS).format(c=lines[0][0].name if lines else "A")
        )
    return chance.choice(["\n", "\r\n"]).join(rows)


def checks_verdict(checker, text):
    checked = checker.checked(read_deck(SourceText("deck.txt", text), checker.index))
    entries = {f"{entry.zone} {entry.card.id}": entry.count for entry in checked.deck.entries}
    unread = [fault.place.line for fault in checked.listing.problems if fault.is_error]
    assert checked.legal == (not any(fault.is_error for fault in checked.diagnostics))
    return {
        "entries": entries,
        "shared": [entries, checked.deck.format, len(unread)],
        "unread": unread,
        "rules": [[v.code, v.label, v.count, v.ok] for v in checked.verdicts],
        "legal": checked.legal,
    }


@pytest.mark.parametrize("game", ["gow", "idc", "duel", "own"])
def test_the_page_and_check_agree(tmp_path, open_page, starter_site, game):
    own = {
        **SKERRIES,
        "decks/seals.txt": "Grey Seal\n2 Deckhand\n2 Pup\n2 Skua\nscout-a\nscout-b\nEbb // Flow",
    }
    own |= {"cardwright.yaml": own["cardwright.yaml"] + MORE_RULES, "decks/bare.txt": DECK + "Buoy #2"}
    project = load_project(write(tmp_path / "set", own) if game == "own" else STARTERS / game)
    assert project.errors == ()
    definition, chance, checker = project.definition, Random(game), DeckChecker(project)
    cards = [c.card for c in project.published_cards() if not c.card.token] + [*definition.built_in_cards]
    sound = [[(e.card, e.count, e.zone) for e in checked.deck.entries] for checked in project.decks]
    lists = [
        typed(chance, edited(chance, chance.choice(sound), cards, definition.zones_of), definition)
        for _ in range(DECKS)
    ]
    expected = [checks_verdict(checker, text) for text in lists]
    site = write(tmp_path / "site", gallery_files(project)) if game == "own" else starter_site(game)
    page = open_page(site / "builder.html")
    for text, theirs, ours in zip(lists, json.loads(page.evaluate(VERDICTS, lists)), expected, strict=True):
        assert theirs == ours, text
    # The decks would prove little if they were all legal, or never broke some rule.
    assert 0.1 < sum(verdict["legal"] for verdict in expected) / DECKS < 0.8
    rules = [rule for verdict in expected for rule in verdict["rules"]]
    assert {label for _, label, _, ok in rules if not ok} >= {label for _, label, _, _ in rules}


def test_both_refuse_a_token(open_page, starter_site):
    project = load_project(STARTERS / "gow")
    name = next(compiled.card.name for compiled in project.published_cards() if compiled.card.token)
    checker = DeckChecker(project)
    checked = checker.checked(read_deck(SourceText("deck.txt", name), checker.index))
    assert "token-in-deck" in [fault.code for fault in checked.diagnostics]
    page = open_page(starter_site("gow") / "builder.html")
    assert "is a token" in page.evaluate("(list) => Reading.read(list).unread[0].why", name)
