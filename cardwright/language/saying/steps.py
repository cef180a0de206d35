"""Instructions in words."""

import re

from cardwright.effects import expressions as ex
from cardwright.effects import rules as ru
from cardwright.effects import steps as st
from cardwright.effects.walk import walk
from cardwright.language.lexing.lexicon import plural_of
from cardwright.language.saying import amounts, events, nouns, rules, tokens
from cardwright.language.saying.voice import Held, Voice, listed, sentence

_DESTINATIONS = {
    "hand": "return {} to its owner's hand",
    "top": "put {} on top of its owner's {deck}",
    "shuffled": "shuffle {} into its owner's {deck}",
    "discard": "put {} into its owner's {discard}",
    "removed": "remove {} from the game",
    "pond": "put {} into its owner's Mana Pond",
    "your pond": "put {} into your Mana Pond",
}
_COMPOUND = (st.If, st.Attempt, st.ForEach, st.Repeat, st.Modes, st.Table)


_MARKS: dict[st.Mark, str] = {
    "unpreventable": "this damage can't be prevented",
    "unhealable": "this damage can't be healed",
    "unhealable this turn": "this damage can't be healed this turn",
}


def sentences(voice: Voice, steps: tuple[st.Step, ...]) -> list[str]:
    return [sentence(clause) for clause in clauses_of(voice, steps)]


def clauses_of(voice: Voice, steps: tuple[st.Step, ...]) -> list[str]:
    said: list[str] = []
    end = 0
    for at, step in enumerate(steps):
        if at < end:
            continue
        if merged := voice.manner.merged(voice, steps[at:]):
            said.append(merged[0])
            end = at + merged[1]
        elif isinstance(step, st.Choose | st.ChooseArea):
            words, held = nouns.choice(voice, step)
            naming = voice.naming(step.var, held)
            if _is_search(step):
                found, _, place = words.rpartition(" in ")
                deck, link, keywords = re.split(r"( with(?:out)? |$)", place, maxsplit=1)
                found += link + keywords
                said.append(f"search {deck} for {found}{naming}")
            elif voice.style != "labels" and _is_used_next(step.var, steps[at + 1 :]):
                voice.inline[step.var] = (
                    words.replace(" in your ", " from your ")
                    if isinstance(steps[at + 1], st.Move | st.Summon | st.Play | st.Attach)
                    and isinstance(getattr(step, "among", None), ex.Cards)
                    else words
                )
            else:
                said.append(f"choose {words}{naming}")
        else:
            if isinstance(step, st.Modes) and at + 1 < len(steps):
                said.append(_bracketed(_control(voice, step)[0]))
                continue
            said += _control(voice, step) if isinstance(step, _COMPOUND) else [_clause(voice, step)]
            said += [_MARKS[mark] for mark in step.marks] if isinstance(step, st.Damage) else []
    return said


def _is_search(step: st.Choose | st.ChooseArea) -> bool:
    if not (
        isinstance(step, st.Choose)
        and isinstance(step.among, ex.Cards)
        and (step.pick, step.chooser) == ("chosen", "you")
    ):
        return False
    plain = all(nouns.is_plain(filter) for filter in step.among.where)
    return step.among.zone in ("deck", "gem deck") and step.among.top is None and plain


def _is_used_next(var: int, following: tuple[st.Step, ...]) -> bool:
    step = next(
        (step for step in following if not isinstance(step, st.Choose) or ex.Ref(var) in walk(step)), None
    )
    is_plain = (
        step is not None
        and not isinstance(step, _COMPOUND)
        and not (isinstance(step, st.Apply) and isinstance(step.rule, ru.Reaction | ru.Instead))
    )
    return is_plain and ex.Ref(var) in walk(step)


def body(voice: Voice, steps: tuple[st.Step, ...], joiner: str = ", then ") -> str:
    """Steps as the rest of a sentence; in square brackets when they have sentences of their own."""
    is_nested = any(
        isinstance(step, _COMPOUND) or (isinstance(step, st.Apply) and _is_involved(step)) for step in steps
    )
    clauses = clauses_of(voice, steps) or ["nothing happens"]
    if not is_nested and (joiner or len(clauses) == 1) and not (voice.style == "labels" and len(clauses) > 1):
        return joiner.join(clauses)
    return f"[{' '.join(map(sentence, clauses))}]"


