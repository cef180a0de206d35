"""Instructions joined, made conditional, repeated, paid for and referred back to."""

from dataclasses import replace

from cardwright.effects import expressions as x
from cardwright.effects import rules
from cardwright.effects import steps as st
from tests.support.generator import orders, phrases
from tests.support.generator.orders import Order, order
from tests.support.generator.phrases import Amount, Target


def sentences(*texts):
    return ". ".join([texts[0], *(text[0].upper() + text[1:] for text in texts[1:])])


def command(w, make=order, *arguments):
    """An instruction with no subject of its own, as must follow "to" or "may"."""
    with w.without("allows_subjects"):
        return make(w, *arguments)


def joined(w, *words):
    """A closing duration is kept out, since it could cover both."""
    first = command(w)
    with w.without("allows_durations"):
        second = order(w)
    return Order(
        f"{first.text}{w.any(*words or (' and', ', then', ';'))} {second.text}", first.steps + second.steps
    )


def in_turn(w):
    first, second = order(w), order(w)
    return Order(sentences(first.text, second.text), first.steps + second.steps)


def opening_condition(w):
    """It covers the rest of its sentence, and no more."""
    (asked, condition), covered = (
        phrases.condition(w),
        joined(w, " and", ", then") if w.often(0.3) else order(w),
    )
    text, other = f"if {asked}, {covered.text}", order(w)
    return w.any(
        Order(text, (st.If(condition, covered.steps),)),
        Order(sentences(text, other.text), (st.If(condition, covered.steps), *other.steps)),
        Order(sentences(text, f"otherwise, {other.text}"), (st.If(condition, covered.steps, other.steps),)),
    )


def closing_condition(w):
    """It covers one instruction alone."""
    first = command(w) if w.often(0.4) else None
    with w.without("allows_durations"):
        last = order(w)
    asked, condition = phrases.condition(w)
    word, condition = w.any(("if", condition), ("unless", x.Not(condition)))
    text, steps = f"{last.text} {word} {asked}", (st.If(condition, last.steps),)
    return Order(f"{first.text}, then {text}", first.steps + steps) if first else Order(text, steps)


def _named(w):
    """A sentence that names some fighters and nothing else, with their side and a pronoun for them."""
    side = w.any("opponent", "opponent", "you")
    whom = w.any(phrases.chosen, phrases.one, phrases.several)(w, side, False)
    verb = orders.damage if side == "opponent" else w.any(orders.heal, orders.boost)
    opener = Order(f"{w.any('choose', 'pick', 'select')} {whom.text}", whom.picks)
    # To choose is no harm, so it gives "a Troop" no side.
    if w.often(0.8) or (side == "opponent" and "enem" not in whom.text):
        with w.without("allows_durations"):
            opener = command(w, verb, whom, phrases.constant(w))
    pronoun = "them" if whom.plural else w.any("it", "it", f"that {w.game.fighter}")
    return opener, side, Target(pronoun, whom.selector, plural=whom.plural)


def pronoun(w):
    opener, side, it = _named(w)
    with w.without("allows_durations"):
        last = (command if it.plural else lambda w, make, *rest: make(w, *rest))(
            w, orders.on, it, side, False
        )
    between = command(w, orders.draw)
    return w.any(
        Order(sentences(opener.text, last.text), opener.steps + last.steps),
        Order(f"{opener.text}{w.any(' and', ', then')} {last.text}", opener.steps + last.steps),
        *[Order(sentences(opener.text, between.text, last.text), opener.steps + between.steps + last.steps)]
        * it.text.startswith("that"),
    )


def asking_of_it(w):
    opener, side, it = _named(w)
    if it.plural:
        return pronoun(w)
    asked, condition = phrases.about(w, it.text, it.selector)
    then = w.any(orders.on(w, it, side, False), orders.draw(w))
    return Order(
        sentences(opener.text, f"if {asked}, {then.text}"), (*opener.steps, st.If(condition, then.steps))
    )


def instead(w):
    """It stays one hit."""
    whom, (usual, small), large = phrases.one(w, "opponent"), w.number(), w.any(7, 8, 9)
    asked, condition = w.any(phrases.about(w, "it", whom.selector), phrases.condition(w))
    hit, first = st.Damage(whom.selector, small), f"deal {usual} damage to {whom.text}"
    text, amount = w.any(
        (f"{first}. If {asked}, deal {large} instead", x.Number(large)),
        (f"{first}. If {asked}, deal {large} damage instead", x.Number(large)),
        (f"{first}. Deal {large} instead if {asked}", x.Number(large)),
        (f"{first}, or {large} if {asked}", x.Number(large)),
        (f"{first}. If {asked}, deal {large} more damage", x.Sum((small, x.Number(large)))),
        (f"{first}. Deal triple damage if {asked}", x.Times(3, small)),
    )
    return Order(text, (*whom.picks, st.If(condition, (replace(hit, amount=amount),), (hit,))))


