"""What each diagnostic code means. A lint's code stands beside its rule, in `checks`."""

from dataclasses import dataclass

from cardwright.diagnostics.diagnostic import Severity


@dataclass(frozen=True, slots=True)
class Code:
    name: str
    severity: Severity
    reason: str
    bad: str = ""
    """Something that gets the diagnostic."""
    good: str = ""
    """The same, mended."""
    game: str = "gow"
    """The game that the examples are from."""
    defined: str = ""
    """A keyword that their project has."""


FILE_CODES = (
    Code(
        "bad-file",
        "error",
        "A file can't be read or written: broken YAML, a damaged workbook, a sheet with no header.",
        "- -3: Choose one: draw a card",
        '- "-3: Choose one: draw a card"',
    ),
    Code(
        "too-large",
        "error",
        "A file, picture, text or number is past the size that Cardwright reads.",
        "life: 2000000",
        "life: 20",
    ),
    Code(
        "duplicate-key",
        "error",
        "One card, or one header row, gives a field twice, so either value may be the one meant.",
        "{life: 3, hp: 4}",
        "{life: 4}",
    ),
    Code(
        "unknown-field",
        "error",
        "The game has no such field, or this type of card doesn't. Your own data goes under `extra`.",
        "atack: 2",
        "attack: 2",
    ),
    Code(
        "missing-field",
        "error",
        "A card leaves out a field that its type needs.",
        "{name: Axe, type: weapon, rarity: rare, attack: 3}",
        "{name: Axe, type: weapon, rarity: rare, attack: 3, breaking_point: 2}",
    ),
    Code(
        "bad-value",
        "error",
        "A value is of the wrong kind, out of range, not one that the game knows, or garbled.",
        "rarity: uncommon",
        "rarity: common",
    ),
    Code(
        "duplicate-name",
        "error",
        "Two cards have one name or id, so a deck list couldn't tell them apart. "
        "Where a game lets them share a name, a deck line that doesn't say which gets it as a warning.",
        "[{name: Asp}, {name: ASP}]",
        "[{name: Asp}, {name: Tomb Asp}]",
    ),
    Code(
        "bad-art",
        "error",
        "A card's picture is missing, can't be read, or lies outside the project.",
        "art: ../asp.png",
        "art: art/asp.png",
    ),
    Code(
        "unknown-code",
        "warning",
        "`allow` or `lint.ignore` names a code that doesn't exist, so it silences nothing.",
        "allow: [cut-shot]",
        "allow: [cut-short]",
    ),
    Code(
        "cut-short",
        "warning",
        "In unquoted YAML, a space and a # begin a comment, and the rest of the text is lost. "
        "In a deck list, what reads as a remark may be the end of a card's name.",
        "flavor: The #1 foe",
        'flavor: "The #1 foe"',
    ),
)

DECK_CODES = (
    Code(
        "token-in-deck",
        "error",
        "A deck holds a token. Other cards make tokens in play, so no deck needs one.",
        "2 Sheep, with `token: true` on Sheep",
        "2 Tomb Asp",
    ),
    Code("deck-size", "error", "A deck has too many or too few cards.", "24 Blue Gem", "25 Blue Gem"),
    Code(
        "deck-quota",
        "error",
        "A deck has too many or too few of some kind of card.",
        "4 Skull Gem",
        "5 Skull Gem",
    ),
    Code(
        "copy-limit",
        "error",
        "A deck has more copies of one card than the game allows. Lines that name the same card add up.",
        "6 Tomb Asp",
        "5 Tomb Asp",
    ),
    Code(
        "deck-rule",
        "error",
        "A deck breaks one of the rules under `limits.rules`. The message gives the figure and the cards.",
        "3 Tomb Asp, with the rule {name: Early game, where: {attack: {max: 2}}, min: 4}",
        "4 Tomb Asp",
    ),
    Code(
        "not-in-format",
        "error",
        "A card is banned in the deck's format, or is not among that format's cards.",
        "Format: cup and 1 Tomb Asp, with the format {cup: {banned: [Tomb Asp]}}",
        "1 Tomb Asp",
    ),
    Code("unknown-card", "error", "No card of the set has this name.", "10 Skul Gem", "10 Skull Gem"),
    Code(
        "bad-deck-line",
        "error",
        "A line of a deck list is not a card, a heading or a comment, or its count is below 1. "
        "So is a `Format:` line that names no format. "
        "A comment that heads a sideboard gets it as a warning.",
        "0 Tomb Asp",
        "# 0 Tomb Asp",
    ),
    Code(
        "uncastable",
        "warning",
        "A card has a Spell or Trait, and the Gem Deck has none of its colors to pay with.",
        "25 Red Gem, with a blue Troop",
        "13 Red Gem and 12 Blue Gem",
    ),
)