def _is_involved(step: st.Apply) -> bool:
    return isinstance(step.rule, ru.Reaction | ru.Instead) or step.duration.span == "while in play"


def _control(voice: Voice, step: st.Step) -> list[str]:
    match step:
        case st.If(ex.Chance(percent), then, otherwise):
            inner = body(voice, then, "")
            said = [
                f"there is a {percent.value}% chance to {inner if _is_order(inner) else _bracketed(inner)}"
            ]
        case st.If(condition, (st.Choose() as new,), (st.Choose() as usual,)) if new.var == usual.var:
            picks = "choose" if new.chooser == "you" else "your opponent chooses"
            first = clauses_of(voice, (usual,))
            test = amounts.condition(voice, condition)
            return [*first, f"if {test}, {picks} {voice.reference(new.var)} instead"]
        case st.If(condition, then, otherwise):
            said = [f"if {amounts.condition(voice, condition)}, {body(voice, then)}"]
        case st.Attempt(first, then, otherwise, optional, player):
            tried = body(voice, first, "")
            if optional:
                offered = tried if _is_order(tried) and player == "you" else _bracketed(tried)
                tried = f"{nouns.player(voice, player)} may {offered}"
            said = [tried] + [
                f"if {nouns.player(voice, player)} {'do' if player == 'you' else 'does'}, {body(voice, then)}"
            ] * bool(then)
            if not then and not optional:
                return [*said, f"if you can't, {body(voice, otherwise)}"]
        case st.ForEach(var, among, inner_steps):
            whole = (
                nouns.things(voice, among, "")
                if isinstance(among, nouns.Pool) and not isinstance(among, ex.Subset)
                else f"of {nouns.things(voice, among)}"
            )
            naming = voice.naming(var, nouns.held_by(voice, among, False))
            return [f"for each {whole}{naming}, {body(voice, inner_steps)}"]
        case st.Repeat(times, inner_steps):
            before, after = amounts.quantity(voice, times)
            inner = _bracketed(body(voice, inner_steps))
            return [
                f"{after.strip()}, {inner}"
                if before == "1" and after.startswith(" for")
                else f"do this {before or 'a number of'} times{after}: {inner}"
            ]
        case st.Modes(options, pick):
            chooser = {
                "you": "choose one",
                "opponent": "your opponent chooses one",
                "random": "choose one at random",
            }[pick]
            return [
                f"{chooser}: "
                + " ".join(f"\u2022 {sentence(body(voice, option))}" for option in options)[:-1]
            ]
        case st.Table(_, entries):
            return [
                f"on {amounts.results_of(entry.results)}, {body(voice, entry.steps)}" for entry in entries
            ]
        case _:
            raise ValueError(step.op)
    return said + [f"otherwise, {body(voice, otherwise)}"] if otherwise else said


def _is_order(clause: str) -> bool:
    return (
        clause.split()[0] in _ORDERS
        or clause.startswith("[")
        or (clause[0].isupper() and not clause[1:2].isspace())
    )


_ORDERS = frozenset(
    {
        "deal",
        "give",
        "inflict",
        "cleanse",
        "remove",
        "destroy",
        "draw",
        "pool",
        "pick",
        "recycle",
        "discard",
        "put",
    }
    | {
        "summon",
        "transform",
        "add",
        "play",
        "attach",
        "equip",
        "gain",
        "spend",
        "steal",
        "start",
        "end",
        "heal",
        "restore",
        "reveal",
    }
    | {
        "shuffle",
        "swap",
        "move",
        "set",
        "roll",
        "flip",
        "take",
        "attack",
        "transfer",
        "look",
        "lose",
        "counter",
    }
)


def _bracketed(clause: str) -> str:
    return clause if clause.startswith("[") else f"[{sentence(clause)}]"


def _player_does(voice: Voice, player: ex.Player, verb: str) -> str:
    return verb if player == "you" else f"{nouns.player(voice, player)} {verb}s"


def _clause(voice: Voice, step: st.Step) -> str:
    said = (
        voice.manner.step(voice, step)
        or _on_units(voice, step)
        or _on_cards(voice, step)
        or tokens.made(voice, step)
        or _on_match(voice, step)
    )
    result = getattr(step, "result", None)
    return (
        said + voice.naming(result, voice.held.get(result or 0) or Held("amount"))
        if result is not None
        else said
    )


def _lasting(voice: Voice, duration: st.Duration) -> str:
    return amounts.duration(
        voice, duration, st.PERMANENT if voice.dialect.defaults.stat_duration == st.PERMANENT else None
    )


