"""Single instructions, each in several wordings, with their steps."""

from typing import NamedTuple

from cardwright.effects import expressions as x
from cardwright.effects import rules
from cardwright.effects import steps as st
from tests.support.generator import phrases
from tests.support.generator.phrases import Target


class Order(NamedTuple):
    text: str
    steps: tuple


def _order(w, whom, steps, *wordings, told=()):
    """`told` has wordings with the target as their subject, and "(s)" for the verb's ending."""
    stated = [f"{whom.text} {text.replace('(s)', '' if whom.plural else 's')}" for text in told]
    return Order(w.any(*wordings, *stated * w.allows_subjects), (*whom.picks, *steps))


def damage(w, whom, amount=None, result=None):
    n, after, value = amount or phrases.amount(w)
    material = w.any("fire", "iron", "silver")
    special = (
        ("True damage", {"true": True}) if w.is_gow else (f"{material} damage", {"materials": (material,)})
    )
    noun, how = special if w.often(0.2) else ("damage", {})
    step = st.Damage(whom.selector, value, result=result, **how)
    wordings = [f"deal {n}{noun} to {whom.text}{after}"] * 2
    if not after:
        wordings.append(f"inflict {n}{noun} on {whom.text}")
    return _order(w, whom, [step], *wordings, told=[f"take(s) {n}{noun}{after}"])


def heal(w, whom, amount=None):
    n, after, value = amount or phrases.amount(w)
    life, wordings = w.game.life, []
    if n:
        wordings.append(f"heal {whom.text} for {n.strip()}{after}")
    step = st.Heal(whom.selector, life.lower(), value)
    return _order(w, whom, [step], f"restore {n}{life} to {whom.text}{after}", *wordings)


def _lasting(w, default):
    if not (w.allows_durations and w.often(0.3)):
        return "", default
    text, duration = ("permanently", st.PERMANENT) if w.often(0.15) else phrases.duration(w)
    return f" {text}", duration


def boost(w, whom, amount=None):
    (n, after, value), stat = amount or phrases.amount(w), w.stat()
    time, duration = _lasting(w, w.game.stat_duration) if not after else ("", w.game.stat_duration)
    step = st.ChangeStat(whom.selector, stat.lower(), "gain", value, duration)
    wordings = [f"{w.any('give', 'grant')} {n}{stat} to {whom.text}{after}{time}"]
    if _is_short(whom):
        wordings += [f"give {whom.text} {n}{stat}{after}{time}"] * 2
    if whom.selector == x.This():
        wordings += [f"gain {n}{stat}{after}{time}"] * 4
    return _order(w, whom, [step], *wordings, told=[f"gain(s) {n}{stat}{after}{time}"])


def _is_short(whom):
    """Whether a second object can follow it and be told apart by a reader."""
    return not {"with", "without", "that", "except"} & set(whom.text.split()[1:])


def two_stats(w, whom):
    first, second = (w.random.randint(1, 4) for _ in range(2))
    (time, duration), stats = _lasting(w, w.game.stat_duration), w.game.stats[:2]
    gains = f"{first} {stats[0]} and {second} {stats[1]}" if w.is_gow else f"+{first}/+{second}"
    steps = [
        st.ChangeStat(whom.selector, stat.lower(), "gain", x.Number(size), duration)
        for stat, size in zip(stats, (first, second), strict=True)
    ]
    wordings = [f"give {gains} to {whom.text}{time}", *[f"give {whom.text} {gains}{time}"] * _is_short(whom)]
    return _order(w, whom, steps, *wordings, told=[f"{'gain' if w.is_gow else 'get'}(s) {gains}{time}"])


def weaken(w, whom):
    """Health that is lost stays lost."""
    (n, number), stat, is_told = w.number(), w.stat(), w.allows_subjects and w.often(0.5)
    time, duration = _lasting(w, st.PERMANENT if is_told and stat == "health" else w.game.stat_duration)
    step = st.ChangeStat(whom.selector, stat.lower(), "lose", number, duration)
    if is_told:
        return _order(w, whom, [step], told=[f"lose(s) {n} {stat}{time}"])
    return _order(w, whom, [step], f"{w.any('remove', 'eliminate')} {n} {stat} from {whom.text}{time}")


def steal(w, whom):
    (n, number), stat = w.number(), w.any("Attack", "Armor", "Life")
    step = st.TransferStat(whom.selector, x.This(), stat.lower(), number, stat.lower())
    return _order(w, whom, [step], f"steal {n} {stat} from {whom.text}")


