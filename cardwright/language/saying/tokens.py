"""The steps that make tokens, in words."""

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.language.lexing.names import plural_name
from cardwright.language.saying import amounts, nouns
from cardwright.language.saying.voice import Held, Voice, article

_PILES = {
    "hand": "add {} to {}",
    "top": "put {} on top of {}",
    "bottom": "put {} on the bottom of {}",
    "shuffled": "shuffle {} into {}",
}


Made = st.Printed | st.Described | st.RandomCard | ex.Selector
Names = tuple[str, str]
"""For one, and for several."""


def made(voice: Voice, step: st.Step, called: Names | None = None) -> str | None:
    if isinstance(step, st.Create):
        said = _create(voice, step, called)
        is_many = step.count != ex.Number(1) or _is_several(voice, step.of)
    elif isinstance(step, st.Transform):
        is_many = nouns.is_plural(voice, step.what)
        old = nouns.things(voice, step.what)
        said = f"transform {old} into {article((called or names(voice, step.into))[0])}"
    else:
        return None
    if step.result is not None:
        voice.held[step.result] = Held("token", is_many)
    return said


def _is_several(voice: Voice, of: Made) -> bool:
    return isinstance(of, ex.Selector) and nouns.is_plural(voice, of)


def names(voice: Voice, of: Made) -> Names:
    if isinstance(of, st.Described | st.RandomCard):
        raise ValueError(f"{of.op} is said by its own game")
    if not isinstance(of, st.Printed):
        name = nouns.things(voice, of)
    else:
        name = voice.names.printed.get(of.card, of.card) if voice.names else of.card
        if not voice.names or voice.names.is_token(of.card):
            return name, plural_name(name)
    return f"copy of {name}", f"copies of {name}"


def _some(voice: Voice, called: Names, count: ex.Amount) -> tuple[str, str]:
    one, several = called
    before, after = amounts.quantity(voice, count)
    if before == "1":
        return article(one), after
    return f"{'that many' if before == 'that much' else before or 'a number of'} {several}", after


def _create(voice: Voice, step: st.Create, called: Names | None) -> str:
    player, spot, called = step.player, step.spot, called or names(voice, step.of)
    if step.to != "play":
        tokens, after = _some(voice, called, step.count)
        pile = nouns.belonging_to(voice, player, voice.word("hand" if step.to == "hand" else "deck"))
        return _PILES[step.to].format(tokens, pile) + after
    is_each = isinstance(step.count, ex.Everything)
    if is_each and (spot is None or spot.relation in ("front", "back")):
        side = nouns.belonging_to(voice, player, voice.word(spot.relation) if spot else "side")
        return f"fill {side} with {called[1]}"
    tokens, after = _some(voice, called, ex.Number(1) if is_each else step.count)
    place = ""
    if spot and spot.relation == "empty column":
        place = f" in {'each' if is_each else 'an'} empty Column"
    elif spot and spot.relation in ("front", "back"):
        place = f" in the {voice.word(spot.relation)}"
    elif spot and spot.near and is_each:
        place = f" on each side of {nouns.things(voice, spot.near)}"
    elif spot and spot.near and spot.relation == "column" and "empty columns" in voice.dialect.lacks:
        place = f" in {nouns.possessive(voice, spot.near, 'place')}"
    elif spot and spot.near:
        place = " " + nouns.qualifier(voice, ex.Near(spot.relation, spot.near), False)  # type: ignore[arg-type]
    if player == "both":
        return f"each player summons {tokens}{place}{after}"
    receiver = "" if player == "you" else f" for {nouns.player(voice, player)}"
    return f"summon {tokens}{place}{receiver}{after}"