def _on_units(voice: Voice, step: st.Step) -> str | None:
    def who(selector: ex.Selector) -> str:
        return nouns.things(voice, selector)

    match step:
        case st.Damage():
            return _damage(voice, step)
        case st.Heal(to, stat, amount, split=split):
            patient = who(to)
            healed, after = amounts.of(voice, amount, voice.term("stat", stat))
            return f"restore {healed} {'split as you like among' if split else 'to'} {patient}{after}"
        case st.ChangeCounters(on, mode, amount, _, name):
            holder, noun = who(on), voice.resource(name, False) if name else "counter"
            counters, after = amounts.of(voice, amount, noun, f"{noun}s")
            return (
                f"put {counters} on {holder}" if mode == "gain" else f"remove {counters} from {holder}"
            ) + after
        case st.Withdraw(what):
            return f"remove {who(what)} from combat"
        case st.ChangeStat(to, stat, "set", amount, duration):
            whose = nouns.possessive(voice, to, voice.term("stat", stat))
            before, after = amounts.quantity(voice, amount)
            return (
                f"set {whose} {f'to {before}' if before else ''}{after}{_lasting(voice, duration)}".replace(
                    "  ", " "
                )
            )
        case st.ChangeStat(to, stat, mode, amount, duration):
            unit = who(to)
            changed, after = amounts.of(voice, amount, voice.term("stat", stat))
            return (
                (f"give {changed} to {unit}" if mode == "gain" else f"remove {changed} from {unit}")
                + after
                + _lasting(voice, duration)
            )
        case st.TransferStat(source, to, stat, amount, becomes, duration):
            giver, taker = who(source), who(to)
            moved, after = amounts.of(voice, amount, voice.term("stat", stat))
            changed = f" as {voice.term('stat', becomes)}" if becomes != stat else ""
            return f"transfer {moved} from {giver} to {taker}{changed}{after}{_lasting(voice, duration)}"
        case st.SwapStats(first, first_stat, second, second_stat, duration):
            mine = nouns.possessive(voice, first, voice.term("stat", first_stat))
            theirs = nouns.possessive(voice, second, voice.term("stat", second_stat))
            return f"swap {mine} with {theirs}{_lasting(voice, duration)}"
        case st.Inflict(to, status, duration):
            verb = "inflict {} on {}" if voice.lexicon.polarity.get(status) == "negative" else "give {} to {}"
            verb = "{} {}" if " " not in status else verb
            return verb.format(voice.term("status", status), who(to)) + amounts.duration(
                voice, duration, st.PERMANENT
            )
        case st.InflictRandom(to, count, polarity):
            kind = "random status effect" if polarity == "fitting" else f"random {polarity} status effect"
            return f"give {amounts.of(voice, count, kind, kind + 's')[0]} to {who(to)}"
        case st.RemoveStatus(of, "negative", None):
            return f"cleanse {who(of)}"
        case st.RemoveStatus(of, which, count):
            return f"remove {_statuses(voice, which, count)} from {who(of)}"
        case st.MoveStatus(source, to, which, copy):
            verb = "copy" if copy else "transfer"
            return f"{verb} {_statuses(voice, which, None)} from {who(source)} to {who(to)}"
        case st.Destroy(what):
            return f"destroy {who(what)}"
        case st.Reposition(what, to):
            place = {"column": "another Column", "empty column": "an empty Column"}.get(to)
            return (
                f"swap {who(what)}"
                if to == "swap"
                else f"move {who(what)} to {place or 'the ' + voice.word(to)}"
            )
        case st.Exchange(what):
            return f"swap {who(what)}"
        case st.Strike(attacker, _, target) if target:
            return f"{rules.does(voice, attacker, 'attack', who(target))} without using a Skull Gem"
        case st.Strike(attacker):
            return f"attack with {who(attacker)} without using a Skull Gem"
        case st.TakeControl(what, duration, taker):
            takes = "take" if taker == "you" else "your opponent takes"
            return f"{takes} control of {who(what)}{amounts.duration(voice, duration, st.PERMANENT)}"
    return None


def _statuses(voice: Voice, which: str, count: ex.Number | None) -> str:
    noun = (
        which[:-1]
        if which in ("buffs", "debuffs")
        else f"{which} status effect"
        if which in ("negative", "positive")
        else None
    )
    if noun is None:
        return voice.term("status", which)
    return f"{count.value if count else 'all'} {noun}{'s' * (count != ex.Number(1))}"


