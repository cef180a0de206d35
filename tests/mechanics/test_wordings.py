"""A designer's own words, in the ways that English would use them."""

import pytest

from cardwright import load_project
from cardwright.language import Bearer, Language
from cardwright.model.builtin import builtin_definition
from cardwright.model.vocabulary import Keyword, Status, Term
from cardwright.project.checking import check_paths
from tests.mechanics.test_keywords import POST, play, project_with


def language(game):
    words = builtin_definition(game).vocabulary
    sleep = Status(name="Sleep", polarity="negative", adjectives=("Asleep", "Sleeping"))
    curse = Status(name="Petrify", polarity="negative", adjectives=("Petrified",))
    wet = Status(name="Wet", polarity="negative")
    keywords = (
        Keyword(name="Taunt", has=("This unit has +1 attack.",)),
        Keyword(name="Echo", when="you cast a Spell"),
        Keyword(name="Sacrifice", when="an ally dies"),
        Keyword(name="Regenerate N", has=("At the start of your turn, this unit heals N.",)),
        Keyword(name="Frenzy", if_="this unit is damaged"),
        Keyword(name="Charge N", does="Put N Charge Counters on this unit."),
    )
    more = {
        "statuses": (*words.statuses, sleep, curse, wet),
        "counters": (*words.counters, Term(name="Charge")),
    }
    return Language(game, words.model_copy(update={**more, "keywords": keywords}))


@pytest.fixture(scope="module", params=["gow", "idc"])
def effect_of(request):
    reader = language(request.param)
    prefix, bearer = {"gow": ("-2:", Bearer("troop")), "idc": ("Spell 2:", Bearer("combatant"))}[
        request.param
    ]

    def read(text):
        effect = reader.plain_effect(f"{prefix} {text}", bearer)
        if effect is not None:
            assert reader.plain_effect(reader.say(effect, bearer), bearer) == effect
        return effect

    return read


@pytest.mark.parametrize(
    ("text", "plainly"),
    [
        ("Put an enemy to Sleep and draw a card.", "Inflict Sleep on an enemy. Draw a card."),
        ("An enemy falls Asleep.", "Inflict Sleep on an enemy."),
        ("Cure an ally of Petrify.", "Remove Petrify from an ally."),
        ("Cure Petrify from an ally.", "Remove Petrify from an ally."),
        ("Deal 1 damage to each Wet enemy.", "Deal 1 damage to each enemy with Wet."),
        ("If an enemy is Wet, draw a card.", "If an enemy has Wet, draw a card."),
        ("Draw a card, then regenerate an ally for 2.", "Draw a card, then heal an ally for 2."),
        ("Give your Taunt allies 1 attack.", "Give your allies with Taunt 1 attack."),
        ("Deal 1 damage to each non-Echo enemy.", "Deal 1 damage to each enemy without Echo."),
        *(
            (f"If {worded} this turn, draw a card.", f"If {plainly} this turn, draw a card.")
            for worded, plainly in [
                ("you Petrified an enemy", "you inflicted Petrify on an enemy"),
                ("you have Petrified 2 or more enemies", "you inflicted Petrify on 2 or more enemies"),
                ("you haven't Petrified an enemy", "you didn't inflict Petrify on an enemy"),
                ("an enemy was Petrified", "an enemy gained Petrify"),
            ]
        ),
    ],
)
def test_it_means_the_same(effect_of, text, plainly):
    assert effect_of(text) == effect_of(plainly) is not None


@pytest.mark.parametrize(
    "text", ["Give your Frenzy allies 1 attack.", "Petrify an enemy. If you Petrified an ally, draw a card."]
)
def test_what_is_unclear_is_refused(effect_of, text):
    assert effect_of(text) is None


def played(root, abilities, steps, you=(), rules=(), **words):
    cards = [{**POST, "name": name} for name in ("Friend", "Foe", "Spare")]
    cards.append({**POST, "name": "Subject", "abilities": abilities})
    seats = {
        "you": {"board": [{"card": "Subject", "gems": 3}], **dict(you)},
        "opponent": {"board": ["Foe"]},
    }
    root = project_with(root, "gow", cards, **(words or {"counters": []}))
    play(root, {"scenarios": [{**seats, "rules": dict(rules), "steps": steps}]})


