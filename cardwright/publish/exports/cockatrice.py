"""A card database, pictures and decks for Cockatrice."""

import re
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from cardwright.checks.compiled import CheckedDeck
from cardwright.model.card import Card
from cardwright.model.spelling import name_key, without_accents
from cardwright.publish.edition import Edition, Progress
from cardwright.publish.exports.pictures import PRESETS, Camera, Exported, as_jpeg, opened, upright
from cardwright.publish.exports.plain_text import properties, rules_text
from cardwright.publish.face.wording import one_line, tidy
from cardwright.publish.meaning import spell_costs
from cardwright.publish.names import file_stem, readable_stems
from cardwright.sources.card_index import with_id
from cardwright.sources.deck_headings import sideboard
from cardwright.sources.deck_writer import listed_name

_RESOURCES, _OTHERS, _UNITS, _ONE_OFFS = "0123"
_IN_FILE_NAMES = str.maketrans("/", " ", ':?"<>*\\')
_UNSAFE_FILE_NAME = re.compile(r"(?i) *|\..*|(con|prn|aux|nul|com\d|lpt\d) *(\..*)?")
_PT_ORDER = ("swords", "heart", "shield")


def _add(parent: Element, tag: str, text: str, **attributes: str) -> None:
    SubElement(parent, tag, {key: one_line(value) for key, value in attributes.items()}).text = tidy(text)


def _document(root: Element) -> bytes:
    indent(root)
    return bytes(tostring(root, encoding="UTF-8", xml_declaration=True)) + b"\n"


def _names(edition: Edition, cards: Sequence[Card]) -> dict[str, str]:
    """The program knows a card by its name alone, so cards that share one also get their id."""
    uses = Counter(name_key(card.name) for card in edition.by_id.values())
    listed = {card.id for card in edition.card_index.cards}

    def name(card: Card) -> str:
        if card.id in listed:
            return listed_name(card, edition.card_index)
        return with_id(card) if uses[name_key(card.name)] > 1 else card.name

    return {card.id: one_line(name(card)) for card in cards}


def _picture_names(names: dict[str, str]) -> dict[str, str]:
    """The program looks for a picture under the card's name, less what a file name can't hold."""
    wanted = {card_id: name.replace(" // ", "").translate(_IN_FILE_NAMES) for card_id, name in names.items()}
    uses = Counter(name.casefold() for name in wanted.values())

    def is_safe(name: str) -> bool:
        if "|" in name and sys.platform == "win32":
            return False
        return (
            uses[name.casefold()] == 1 and len(name.encode()) < 200 and not _UNSAFE_FILE_NAME.fullmatch(name)
        )

    return {
        i: f"pics/CUSTOM/{name if is_safe(name) else '_' + file_stem(i)}.jpg" for i, name in wanted.items()
    }


def _table_row(edition: Edition, card: Card) -> str:
    definition = edition.definition
    if definition.zones[definition.zone_of(card.type)].pays_for:
        return _RESOURCES
    shapes = {
        edition.designer.looks.of_stat(key).shape
        for key in definition.with_role("stat")
        if key in card.fields
    }
    return _UNITS if shapes & {"heart", "shield"} else _OTHERS if shapes else _ONE_OFFS


def _power_and_toughness(edition: Edition, stats: dict[str, str]) -> str:
    """Two parts at most, since the program drops a third as soon as a player changes either."""

    def rank(key: str) -> int:
        shape = edition.designer.looks.of_stat(key).shape
        return _PT_ORDER.index(shape) if shape in _PT_ORDER else len(_PT_ORDER)

    chosen = sorted(stats, key=rank)[:2] if len(stats) > 2 else stats
    return "/".join(stats[key].replace("/", "\N{FRACTION SLASH}") for key in chosen)


def _properties(edition: Edition, card: Card) -> dict[str, str]:
    wording, definition = edition.designer.wording, edition.definition
    shown = properties(wording, card)
    stats = {key: shown[key][1] for key in definition.with_role("stat") if key in shown}
    costs = [shown[key][1] for key in definition.with_role("cost") if key in shown]
    amounts = [
        definition.notation.amount(card.fields.get(key))
        for key in definition.with_role("cost")
        if key in shown
    ]
    costs = costs or list(map(str, spell_costs(edition.all_effects.get(card.id, ()))))
    standard = {
        "layout": "normal",
        "side": "front",
        "type": wording.type_line(card),
        "maintype": definition.types[card.type].label,
        "manacost": ", ".join(costs),
        "cmc": str(amounts[0]) if amounts and amounts[0] is not None else next(iter(costs), ""),
        "pt": _power_and_toughness(edition, stats),
    }
    # The program reads `colors` as the letters of another game's five colours.
    own = {
        re.sub(r"[^a-z0-9]+", "-", f"card-{without_accents(definition.shown.get(key, key)).lower()}").rstrip(
            "-"
        ): value
        for key, (_, value) in shown.items()
    }
    return {key: value for key, value in (standard | own).items() if value}