def using(w, amount):
    """An instruction whose amount is "that much"."""
    that_much = w.any(
        *[Amount("that much ", "", amount)] * 3, Amount("twice that much ", "", x.Times(2, amount))
    )
    match w.any("gain", "self", "ally"):
        case "gain":
            return orders.gain(w, that_much)
        case "self":
            return orders.boost(w, orders.myself(w), that_much)
    return orders.boost(w, phrases.chosen(w, "you", False), that_much)


def that_much(w):
    """What the last instruction really did."""
    var = w.variable()
    first = command(w, orders.damage, phrases.target(w, "opponent"), phrases.amount(w), var)
    with w.without("allows_durations"):
        second = using(w, x.Value(var))
    text = w.any(sentences(first.text, second.text), f"{first.text}{w.any(' and', ', then')} {second.text}")
    return Order(text, first.steps + second.steps)


def paid(w):
    price, reward, other = orders.cost(w), command(w), order(w)
    offer = sentences(f"you may {price.text}", f"if you do, {reward.text}")
    return w.any(
        Order(f"{price.text} to {reward.text}", (st.Attempt(price.steps, reward.steps),)),
        Order(
            f"you may {price.text} to {reward.text}", (st.Attempt(price.steps, reward.steps, optional=True),)
        ),
        Order(offer, (st.Attempt(price.steps, reward.steps, optional=True),)),
        Order(
            sentences(offer, f"{w.any('otherwise', 'if you do not')}, {other.text}"),
            (st.Attempt(price.steps, reward.steps, other.steps, optional=True),),
        ),
    )


def optional(w):
    offered, other = command(w), order(w)
    text, step = f"you may {offered.text}", st.Attempt(offered.steps, optional=True)
    return w.any(Order(text, (step,)), Order(sentences(text, other.text), (step, *other.steps)))


def repeated(w):
    """A random target is picked afresh each time, and a chosen one is kept."""
    found, pick = phrases.kind(w, "opponent", simple=True), w.any("chosen", "random")
    text = phrases.a(found.one if pick == "chosen" else f"random {found.one}")
    whom = phrases.picked(w, text, found.units, pick=pick)
    hit = orders.damage(w, whom, phrases.constant(w))
    words, times = w.any(("twice", 2), ("3 times", 3), ("four times", 4))
    kept = len(whom.picks) * (pick == "chosen")
    return Order(f"{hit.text} {words}", (*hit.steps[:kept], st.Repeat(x.Number(times), hit.steps[kept:])))


def for_each(w):
    (thing, _, count), found = phrases.counted(w), phrases.kind(w, "opponent", simple=True)
    whom = phrases.picked(w, f"a random {found.one}", found.units, pick="random")
    hit = orders.damage(w, whom, phrases.constant(w))
    return Order(f"for each {thing}, {hit.text}", (st.Repeat(count, hit.steps),))


def each_its_own(w):
    found, stat, var = phrases.kind(w, "opponent", False, simple=True), w.stat(), w.variable()
    hit = st.Damage(x.Ref(var), x.Stat(stat.lower(), x.Ref(var)))
    text = w.any("deal damage to each {} equal to its {}", "each {} takes damage equal to its {}")
    return Order(text.format(found.one, stat), (st.ForEach(var, found.units, (hit,)),))


def by_chance(w):
    first, second, var, face = command(w), order(w), w.variable(), w.any(2, 3, 4, 5)
    high, low = x.Rolled(var, tuple(range(face, 7))), x.Rolled(var, tuple(range(1, face + 1)))
    return w.any(
        Order(
            sentences(
                "flip a coin", f"if heads, {first.text}", f"{w.any('if tails', 'otherwise')}, {second.text}"
            ),
            (st.Flip(var), st.If(x.CoinShows(var, "heads"), first.steps, second.steps)),
        ),
        Order(f"roll a die. On a {face} or higher, {first.text}", (st.Roll(var), st.If(high, first.steps))),
        Order(f"roll a die. On a {face} or lower, {first.text}", (st.Roll(var), st.If(low, first.steps))),
        Order(
            f"there is a {face}0% chance to {first.text}",
            (st.If(x.Chance(x.Number(face * 10)), first.steps),),
        ),
    )


def modes(w):
    first, second = order(w), order(w)
    text = w.any("choose one: {}; or {}", "choose one: • {}. • {}").format(first.text, second.text)
    return Order(text, (st.Modes((first.steps, second.steps)),))


def later(w):
    done = order(w)
    rule = rules.Reaction(x.Event("turn start", player="you"), done.steps)
    return Order(f"at the start of your next turn, {done.text}", (st.Apply(rule, st.PERMANENT, once=True),))


ANYWHERE = (order, order, joined, in_turn, opening_condition, closing_condition, paid, optional, repeated)
ANYWHERE += (for_each, by_chance, modes)
REFERRING = (pronoun, pronoun, asking_of_it, instead, that_much, each_its_own)
"""Those with a word that refers back, which a trigger's unit or amount could claim."""
