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


def made(voice: Voice, step: st.Step) -> str | None:
    if isinstance(step, st.Create):
        said = _create(voice, step)
        is_many = step.count != ex.Number(1) or _is_several(voice, step.of)
    elif isinstance(step, st.Transform):
        is_many = nouns.is_plural(voice, step.what)
        said = f"transform {nouns.things(voice, step.what)} into {_some(voice, step.into, ex.Number(1))[0]}"
    else:
        return None
    if step.result is not None:
        voice.held[step.result] = Held("token", is_many)
    return said


def _is_several(voice: Voice, of: st.Printed | ex.Selector) -> bool:
    return not isinstance(of, st.Printed) and nouns.is_plural(voice, of)


def _names(voice: Voice, of: st.Printed | ex.Selector) -> tuple[str, str]:
    """For one, and for several."""
    if not isinstance(of, st.Printed):
        name = nouns.things(voice, of)
    else:
        name = voice.names.printed.get(of.card, of.card) if voice.names else of.card
        if not voice.names or voice.names.is_token(of.card):
            return name, plural_name(name)
    return f"copy of {name}", f"copies of {name}"


def _some(voice: Voice, of: st.Printed | ex.Selector, count: ex.Amount) -> tuple[str, str]:
    one, several = _names(voice, of)
    before, after = amounts.quantity(voice, count)
    if before == "1":
        return article(one), after
    return f"{'that many' if before == 'that much' else before or 'a number of'} {several}", after


def _create(voice: Voice, step: st.Create) -> str:
    player, spot = step.player, step.spot
    if step.to != "play":
        tokens, after = _some(voice, step.of, step.count)
        pile = nouns.belonging_to(voice, player, voice.word("hand" if step.to == "hand" else "deck"))
        return _PILES[step.to].format(tokens, pile) + after
    is_each = isinstance(step.count, ex.Everything)
    if is_each and (spot is None or spot.relation in ("front", "back")):
        side = nouns.belonging_to(voice, player, voice.word(spot.relation) if spot else "side")
        return f"fill {side} with {_names(voice, step.of)[1]}"
    tokens, after = _some(voice, step.of, ex.Number(1) if is_each else step.count)
    place = ""
    if spot and spot.relation == "empty column":
        place = f" in {'each' if is_each else 'an'} empty Column"
    elif spot and spot.relation in ("front", "back"):
        place = f" in the {voice.word(spot.relation)}"
    elif spot and spot.near and is_each:
        place = f" on each side of {nouns.things(voice, spot.near)}"
    elif spot and spot.near:
        place = " " + nouns.qualifier(voice, ex.Near(spot.relation, spot.near), False)  # type: ignore[arg-type]
    if player == "both":
        return f"each player summons {tokens}{place}{after}"
    receiver = "" if player == "you" else f" for {nouns.player(voice, player)}"
    return f"summon {tokens}{place}{receiver}{after}"
