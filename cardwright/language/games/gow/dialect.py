"""Gems of War: its nouns, defaults and frames."""

from cardwright.effects.steps import PERMANENT
from cardwright.language.games import shared
from cardwright.language.games.gow import (
    allowances,
    attacks,
    comparing,
    conditions,
    digging,
    echoes,
    events,
    free_play,
    gems,
    positions,
    reach,
    storms,
    wordings,
)
from cardwright.language.games.gow.circumstances import during_a_storm
from cardwright.language.games.gow.notation import NOTATION
from cardwright.language.meaning.dialect import Defaults, Dialect
from cardwright.language.meaning.frames import Frames
from cardwright.language.meaning.rules import formulas
from cardwright.language.meaning.rules.modifiers import attack_as_damage
from cardwright.language.meaning.sentences import cue_conditions, falling
from cardwright.language.meaning.sentences.openings import during_a_turn

_ORDERS = (
    *storms.FRAMES,
    *allowances.FRAMES,
    *attacks.EXCESS,
    *reach.FRAMES,
    *gems.FRAMES,
    *digging.FRAMES,
    *positions.FRAMES,
    *attacks.FRAMES,
    *free_play.FRAMES,
    *wordings.FRAMES,
    *echoes.FRAMES,
    formulas.IS_EQUAL,
)
_TITLED = ("troop", "hero", "weapon", "gem", "skull gem", "deck", "gem deck", "column", "row", "storm")

DIALECT = Dialect(
    id="gow",
    title="Gems of War",
    notation=NOTATION,
    leader="hero",
    fighter="troop",
    unit_types=frozenset({"hero", "troop"}),
    equipment="weapon",
    life="life",
    resources=frozenset({"ap"}),
    stat_pairs=(),
    piles_in_play={},
    capitals={
        **{noun: noun.title() for noun in (*_TITLED, "spell", "trait", "true")},
        "pond": "Mana Pond",
        "discard": "destroyed pile",
        "front": "Front-Line",
        "back": "Back-Line",
        "ap": "AP",
    },
    defaults=Defaults(
        stat_duration=PERMANENT,
        harmed="opponent",
        carrier="hero",
        deed_owner="this card",
        death="at once",
        free_ability="trait",
        free_spell_limit=None,
    ),
    orders=Frames(shared.AN_ORDER, (*_ORDERS, *shared.ORDERS)),
    events=Frames(shared.AN_EVENT, (*events.EVENTS, *shared.EVENTS)),
    conditions=Frames(
        shared.A_CONDITION, (*conditions.CONDITIONS, *comparing.CONDITIONS, *shared.CONDITIONS)
    ),
    subclauses=Frames(shared.A_SUBCLAUSE, (*reach.SUBCLAUSES, *shared.SUBCLAUSES)),
    rewordings=(
        attack_as_damage,
        attacks.as_attacking_again,
        *wordings.REWORDINGS,
        *echoes.REWORDINGS,
        *shared.REWORDINGS,
    ),
    cue_rewordings=(
        falling.as_a_loss,
        comparing.as_a_loss,
        comparing.as_a_count,
        comparing.overflow_is_saved,
        cue_conditions.at_some_time,
        cue_conditions.of_some_size,
        cue_conditions.with_so_many,
        cue_conditions.of_some_cost,
        cue_conditions.and_then_is,
    ),
    text_rewordings=(echoes.likewise, echoes.others_instead),
    cue_checks=(),
    circumstances=(during_a_storm, during_a_turn),
    finishes=(),
    lacks=frozenset(
        {"this round", "round", "removed", "discard event", "attacking", "must attack", "lethal", "spells"}
        | {"armament", "equip to", "unique", "ignore immunity", "be immune", "any turn", "kinship", "die"}
        | {"attack limit", "play terms", "have text", "be stolen", "attack alone", "spell kinds"}
    ),
)
