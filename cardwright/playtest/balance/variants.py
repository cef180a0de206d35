"""A card with another cost or stat: reading `--vary "CARD.FIELD=2,3,4"`, and making the set that holds it."""

import re
from dataclasses import replace

from cardwright.diagnostics import DiagnosticError
from cardwright.diagnostics.wording import listed, quoted
from cardwright.effects.abilities import Spell
from cardwright.effects.bundle import BundleCard
from cardwright.effects.walk import walk
from cardwright.engine.decisions import SetupError
from cardwright.model.definition import LARGEST_NUMBER
from cardwright.model.spelling import nearest, word_key
from cardwright.playtest.balance.matches import Variant
from cardwright.playtest.balance.study import Study, Trial
from cardwright.project.api import compile_ability

_COST = "cost"
_FORM = re.compile(r"(?P<card>.+)\.(?P<field>[^.=]+)=(?P<values>[^=]*)", re.DOTALL)


def varying(study: Study, text: str) -> Study:
    """The study with one more trial. Raises `SetupError`."""
    if (parts := _FORM.fullmatch(text)) is None:
        raise SetupError('write it as "Card Name.cost=2,3,4"')
    card = _card(study, parts["card"].strip())
    printed, least, most = _field(study, card, parts["field"].strip())
    values = re.findall(r"[^\s,]+", parts["values"])
    for value in values or [""]:
        if not (re.fullmatch(r"-?[0-9]{1,12}", value) and least <= int(value) <= most):
            raise SetupError(
                f"{printed.field} is a whole number from {least} to {most:,}, not {quoted(value)}"
            )
    asked = tuple(printed._replace(value=value) for value in dict.fromkeys(map(int, values)))
    bundles: dict[Variant | None, str] = {
        key: text for key, text in study.table.bundles.items() if key is not None
    }
    for variant in (*asked, printed):
        new = card if variant == printed else _varied(study, card, variant)
        cards = tuple(new if each is card else each for each in study.bundle.cards)
        bundles[variant] = replace(study.bundle, cards=cards).dumps()
    trials = (*study.trials, Trial(asked, printed))
    return replace(study, table=study.table._replace(bundles=bundles), trials=trials)


def first_spell(card: BundleCard) -> tuple[int, int] | None:
    """The place of its line, and its cost."""
    lines = enumerate(card.abilities)
    return next(((at, n.cost) for at, line in lines for n in walk(line.effect) if isinstance(n, Spell)), None)


def _varied(study: Study, card: BundleCard, variant: Variant) -> BundleCard:
    """A Spell's line is compiled again, since its cost may bring rules with it, as a limit on a free one."""
    if variant.field in card.fields or (spell := first_spell(card)) is None:
        return replace(card, fields={**card.fields, variant.field: variant.value})
    (at, cost), lines = spell, list(card.abilities)
    old, fault = lines[at].text, "its line doesn't print a cost"
    for number in (found for found in re.finditer(r"[0-9]+", old) if int(found[0]) == cost):
        text = f"{old[: number.start()]}{variant.value}{old[number.end() :]}"
        try:
            effect = compile_ability(text, study.project, type=card.type, rarity=card.fields.get("rarity"))
        except DiagnosticError as error:
            fault = error.diagnostics[0].message
            continue
        lines[at] = replace(lines[at], text=text, effect=effect)
        if first_spell(new := replace(card, abilities=tuple(lines))) == (at, variant.value):
            return new
    raise SetupError(f"{card.name} can't cost {variant.value}: {fault}")


def _card(study: Study, name: str) -> BundleCard:
    project = study.project
    compiled = project.by_id.get(name) or project.named(name)
    if compiled is None:
        near = nearest(name, [each.card.name for each in project.cards])
        hint = f"; did you mean {quoted(near)}?" if near else ""
        raise SetupError(f"the set has no card called {quoted(name)}{hint}")
    card = compiled.card
    if card.token:
        raise SetupError(f"{card.name} is a token, which no deck holds: vary a card that makes it")
    if card.id in study.left_out:
        raise SetupError(f"{card.name} can't be measured: {study.left_out[card.id]}")
    if not study.stand_ins(card.id):
        raise SetupError(f"{card.name} can't be measured: no other card could take its place")
    return next(each for each in study.bundle.cards if each.id == card.id)


def _field(study: Study, card: BundleCard, name: str) -> tuple[Variant, int, int]:
    """The card as printed, and the least and the most that the field may be."""
    definition = study.project.definition
    numbers = [key for key in definition.types[card.type].fields if definition.fields[key].kind == "number"]
    for key in numbers:
        field = definition.fields[key]
        if word_key(name) in map(
            word_key, (key, field.label, definition.shown.get(key, key), *field.aliases)
        ):
            if key not in card.fields:
                raise SetupError(f"{card.name} prints no {field.label}: give it one, and then vary that")
            return Variant(card.id, key, card.fields[key]), field.min, field.max
    spell = first_spell(card)
    if spell and word_key(name) == _COST:
        return Variant(card.id, _COST, spell[1]), 0, LARGEST_NUMBER
    known = dict.fromkeys([*(definition.shown.get(key, key) for key in numbers), *([_COST] if spell else [])])
    lack = "Spell, and so no cost" if word_key(name) == _COST else f"number called {quoted(name)}"
    raise SetupError(f"{card.name} has no {lack}" + (f": vary its {listed(known)}" if known else ""))