TEXT_CODES = (
    Code(
        "bad-prefix",
        "error",
        "The start of an ability doesn't say what kind it is, or contradicts the rest.",
        "5-1: +2 Attack.",
        "1-5: +2 Attack.",
    ),
    Code(
        "unknown-word",
        "error",
        "A word is not in the game's language, the project's vocabulary or the names of its cards.",
        "-2: Posion an enemy.",
        "-2: Poison an enemy.",
    ),
    Code(
        "unreadable-text",
        "error",
        "The words are known, but not in this order. The help has the nearest wording that works.",
        "-2: Deal an enemy to damage.",
        "-2: Deal 2 damage to an enemy.",
    ),
    Code(
        "unclear-pronoun",
        "error",
        "A pronoun could mean more than one thing, or nothing.",
        "-2: Deal 2 damage to an enemy and give an ally 1 Armor. Stun it.",
        "-2: Deal 2 damage to an enemy and Stun it. Give an ally 1 Armor.",
    ),
    Code(
        "unclear-target",
        "error",
        "The text doesn't say who is hit.",
        "-2: Deal 3 damage.",
        "-2: Deal 3 damage to an enemy.",
    ),
    Code(
        "wrong-verb",
        "error",
        "Cards are drawn and Gems are pooled.",
        "-1: Draw a Gem.",
        "-1: Pool a Gem.",
    ),
    Code(
        "missing-rounding",
        "warning",
        "A fraction doesn't say which way it rounds. It is rounded down.",
        "-3: Deal damage to an enemy equal to half its Armor.",
        "-3: Deal damage to an enemy equal to half its Armor (rUp).",
    ),
    Code(
        "token-stats",
        "warning",
        "Text gives a token the name of a card of the set, and other stats. It makes that card, as printed.",
    ),
    Code(
        "bonus-not-allowed",
        "error",
        "Only Heroes and Mythic Troops have Bonuses.",
        "1,5: +2 Attack.",
        "=1 PASSIVE: This Troop has +2 Attack.",
    ),
    Code(
        "once-per-turn",
        "warning",
        '"Whenever", "each time" and "enemies that attack" promise every time, but a Trait works once a turn '
        "unless it is ADVANCED.",
        "=1 PASSIVE: Whenever an enemy dies, gain a Soul Counter.",
        "=1 ADVANCED PASSIVE: Whenever an enemy dies, gain a Soul Counter.",
    ),
    Code(
        "ambiguous",
        "warning",
        "The words can be read in two ways that play differently, and no convention decides. The help says "
        "which reading is taken, and gives a wording for each.",
        "-2: Draw a card or gain 2 Gold and Stun an enemy.",
        "-2: Draw a card or gain 2 Gold. Stun an enemy.",
    ),
    Code(
        "partial-duration",
        "warning",
        "A duration at the end of a sentence covers only its last instruction, and the others last as usual.",
        "-2: Give an ally 2 Attack and gain 2 Armor this turn.",
        "-2: This turn, give an ally 2 Attack and gain 2 Armor.",
    ),
    Code(
        "fleeting-health",
        "warning",
        "Gained health is a buff, which ends with the turn, though it reads like healing.",
        "Spell 2: Your god gains 5 health.",
        "Spell 2: Heal your god for 5.",
        "idc",
    ),
    Code(
        "compulsory-cost",
        "warning",
        "A Trait that is not marked ACTIVE works by itself, so its cost is paid in every Passive Phase.",
        "=3 ADVANCED: Sacrifice 2 Life to draw a card.",
        "=3 ADVANCED ACTIVE: Sacrifice 2 Life to draw a card.",
    ),
)

KEYWORD_CODES = (
    Code(
        "circular-definition",
        "error",
        "A keyword's definition uses that keyword, by itself or through others, so it would never end.",
        "{name: Dig, does: Draw a card and Dig.}",
        "{name: Dig, does: Draw a card.}",
    ),
    Code(
        "broken-keyword",
        "error",
        "A line uses a keyword whose definition has an error. `check` reports only the definition.",
    ),
    Code(
        "unused-keyword",
        "warning",
        "A keyword or status is defined, and no card or other definition uses it.",
    ),
)

PROOF_CODES = (
    Code(
        "spelling",
        "warning",
        "A word is probably a slip for another. To accept it, list it under `vocabulary.words`.",
        "Deal 2 damgae.",
        "Deal 2 damage.",
    ),
    Code(
        "inconsistent-wording",
        "warning",
        "One card words something differently from the rest of the set: another term, capital or phrase.",
        "Destroy a creature.\nFreeze a creature.\nHeal a creature.\nSilence a minion.",
        "Destroy a creature.\nFreeze a creature.\nHeal a creature.\nSilence a creature.",
    ),
)

OTHER_CODES = (
    Code("text-overflow", "warning", "A card's text doesn't fit its frame at the smallest type size."),
    Code(
        "raw-markup",
        "warning",
        "Text looks like Markdown or HTML that the project's `markup` doesn't read. It is printed as typed.",
    ),
    Code(
        "unknown-icon",
        "warning",
        "A code such as `{fire}` has no picture in `icons/`, and is printed as typed.",
    ),
    Code("missing-glyph", "warning", "No font has one of a card's characters."),
    Code("bad-template", "error", "One of the project's own templates or themes can't be used."),
    Code("bad-revision", "error", "The earlier version to compare with can't be found or read."),
    Code("bad-scenario", "error", "A scenario sets up an impossible position, or names what isn't there."),
)

CODES = {
    code.name: code
    for code in (*FILE_CODES, *DECK_CODES, *TEXT_CODES, *KEYWORD_CODES, *PROOF_CODES, *OTHER_CODES)
}
