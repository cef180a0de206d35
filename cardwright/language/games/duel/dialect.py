"""The duel: its nouns, defaults and frames."""

from cardwright.effects.steps import PERMANENT
from cardwright.language.games import shared
from cardwright.language.games.duel import (
    aiming,
    cards,
    conditions,
    costs,
    events,
    fighting,
    finishing,
    formulas,
    granting,
    history,
    idioms,
    leaders,
    letters,
    lines,
    making,
    mana,
    marks,
    menus,
    nouns,
    omissions,
    passives,
    phrases,
    places,
    remarks,
    repeats,
    rewordings,
    shields,
    stats,
)
from cardwright.language.games.duel.notation import NOTATION, ONCE_A_TURN
from cardwright.language.lexing.lexicon import Passes
from cardwright.language.meaning.dialect import Defaults, Dialect
from cardwright.language.meaning.frames import Frames
from cardwright.language.meaning.sentences import cue_conditions, falling
from cardwright.language.meaning.sentences.openings import during_a_turn

_VERBS = (costs, mana, fighting, stats, cards, shields)
_LEXEME_PASSES = (
    marks.quotations,
    letters.signed,
    marks.bare_numbers,
    remarks.on_effects,
    lines.following_effects,
    granting.abilities_to,
    menus.spelt_out,
    marks.openers,
    marks.under_conditions,
    marks.later_triggers,
    marks.described,
    history.past_deeds,
)
_WORD_PASSES = (
    remarks.exceptions,
    formulas.plainer,
    passives.plainer,
    phrases.plainer,
    idioms.spelt_out,
    omissions.restored,
)
_CARD_TYPES = {"minion": "unit", "hero": "leader", "visitation": "spell"}

DIALECT = Dialect(
    id="duel",
    title="this game",
    notation=NOTATION,
    leader="hero",
    fighter="minion",
    unit_types=frozenset({"hero", "minion"}),
    equipment="weapon",
    life="health",
    wear="durability",
    resources=mana.SUPPLIES,
    stat_pairs=("attack", "health"),
    capitals={**_CARD_TYPES, "unit": "character", "discard": "discard pile"},
    card_types=tuple(_CARD_TYPES.items()),
    piles_in_play={"relic": "relics"},
    defaults=Defaults(
        stat_duration=PERMANENT,
        harmed="both",
        carrier="hero",
        deed_owner="anyone",
        death="at once",
        free_ability="ability",
        free_spell_limit=ONCE_A_TURN,
        spell_limit=ONCE_A_TURN,
        changed=("unit", "equipment", "card"),
        made="any card",
        hidden_pick="random",
        watching="while it is in play",
        other="this too",
        amended="same target",
        sent="to anyone",
        asked_about="is meant",
        ties="random",
        letters="read once",
    ),
    passes=Passes(
        _LEXEME_PASSES,
        _WORD_PASSES,
    ),
    abilities_in=lines.abilities_in,
    field_words=nouns.field_words,
    quality=nouns.quality,
    stand_in=nouns.stand_in,
    holder=nouns.holder,
    referent=nouns.the_foe,
    type_made=making.type_made,
    model=making.model,
    orders=Frames(shared.AN_ORDER, (*(frame for verbs in _VERBS for frame in verbs.FRAMES), *shared.ORDERS)),
    events=Frames(shared.AN_EVENT, (*events.EVENTS, *shared.EVENTS)),
    conditions=Frames(shared.A_CONDITION, (*conditions.CONDITIONS, *shared.CONDITIONS)),
    subclauses=Frames(shared.A_SUBCLAUSE, shared.SUBCLAUSES),
    text_rewordings=(
        rewordings.plainer,
        places.in_each,
        aiming.with_verbs,
        leaders.for_players,
        letters.defined,
        repeats.in_all,
    ),
    rewordings=(
        rewordings.before_the_blows,
        passives.as_made,
        making.plainer,
        mana.for_this_turn,
        leaders.remaining_health,
        leaders.maximum_health,
        aiming.with_target,
        *shared.REWORDINGS,
    ),
    cue_rewordings=(
        falling.as_a_loss,
        cue_conditions.at_some_time,
        cue_conditions.of_some_size,
        cue_conditions.with_so_many,
        cue_conditions.and_then_is,
    ),
    cue_checks=(),
    circumstances=(during_a_turn,),
    finishes=(
        finishing.out_of_the_row,
        finishing.in_duel_terms,
        finishing.from_the_hand,
        finishing.as_a_spell,
        finishing.check_can_run,
    ),
    lacks=frozenset(
        {"this round", "round", "reposition", "exchange", "swap", "swap event", "withdraw", "cost change"}
        | {"armament", "equip to", "ignore immunity", "be immune", "any turn", "attack limit", "attack alone"}
        | {"spell kinds", "choose color", "choose area", "empty columns", "free play", "spells", "have text"}
    ),
)