def _other_sides(edition: Edition, cards: Sequence[Card]) -> dict[str, set[str]]:
    """The program has no two-sided cards, only cards that transform into each other."""
    sides: dict[str, set[str]] = {}
    for card in cards:
        if (reverse := edition.faces.reverse(card)) and reverse.id != card.id:
            sides.setdefault(card.id, set()).add(reverse.id)
            sides.setdefault(reverse.id, set()).add(card.id)
    return sides


def _database(
    edition: Edition, cards: Sequence[Card], names: dict[str, str], addresses: dict[str, str]
) -> bytes:
    project, wording = edition.project, edition.designer.wording
    initials = "".join(word[0] for word in re.findall("[A-Z0-9]+", without_accents(project.title).upper()))
    code = f"CW{initials[:4]}"
    root = Element("cockatrice_carddatabase", version="4")
    about = SubElement(SubElement(root, "sets"), "set")
    for tag, text in (
        ("name", code),
        ("longname", f"{project.title} {project.version}"),
        ("settype", "Custom"),
    ):
        _add(about, tag, text)
    listed = SubElement(root, "cards")
    other_sides = _other_sides(edition, cards)
    rarity_key = edition.designer.looks.key("rarity")
    for number, card in enumerate(cards, 1):
        entry = SubElement(listed, "card")
        _add(entry, "name", names[card.id])
        _add(entry, "text", rules_text(wording, card) or wording.plain(card.flavor or ""))
        held = SubElement(entry, "prop")
        for tag, value in _properties(edition, card).items():
            _add(held, tag, value)
        rarity = "".join(wording.values(card, rarity_key)).lower() if rarity_key else ""
        printing = {"num": str(number), "rarity": rarity, "picurl": addresses.get(card.id, "")}
        _add(entry, "set", code, **{key: value for key, value in printing.items() if value})
        for other in sorted(other_sides.get(card.id, ())):
            _add(entry, "related", names[other], attach="transform")
        for token in edition.tokens.of([card]):
            if token.id in names:
                _add(entry, "related", names[token.id])
        if card.token:
            _add(entry, "token", "1")
        _add(entry, "tablerow", _table_row(edition, card))
        if edition.faces.size(card).is_landscape:
            _add(entry, "landscapeOrientation", "1")
    return _document(root)


def _deck(edition: Edition, deck: CheckedDeck, names: dict[str, str]) -> bytes:
    """The first pile that is drawn from is the main deck, and the rest make the sideboard."""
    contents = edition.contents(deck)
    definition, side = edition.definition, sideboard(edition.definition)
    main = next((zone for zone in contents if definition.zones[zone].drawn), None)

    def pile(zone: str, card: Card) -> str:
        """A card that `side` would read back into the game's own sideboard stays out of it."""
        return "main" if zone == main or (zone != side and side in definition.zones_of(card.type)) else "side"

    placed = [(pile(zone, card), zone, card, n) for zone, held in contents.items() for card, n in held]
    aside = dict.fromkeys(definition.zones[zone].label for name, zone, _, _ in placed if name == "side")
    root = Element("cockatrice_deck", version="1")
    _add(root, "deckname", one_line(deck.deck.name))
    _add(root, "comments", f"In the sideboard: {', '.join(aside)}." if aside else "")
    for name in ("main", "side"):
        entries = [(names[card.id], count) for where, _, card, count in placed if where == name]
        entries += deck.deck.unknown if name == "main" else ()
        if entries:
            zone = SubElement(root, "zone", name=name)
            for card, count in entries:
                SubElement(zone, "card", number=str(count), name=one_line(card))
    if tokens := edition.tokens.of(card for held in contents.values() for card, _ in held):
        zone = SubElement(root, "zone", name="tokens")
        for token in tokens:
            SubElement(zone, "card", number="1", name=names[token.id])
    return _document(root)


def cockatrice_files(
    edition: Edition,
    cards: Sequence[Card],
    decks: Sequence[CheckedDeck],
    address_of: Callable[[str], str] | None,
    progress: Progress,
) -> Exported:
    """The files stand as they do in the program's own data folder."""
    cards = edition.faces.with_reverses(cards)
    names = _names(edition, cards)
    pictures = _picture_names(names)
    camera = Camera(edition, PRESETS["default"], progress)
    files = {pictures[card.id]: as_jpeg(upright(opened(png))) for card, png in camera.cards(cards)}
    addresses = {card_id: address_of(file) for card_id, file in pictures.items()} if address_of else {}
    title = edition.project.title
    files[f"customsets/{readable_stems([title])[title]}.xml"] = _database(edition, cards, names, addresses)
    files |= {f"decks/{edition.deck_stem(deck)}.cod": _deck(edition, deck, names) for deck in decks}
    return Exported(files, camera.warnings)