def test_a_keyword_may_share_its_name_with_a_counter(tmp_path):
    keywords = [{"name": "Charge N", "does": "Put N Charge Counters on this Troop."}]
    line = "-1: Charge 2, then deal 1 damage to all enemy Troops for each Charge Counter on this Troop."
    steps = [{"cast": "Subject"}] * 2 + [{"expect": {"Foe": {"life": 4}}}]
    played(tmp_path, [line], steps, counters=["Charge"], keywords=keywords)


def test_any_number_of_them(tmp_path):
    line = "-1: Look at the top 2 cards of your Deck. Put any number of them on the bottom. Draw a card."
    steps = [{"cast": "Subject", "choose": ["Friend", "Skull Gem"]}, {"expect": {"Spare": {"zone": "hand"}}}]
    played(tmp_path, [line], steps, {"deck": ["Friend", "Skull Gem", "Spare"]})


@pytest.mark.parametrize("more", [[], ["=0 PASSIVE: The first Troop you play each turn costs no AP."]])
@pytest.mark.parametrize("price", [0, 1, 2])
def test_a_refund_is_of_what_was_paid(tmp_path, price, more):
    steps = [{"play": "Friend", "at": "front 4"}, {"expect": {"you": {"ap": 2}}}]
    lines = ["=0 PASSIVE: When you play a Troop, refund the AP.", *more]
    played(tmp_path, lines, steps, {"hand": ["Friend"]}, {"troop_ap": price, "max_ap": 9, "columns": 4})


def test_an_until_takes_the_place_of_webs_own_end(tmp_path):
    steps = [{"cast": "Subject"}, {"expect": {"Subject": {"statuses": ["web"]}}}]
    board = {"board": [{"card": "Subject", "gems": 1, "statuses": ["web"]}]}
    played(
        tmp_path,
        ["-1: Gain 2 Armor."],
        steps,
        board,
        statuses=[{"name": "Web", "until": "this unit attacks"}],
    )


@pytest.mark.parametrize(
    ("status", "gone", "ending"),
    [
        ({"name": "Poison", "lasts": "2 turns"}, "never", "True damage. It lasts 2 turns."),
        ({"name": "Burn", "lasts": "1 turn"}, "until", "Freeze puts it out. It lasts 1 turn."),
        *(
            ({"name": name, "until": "this unit attacks"}, gone, ". It lasts until this unit attacks.")
            for name, gone in [
                ("Burn", "puts it out"),
                ("Entangle", "frees"),
                ("Freeze", "thaws"),
                ("Mana Burn", "ends it"),
                ("Stun", "ends it"),
                ("Web", "ends it"),
            ]
        ),
    ],
)
def test_a_reminder_tells_of_a_restated_end(tmp_path, status, gone, ending):
    words = load_project(project_with(tmp_path, "gow", statuses=[status])).definition.vocabulary
    reminder = next(s.reminder for s in words.statuses if s.name == status["name"])
    assert reminder.endswith(ending) and gone not in reminder and "{" not in reminder


def test_a_finding_in_a_definition_is_given_once_there(tmp_path):
    keywords = [
        {"name": "Doom", "does": "Destroy a random enemy."},
        {"name": "Double Doom", "does": "Doom. Draw a card."},
        {"name": "Behead TARGET", "does": "Destroy TARGET."},
    ]
    statuses = [{"name": "Hex", "polarity": "negative", "has": "When this unit dies, destroy an ally."}]
    lines = ["-5: Doom.", "-6: Double Doom.", "-2: Hex an enemy.", "-4: Behead an enemy."]
    cards = [{**POST, "name": f"Card {n}", "abilities": [line]} for n, line in enumerate(lines)]
    root = project_with(tmp_path, "gow", cards, keywords=keywords, statuses=statuses)
    written = (root / "cardwright.yaml").read_text("utf-8").splitlines()
    for cache in (False, True, True):
        found = [d for d in check_paths([root], cache=cache).diagnostics if d.code == "hits-hero"]
        assert [d.card or written[d.place.line - 1][d.place.column - 1 :] for d in found] == [
            "Card 3",
            "Destroy a random enemy.",
            "When this unit dies, destroy an ally.",
        ]


