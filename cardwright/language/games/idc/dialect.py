"""Iron Druid Chronicles: its nouns, defaults and frames."""

from cardwright.effects.abilities import Limit
from cardwright.effects.steps import THIS_TURN
from cardwright.language.games import shared
from cardwright.language.games.idc import (
    bearers,
    blocking,
    conditions,
    countering,
    counters,
    cues,
    events,
    fighting,
    gods,
    handling,
    hexes,
    levels,
    magic,
    naming,
    passing,
    phrasing,
    rewordings,
    sides,
    strength,
    subclauses,
    trample,
    weapons,
    wounds,
)
from cardwright.language.games.idc.notation import NOTATION
from cardwright.language.meaning.dialect import Defaults, Dialect
from cardwright.language.meaning.frames import Frames
from cardwright.language.meaning.sentences import cue_conditions, falling
from cardwright.language.meaning.sentences.openings import during_a_turn

_VERBS = (
    wounds,
    levels,
    sides,
    trample,
    magic,
    weapons,
    blocking,
    bearers,
    countering,
    counters,
    fighting,
    hexes,
    strength,
)

DIALECT = Dialect(
    id="idc",
    title="Iron Druid Chronicles",
    notation=NOTATION,
    leader="god",
    fighter="minion",
    unit_types=frozenset({"god", "minion", "badass", "rogue", "combatant", "wild card"}),
    equipment="magic item",
    life="health",
    resources=frozenset({"magic"}),
    stat_pairs=("attack", "health"),
    piles_in_play={},
    capitals={"discard": "discard pile"},
    defaults=Defaults(
        stat_duration=THIS_TURN,
        harmed="both",
        carrier="minion",
        deed_owner="anyone",
        death="end of turn",
        free_ability="skill",
        free_spell_limit=Limit(1, "turn"),
    ),
    orders=Frames(shared.AN_ORDER, (*(frame for verbs in _VERBS for frame in verbs.FRAMES), *shared.ORDERS)),
    events=Frames(shared.AN_EVENT, (*events.EVENTS, *shared.EVENTS)),
    conditions=Frames(shared.A_CONDITION, (*conditions.CONDITIONS, *shared.CONDITIONS)),
    subclauses=Frames(shared.A_SUBCLAUSE, (*subclauses.FRAMES, *shared.SUBCLAUSES)),
    text_rewordings=(phrasing.plainer, naming.as_menu),
    rewordings=(
        handling.plainer,
        gods.for_players,
        rewordings.plainer,
        *hexes.REWORDINGS,
        *fighting.REWORDINGS,
        *shared.REWORDINGS,
    ),
    cue_rewordings=(
        cues.joining_a_fight,
        cues.whole_attack,
        cues.in_company,
        cues.nth_spell,
        cues.gets_an_item,
        levels.as_lethal,
        falling.as_a_loss,
        cues.survival,
        cue_conditions.at_some_time,
        cues.alone,
        cue_conditions.of_some_size,
        cue_conditions.with_so_many,
        cues.lethal,
        cue_conditions.of_some_cost,
        cues.several_blockers,
        cues.after_fighting,
        cue_conditions.and_then_is,
    ),
    cue_checks=(cues.check_can_happen,),
    circumstances=(cues.attacking_alone, cues.against_some, during_a_turn),
    finishes=(hexes.check_kept, cues.blocked_once, magic.check_generated, passing.as_rules),
    lacks=frozenset(
        {"strike", "reposition", "exchange", "be attacked", "swap", "attack hero", "swap event", "spot"}
    ),
)