def _damage(voice: Voice, step: st.Damage) -> str:
    verb = rules.does(voice, step.source, "deal", "") if step.source else "deal"
    kinds = (
        [voice.word("true")] * step.true
        + [listed([voice.term("material", m) for m in step.materials], "and")]
        if step.materials
        else [voice.word("true")] * step.true
    )
    victims = "" if step.source else nouns.things(voice, step.to)
    dealt, after = amounts.of(voice, step.amount, " ".join([*kinds, "damage"]))
    link = {None: "to", "chosen": "split as you like among", "random": "split randomly among"}[step.split]
    said = (
        f"{verb} {dealt} {link} {victims}{after}"
        if victims
        else f"{verb} {dealt}{after} {link} {nouns.things(voice, step.to)}"
    )
    said += " with its own weapon" * step.with_weapon + ", ignoring immunities" * step.ignores_immunity
    return said + ", ignoring Barrier" * step.ignores_barrier + " (carry-over)" * step.carry_over


def _on_cards(voice: Voice, step: st.Step) -> str | None:
    match step:
        case st.Move(what, to, result):
            plural = nouns.is_plural(voice, what)
            if result is not None:
                voice.held[result] = nouns.held_by(voice, what, plural)
            words = {
                "bottom": "recycle {}"
                if ("recycle",) in voice.lexicon.senses
                else "put {} on the bottom of its owner's {deck}",
                **_DESTINATIONS,
            }[to]
            if to == "discard" and voice.style != "labels":
                words = "discard {}"
            words = words.replace("its", "their") if plural else words
            said = words.format(
                nouns.things(voice, what), deck=voice.word("deck"), discard=voice.word("discard")
            )
            return said + " in any order" * step.ordered
        case st.Draw(player, count, result) | st.Pool(player, count, result):
            noun = "card" if isinstance(step, st.Draw) else "gem"
            if result is not None:
                voice.held[result] = Held(noun, count != ex.Number(1))
            taken, after = amounts.of(voice, count, voice.word(noun), voice.word(noun, True))
            return f"{_player_does(voice, player, step.op)} {taken}{after}"
        case st.PickUp(var, _, _, ex.Depth(_, where)):
            sought = nouns.things(voice, ex.Cards("deck", "you", where), "a").replace(" in your Deck", "")
            return (
                f"pick up cards from your Deck until you find {sought}{voice.naming(var, Held('card', True))}"
            )
        case st.PickUp(var, zone, player, count):
            noun = "card" if zone == "deck" else "gem"
            taken, after = amounts.of(voice, count, voice.word(noun), voice.word(noun, True))
            naming = voice.naming(var, Held(noun, count != ex.Number(1)))
            return (
                f"pick up {taken} from {nouns.belonging_to(voice, player, voice.word(zone))}{after}{naming}"
            )
        case st.Reveal(what, private):
            return f"{'look at' if private else 'reveal'} {nouns.things(voice, what)}"
        case st.Shuffle(zone, player):
            return f"shuffle {nouns.belonging_to(voice, player, voice.word(zone))}"
        case st.Summon(what, st.Spot(place, near)):
            card = nouns.things(voice, what)
            if near and place == "behind":
                return f"summon {card} behind {nouns.things(voice, near)}"
            if near:
                return f"summon {card} into {nouns.possessive(voice, near, 'Column')}"
            slots = "an empty Column" if place == "empty column" else f"the {voice.word(place)}"
            return f"summon {card} into {slots}"
        case st.Summon(what) | st.Play(what):
            return f"{step.op} {nouns.things(voice, what)}"
        case st.Attach(what, to):
            verb = "attach" if voice.dialect.defaults.carrier == voice.dialect.leader else "equip"
            return f"{verb} {nouns.things(voice, what)} to {nouns.things(voice, to)}"
    return None


def _answers_a_play(voice: Voice) -> bool:
    return any(event.kind == "play" for event in voice.events)