def afflict(w, whom):
    names = w.some(("Burn", "Poison", "Stun", "Freeze", "Web", "Silence", "Entangle"), w.any(1, 1, 1, 2))
    steps, listed = [st.Inflict(whom.selector, name.lower()) for name in names], " and ".join(names)
    return _order(w, whom, steps, *[f"{listed} {whom.text}"] * 2, f"inflict {listed} on {whom.text}")


def protect(w, whom):
    step = st.Inflict(whom.selector, "barrier")
    return _order(w, whom, [step], f"give Barrier to {whom.text}", told=["gain(s) Barrier"])


def cleanse(w, whom):
    wordings = f"cleanse {whom.text}", f"remove all negative status effects from {whom.text}"
    return _order(w, whom, [st.RemoveStatus(whom.selector, "negative")], *wordings)


def destroy(w, whom):
    return _order(w, whom, [st.Destroy(whom.selector)], f"{w.any('destroy', 'kill', 'slay')} {whom.text}")


def bounce(w, whom):
    hand = "their owner's hand" if whom.plural else "its owner's hand"
    return _order(w, whom, [st.Move(whom.selector, "hand")], f"return {whom.text} to {hand}")


def forbid(w, whom):
    words, deed = w.any(("attack", "attack"), ("be healed", "be healed"), ("cast Spells", "cast"))
    time, duration = phrases.duration(w)
    step = st.Apply(rules.Restriction(whom.selector, deed), duration)
    return Order(f"{whom.text} {w.any('cannot', 'can' + chr(39) + 't')} {words} {time}", (*whom.picks, step))


def harms(w, leaders=True):
    """With `leaders`, only those that a Hero or a god can suffer."""
    lasting = [forbid] * (w.allows_subjects and w.allows_durations)
    return [
        damage,
        damage,
        *[afflict, afflict, steal] * w.is_gow,
        *[weaken, destroy, bounce, *lasting] * (not leaders),
    ]


def helps(w):
    return [heal, boost, boost, two_stats, *[protect, cleanse] * w.is_gow]


def on(w, whom, side, leaders=True):
    """Harm for an enemy, or help for an ally."""
    return w.any(*(harms(w, leaders) if side == "opponent" else helps(w)))(w, whom)


def gain(w, amount=None):
    (n, after, value), (name, resource) = amount or phrases.amount(w), w.any(*w.game.resources.items())
    return Order(f"gain {n}{name}{after}", (st.ChangeResource("you", resource, "gain", value),))


def draw(w):
    n, number = w.number(2)
    return w.any(
        Order("draw a card", (st.Draw("you", x.Number(1)),)),
        Order(f"draw {n} cards", (st.Draw("you", number),)),
        *[Order(f"pool {n} Gems", (st.Pool("you", number),))] * w.is_gow,
        *[Order(f"your opponent draws {n} cards", (st.Draw("opponent", number),))] * w.allows_subjects,
    )


def cost(w):
    (n, number), (name, resource), var = w.number(2), w.any(*w.game.resources.items()), w.variable()
    verb, pile = ("recycle", "bottom") if w.is_gow else ("discard", "discard")
    others = x.Units("you", (w.is_fighter, phrases.NOT_THIS))
    give_up = Order(
        f"sacrifice another allied {w.game.fighter}", (st.Choose(var, others), st.Destroy(x.Ref(var)))
    )
    was_first, w.has_named = not w.has_named, True
    return w.any(
        Order(f"{w.any('spend', 'pay')} {n} {name}", (st.ChangeResource("you", resource, "spend", number),)),
        Order(
            f"{verb} a card from your hand",
            (st.Choose(var, x.Cards("hand", "you")), st.Move(x.Ref(var), pile)),
        ),
        *[give_up] * was_first,
    )


def myself(w):
    return Target(w.this, x.This())


def order(w):
    match w.any("harm", "harm", "harm", "help", "help", "self", "gain", "draw"):
        case "harm":
            leaders = w.often(0.5)
            return on(w, phrases.target(w, "opponent", leaders), "opponent", leaders)
        case "help":
            return on(w, phrases.target(w, "you", w.is_gow), "you")
        case "self":
            return boost(w, myself(w))
        case "gain":
            return gain(w)
    return draw(w)
