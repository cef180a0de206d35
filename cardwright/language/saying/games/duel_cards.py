"""A duel's steps that make, draw and send cards, in words."""

from collections.abc import Callable

from cardwright.effects import abilities as ab
from cardwright.effects import expressions as ex
from cardwright.effects import rules as ru
from cardwright.effects import steps as st
from cardwright.language.lexing.names import plural_name
from cardwright.language.saying import amounts, nouns, tokens
from cardwright.language.saying.voice import Held, Voice, article, listed

Quote = Callable[[Voice, tuple[ab.Part, ...], str], str]
_PILES = {
    "hand": "put {} into {}",
    "shuffled": "shuffle {} into {}",
    "top": "put {} on top of {}",
    "bottom": "put {} on the bottom of {}",
}


def kind(voice: Voice, where: tuple[ex.Filter, ...], quantifier: str) -> str:
    """Cards that pass some filters, wherever they are. With "many" it is a plural."""
    said = nouns.things(voice, ex.Cards("hand", "you", where), quantifier)
    return said.replace(f" in your {voice.word('hand')}", "", 1).replace("many ", "")


def _described(voice: Voice, token: st.Described, quote: Quote) -> tuple[str, str]:
    card_type = voice.dialect.noun_of(token.type)
    size = f"{amounts.measure(voice, token.attack)}/{amounts.measure(voice, token.health)}"
    tags = [voice.term("tag", tag) for tag in token.tags]
    borne = []
    for part in token.abilities:
        own = part.rules if isinstance(part, ab.Continuous) and part.condition is None else ()
        keywords = [r for r in own if isinstance(r, ru.Bestow) and r.who == ex.This()]
        if own and len(keywords) == len(own):
            borne += [amounts.with_amount(voice, each.keyword, each.amount) for each in keywords]
        else:
            borne.append(quote(voice, (part,), card_type))
    tail = f" with {listed(borne, 'and')}" if borne else ""
    if token.name:
        return f"{size} {token.name}{tail}", f"{size} {plural_name(token.name)}{tail}"
    one, several = (" ".join([size, *tags, voice.word(card_type, many)]) + tail for many in (False, True))
    return one, several


def _random(voice: Voice, card: st.RandomCard) -> tuple[str, str]:
    relative = [
        f
        for f in card.where
        if isinstance(f, ex.Measures) and f.stat == "cost" and not isinstance(f.amount, ex.Number)
    ]
    where, costing = tuple(f for f in card.where if f not in relative), ("", "")
    match relative:
        case [ex.Measures(amount=ex.Sum((ex.Stat("cost"), ex.Number(size))))]:
            costing = f" that costs ({size}) more", f" that cost ({size}) more"
        case [ex.Measures(amount=ex.Difference(ex.Stat("cost"), ex.Number(size)))]:
            costing = f" that costs ({size}) less", f" that cost ({size}) less"
        case [ex.Measures(comparison="=", amount=ex.Stat("cost") | ex.Value())]:
            costing = (f" of the same {voice.term('stat', 'cost')}",) * 2
        case [ex.Measures(comparison="=", amount=amount)]:
            costing = (f" with {voice.term('stat', 'cost')} equal to {amounts.measure(voice, amount)}",) * 2
        case _:
            where = card.where
    return f"random {kind(voice, where, '')}{costing[0]}", f"random {kind(voice, where, 'many')}{costing[1]}"


def _names(voice: Voice, of: tokens.Made, quote: Quote) -> tuple[str, str] | None:
    if isinstance(of, st.Described):
        return _described(voice, of, quote)
    if isinstance(of, st.Printed) and voice.names:
        name = voice.names.printed.get(of.card, of.card)
        return name, plural_name(name)
    return _random(voice, of) if isinstance(of, st.RandomCard) else None


def _is_weapon(voice: Voice, of: tokens.Made) -> bool:
    outline = voice.names.outlines.get(of.card) if isinstance(of, st.Printed) and voice.names else None
    is_random = isinstance(of, st.RandomCard) and ex.Has("type", "weapon") in of.where
    return is_random or getattr(outline or of, "type", "") == "weapon"


def step(voice: Voice, step: st.Step, quote: Quote) -> str | None:
    match step:
        case st.Create(of, ex.Everything(), "hand", player):
            names = _names(voice, of, quote) or tokens.names(voice, of)
            return f"fill {nouns.belonging_to(voice, player, 'hand')} with {names[1]}"
        case st.Create(of, ex.Number(1), "play", "you", None, None) if _is_weapon(voice, of):
            return f"equip {article((_names(voice, of, quote) or tokens.names(voice, of))[0])}"
        case st.Create(of) | st.Transform(_, of):
            return tokens.made(voice, step, _names(voice, of, quote))
        case st.Draw(player, count, result, where) if where:
            if result is not None:
                voice.held[result] = Held("card", count != ex.Number(1))
            draws = "draw" if player == "you" else f"{nouns.player(voice, player)} draws"
            if isinstance(picked := where[0], ex.Among):
                card = nouns.things(voice, picked.things).replace(" in your deck", "")
                return f"{draws} {card} from your deck"
            cards, after = amounts.of(voice, count, kind(voice, where, ""), kind(voice, where, "many"))
            return f"{draws} {article(cards[2:]) if cards.startswith('1 ') else cards}{after}"
        case st.Move(what, to, _, _, player) if player and to in _PILES:
            pile = nouns.belonging_to(voice, player, "hand" if to == "hand" else "deck")
            return _PILES[to].format(nouns.things(voice, what), pile)
        case st.Summon(what, None, ex.Owner()):
            return f"resummon {nouns.things(voice, what)}"
        case st.Summon(what, None, "opponent"):
            return f"summon {nouns.things(voice, what)} for your opponent"
    return None