def _on_match(voice: Voice, step: st.Step) -> str:
    match step:
        case st.ChangeResource("you", "ap", "gain", ex.EventAmount()) if _answers_a_play(voice):
            return "refund the AP"
        case st.ChangeResource(player, name, mode, amount):
            changed, after = amounts.of(voice, amount, voice.resource(name, False), voice.resource(name))
            return (
                f"steal {changed} from your opponent{after}"
                if mode == "steal"
                else f"{_player_does(voice, player, mode)} {changed}{after}"
            )
        case st.StartStorm(kind):
            return (
                "start a Storm of your choice"
                if kind == "chosen"
                else f"start a {kind if kind == 'random' else kind.title()} Storm"
            )
        case st.Win(player):
            return "you win the game" if player == "you" else "you lose the game"
        case st.Counter(None):
            return "counter it"
        case st.Counter(ex.Event(actor=ex.Units(where=where)) as event):
            users = [words for filter in where if (words := nouns.adjective(voice, filter))]
            return " ".join(["counter an enemy", *users, events.power(voice, event)])
        case st.ExtendStorm(turns):
            return f"extend the Storm by {turns.value} turn{'s' * (turns.value != 1)}"
        case st.EndStorm():
            return "end the Storm"
        case st.Roll(var, dice):
            rolled = "a die" if dice.value == 1 else f"{dice.value} dice"
            return f"roll {rolled}{voice.naming(var, Held('result'))}"
        case st.Flip(var, coins):
            flipped = "a coin" if coins.value == 1 else f"{coins.value} coins"
            return f"flip {flipped}{voice.naming(var, Held('heads'))}"
        case st.ChooseColor(var):
            voice.held[var] = Held("color")
            return "choose a color"
        case st.ChooseNumber(var, most):
            highest = amounts.measure(voice, most)
            return f"choose a number, to a maximum of {highest}{voice.naming(var, Held('amount'))}"
        case st.Perform(keyword, _, amount, target, by):
            doer = f"{rules.subject(voice, by)} " if by else ""
            size, own = amounts.measure(voice, amount) if amount else "", voice.lexicon.keywords[keyword]
            order = own.written(size, nouns.things(voice, target) if target else "")
            verb, space, rest = order.partition(" ")
            return f"{doer}{plural_of(verb)}{space}{rest}" if by else order
        case st.Note(var, amount):
            return f"note {amounts.measure(voice, amount)}{voice.naming(var, Held('amount'))}"
        case st.Apply(rule, duration, once):
            return _applied(voice, rule, duration, once)
    raise ValueError(step.op)


def _applied(voice: Voice, rule: ru.Rule, duration: st.Duration, once: bool) -> str:
    lasting = amounts.duration(
        voice,
        duration,
        st.PERMANENT
        if once
        or (getattr(rule, "change", "") == "absorb" and voice.dialect.defaults.stat_duration == st.PERMANENT)
        else None,
    )
    if isinstance(rule, ru.Bestow):
        gift = amounts.with_amount(voice, rule.keyword, rule.amount)
        given = f"give {gift} to {nouns.things(voice, rule.who)}"
        return given + _lasting(voice, duration)
    if isinstance(rule, ru.Reaction | ru.Instead) or (
        isinstance(rule, ru.Modify)
        and (rule.condition or not (rule.event.kind == "damage" or rule.event.causes))
    ):
        opening = f"{lasting.strip()}, " if lasting else ""
        return opening + answered(
            voice, rule, "the next time" if once else "after" if rule.event.after else "when"
        )
    said = rules.rule(voice, rule, once)
    return (said.removesuffix(" each turn") if duration.span.startswith("during") else said) + lasting


def answered(
    voice: Voice, rule: ru.Reaction | ru.Instead | ru.Modify, when: str, also: tuple[ex.Event, ...] = ()
) -> str:
    """A trigger and its answer, as one sentence."""
    outer, voice.events = voice.events, (rule.event, *also)
    say = events.happens if isinstance(rule, ru.Reaction) else events.would_happen
    said = f"{when} {' or '.join(say(voice, event) for event in voice.events)}, "
    said += amounts.provided(voice, rule.condition)
    if isinstance(rule, ru.Modify):
        said += f"that amount {rules.change(voice, rule)}"
    elif isinstance(rule, ru.Instead) and rule.steps and isinstance(offer := rule.steps[0], st.Attempt):
        said += f"you may {_bracketed(body(voice, offer.first))} instead" + (
            f". If you do, {body(voice, offer.then)}" if offer.then else ""
        )
    elif isinstance(rule, ru.Instead):
        said += "prevent it" + (f", then {body(voice, rule.steps)}" if rule.steps else "")
    else:
        said += body(voice, rule.steps)
    voice.events = outer
    return said
