"""A duel's own events and conditions, in words."""

from cardwright.effects import expressions as ex
from cardwright.language.saying import amounts, events, nouns
from cardwright.language.saying.games import duel_cards
from cardwright.language.saying.voice import Voice, article


def happening(voice: Voice, event: ex.Event) -> str | None:
    match event:
        case ex.Event("cast", target=ex.Cards(_, player, where)):
            return _casts(voice, player, where)
        case ex.Event("targeted", ex.Cards(_, player, where), target):
            return f"{_casts(voice, player, where)} on {events.one(voice, target)}"
        case ex.Event("lose keyword", target=target, detail=str(keyword)):
            return f"{events.one(voice, target)} loses {voice.keyword(keyword)}"
        case ex.Event("leave", target=target, detail=str(to)):
            return f"{events.one(voice, target)} is {'banished' if to == 'removed' else 'returned to hand'}"
        case ex.Event("damage", by, target, causes=("card effect",)):
            whose = {"you": "your ", "opponent": "enemy "}.get(getattr(by, "side", ""), "")
            return f"{events.one(voice, target)} takes damage from {whose}effects"
        case ex.Event("enter" | "leave" | "death" as kind, None, ex.Cards("relics") as relics):
            goes = {"enter": "enters play", "leave": "leaves play", "death": "is destroyed"}[kind]
            return f"{events.one(voice, relics)} {goes}"
        case ex.Event("heal", ex.Cards(_, "you"), target):
            return f"you restore {voice.term('stat', 'health')}" + (
                f" to {events.one(voice, target)}" if target else ""
            )
        case ex.Event("play" | "draw" | "discard" as kind, target=ex.This()):
            return f"you {kind} this card"
    return None


def _casts(voice: Voice, player: ex.Player, where: tuple[ex.Filter, ...]) -> str:
    who = nouns.player(voice, player).replace("each", "a")
    return f"{who} cast{'s' * (player != 'you')} {article(duel_cards.kind(voice, where, ''))}"


def condition(voice: Voice, test: ex.Condition, negative: bool) -> str | None:
    match test:
        case ex.Matches(ex.This(), (ex.State("in hand" | "in deck" as state),)):
            return f"this is {'not ' * negative}in your {state.removeprefix('in ')}"
        case ex.Compare(ex.Half(ex.Count(counted), "down"), way, ex.Half()):
            parity = "even" if (way == "=") != negative else "odd"
            return (
                f"there is an {parity} number of {nouns.things(voice, counted, 'many').replace('many ', '')}"
            )
        case ex.Compare(ex.Variety("card", ex.Cards(zone, player)), "=", ex.Count()) if not negative:
            return f"{nouns.belonging_to(voice, player, zone)} has no duplicates"
        case ex.Compare(ex.Count(ex.Cards(zone, player, (ex.Fails(only),))), "=", ex.Number(0)) if (
            not negative
        ):
            cards = duel_cards.kind(voice, (only,), "many")
            return f"{nouns.belonging_to(voice, player, zone)} has only {cards}"
        case ex.Compare(
            ex.Tally(ex.Event("heal", ex.Cards(_, "you"), None), None, period), ">=", ex.Number(1)
        ) if not negative:
            return f"you restored {voice.term('stat', 'health')} {nouns.when(period)}"
        case ex.Compare(ex.Stat("cost", ex.Ref(yours)), ">" | "<" as way, ex.Stat("cost", ex.Ref(theirs))):
            if voice.style != "labels" and theirs == yours + 1 and not negative:
                return f"yours costs {'more' if way == '>' else 'less'}"
        case ex.Compare(
            ex.Tally(ex.Event("play" | "cast", target=ex.Cards(_, player, where)) as event, None, period),
            how,
            ex.Number() as size,
        ):
            is_one = (how, size.value, negative) == (">=", 1, False)
            if player == "you" and not negative:
                other = ex.Fails(ex.Among(ex.This()))
                kind = "other " * (other in where) + duel_cards.kind(
                    voice, tuple(f for f in where if f != other), "" if is_one else "many"
                )
                cards = (
                    article(kind).replace("an other ", "another ")
                    if is_one
                    else amounts.compared(voice, how, size, kind)
                )
                verb = "played" if event.kind == "play" else "have cast"
                return f"you {verb} {cards} {nouns.when(period)}"
    return None


def tallied(voice: Voice, event: ex.Event, plural: bool) -> str | None:
    if event.kind in ("enter", "leave") and event.target and not event.detail:
        named = nouns.things(voice, event.target, "many" if plural else "").replace("many ", "")
        went = "entered" if event.kind == "enter" else "left"
        return f"{named.removesuffix(' in play')} that {went} play this turn"
    if not (isinstance(cards := event.target, ex.Cards) and cards.player == "you"):
        return None
    done = {"play": "played", "draw": "drawn", "discard": "discarded"}.get(event.kind)
    other = ex.Fails(ex.Among(ex.This()))
    kind = duel_cards.kind(voice, tuple(f for f in cards.where if f != other), "many" if plural else "")
    return f"{'other ' * (other in cards.where)}{kind} you have {done} this turn" if done else None