def test_a_keyword_that_is_no_verb_leaves_the_games_verb(tmp_path):
    lines = ["-1: Sacrifice another allied Troop to gain 1 Attack.", "=0 PASSIVE: Sacrifice: Gain 3 Armor."]
    board = {"board": [{"card": "Subject", "gems": 1}, "Friend"]}
    steps = [{"cast": "Subject"}, {"expect": {"Subject": {"attack": 3, "armor": 3}}}]
    played(tmp_path, lines, steps, board, keywords=[{"name": "Sacrifice", "when": "an ally dies"}])


@pytest.mark.parametrize(
    ("words", "line", "said"),
    [
        ({"keywords": [{"name": "Giant", "has": "This Troop has +3 Attack."}]}, "=0 PASSIVE: Giant.", "tags"),
        ({"keywords": [{"name": "Armor N", "does": "Draw N cards."}]}, "-1: Armor 2.", "stats"),
        ({"keywords": [{"name": "Barrier N", "does": "Gain N Life."}]}, "-1: Barrier 2.", "statuses"),
        ({"keywords": [{"name": "Hero N", "does": "Gain N Life."}]}, "-1: Hero 2.", "nouns"),
        ({"statuses": [{"name": "Bleed N", "has": "Lose N Life."}]}, "-1: Bleed an enemy.", "can hold N"),
    ],
)
def test_a_name_that_cannot_be_had_is_one_error(tmp_path, words, line, said):
    lines = [line, "-2: Give a Giant 2 Armor and Barrier your Hero."]
    project = load_project(
        project_with(tmp_path, "gow", [{**POST, "name": "A", "abilities": lines}], **words)
    )
    assert [(d.place.file, said in d.message) for d in project.errors] == [("cardwright.yaml", True)]
    assert project.cards[0].abilities[1].effect is not None


def test_advice_on_a_condition_is_not_to_keep_the_words_that_complete_it(tmp_path):
    keywords = [{"name": "Storm", "if": "there is a Storm"}]
    (error,) = load_project(project_with(tmp_path, "gow", keywords=keywords)).errors
    assert "Draw a card" not in error.help


def test_a_refusal_says_that_a_keyword_has_taken_the_verb(tmp_path):
    keywords = [{"name": "Heal N", "does": "Heal your Hero for N."}]
    (error,) = load_project(project_with(tmp_path, "gow", keywords=keywords)).errors
    assert error.help.startswith('"Heal" is your keyword "Heal N"')


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("uses", [1, 3])
def test_a_long_chain_is_one_error(tmp_path, uses, order):
    names = [f"K{vowel}{last}x" for vowel in "aeiou" for last in "lrmnzp"]
    texts = ["Draw a card.", *(f"{name}. " * uses for name in names)]
    keywords = [{"name": name, "does": text} for name, text in zip(names, texts, strict=False)][::order]
    cards = [{**POST, "name": "A", "abilities": [f"-1: {names[-1]}."]}]
    project = load_project(project_with(tmp_path, "gow", cards, keywords=keywords))
    assert [d.code for d in project.errors] == ["too-large"]


def test_a_lethal_definition_is_reported_once_there(tmp_path):
    keywords = [{"name": "Venom", "has": "Lethal poison."}, {"name": "Fangs", "has": "Venom."}]
    lines = ["Venom.", "Fangs.", "Spell 2: This minion gains Venom.", "Lethal poison."]
    lines.append("Spell 2: One of your minions can't be blocked this turn.")
    minion = {"type": "combatant", "attack": 1, "health": 2}
    cards = [{**minion, "name": f"Card {n}", "abilities": [line]} for n, line in enumerate(lines)]
    root = project_with(tmp_path, "idc", cards, keywords=keywords)
    written = (root / "cardwright.yaml").read_text("utf-8").splitlines()
    for cache in (False, True, True):
        found = [d for d in check_paths([root], cache=cache).diagnostics if d.code == "kills-god"]
        places = [d.card or written[d.place.line - 1][d.place.column - 1 :] for d in found]
        assert sorted(places) == ["Card 3", "Lethal poison."]
