"""Turns a description into particular things, by a step that picks them."""

from __future__ import annotations

from copy import deepcopy
from dataclasses import replace
from typing import Literal, cast

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.language.binder import filters, things
from cardwright.language.binder.scope import ONE, Outcome, Scope, Things, Want
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import NOWHERE, Group, Located, Phrase, Qualifier, Word


def target(
    scope: Scope, group: Group, want: Want, source: Phrase | None = None, randomly: bool = False
) -> Things:
    """The things that a verb acts on. A group that two verbs share is picked once."""
    if group in scope.bound:
        return scope.mention(scope.bound[group], group)
    members = _spread(group)
    if group.is_choice or len(members) == 1:
        description = united(scope, group, members, want, source)
        if randomly and description.pick not in ("chosen", "random"):
            raise Unreadable(group, f"there is no choice in {scope.quote(group)} to make at random")
        description.pick = "random" if randomly else description.pick
        found = pick(scope, description, group)
    elif randomly:
        raise Unreadable(group, "it isn't clear which of these is picked at random", 'write "a random enemy"')
    else:
        first_mention = len(scope.mentions)
        parts = [pick(scope, things.describe(scope, phrase, want, source), phrase) for phrase in members]
        picked = {part.selector for part in parts}
        scope.mentions[first_mention:] = [
            m for m in scope.mentions[first_mention:] if m.things.selector not in picked
        ]
        found = scope.mention(_together(parts), group)
    scope.bound[group] = found
    return found


def target_phrase(scope: Scope, phrase: Phrase, want: Want) -> Things:
    if phrase not in scope.bound:
        scope.bound[phrase] = target(scope, Group([phrase]), want)
    return scope.bound[phrase]


def live(scope: Scope, group: Group, want: Want) -> Things:
    """The units that a standing rule covers: "all allies" takes in those that arrive later."""
    if group in scope.bound:
        return scope.mention(scope.bound[group], group)
    descriptions = [things.describe(scope, phrase, want) for phrase in _spread(group)]
    if group.is_choice:
        descriptions = [_unite(scope, group, descriptions)]
    parts = [
        d.things if d.pick in (None, "all") else pick(scope, d, group, remember=False) for d in descriptions
    ]
    scope.bound[group] = scope.mention(_together(parts), group)
    return scope.bound[group]


def pool(scope: Scope, group: Group, want: Want, source: Phrase | None = None) -> Things:
    """Everything that any member of a group could mean, with no choice made."""
    if group not in scope.bound:
        if len(group.members) > 1 and not group.is_choice and all(m.find("det", "a") for m in group.members):
            raise Unreadable(
                group, f"{scope.quote(group)} can't be asked for at once", "write a clause for each"
            )
        parts = [things.pool(scope, phrase, want, source) for phrase in _spread(group)]
        scope.bound[group] = replace(_together(parts), selector=unite(scope, [p.selector for p in parts]))
    return scope.bound[group]


def _spread(group: Group) -> list[Phrase]:
    """The members, each with the words that it shares: "an enemy Troop or Hero"."""
    members = group.each()
    first, last = members[0], members[-1]
    if len(members) == 1:
        return _both_extremes(first)
    if first.head.type == "BARE" and {word.value for word in group.conjunctions} == {","}:
        raise Unreadable(group, "this could be one thing or several", 'write "that is not … or …"')
    denied = first.qualifiers[-1] if first.qualifiers else None
    if denied and denied.word.value == "that isn't" and denied.phrase and group.is_choice:
        # "A minion that isn't a Witch or a Demon" is neither.
        kin = denied.phrase.head.cls
        if all(
            m.head.cls == kin and not m.qualifiers and all(w.value == "a" for w in m.words)
            for m in members[1:]
        ):
            first.qualifiers += [Qualifier(_copy(denied.word), member) for member in members[1:]]
            del members[1:]
            group.conjunctions.clear()
            return members
    if first.qualifiers and (spared := first.qualifiers[-1]).word.value == "other than" and spared.phrase:
        # "All Troops except Elves and Beasts" spares both.
        if not all(
            member.head.cls == spared.phrase.head.cls and not member.find("det") for member in members[1:]
        ):
            raise Unreadable(group, "it isn't clear how far this exception reaches", "put the exception last")
        first.qualifiers += [Qualifier(_copy(spared.word), member) for member in members[1:]]
        del members[1:]
        group.conjunctions.clear()
        return members
    if all(
        not (m.leads or m.owner or m.find("det") or m.find("number")) and m.head.cls != "pronoun"
        for m in members[1:]
    ):
        for member in members[1:]:
            has_side = (
                member.is_noun("ally", "enemy")
                or member.find("adjective", "allied")
                or member.find("noun", "enemy")
            )
            shared = [
                w
                for w in first.words
                if w.cls in ("det", "number") or w.value in ("target", "random", "other")
            ]
            if not member.words:
                shared += _descriptions(first.words)
            shared += [w for w in first.words if w.value in ("enemy", "ally", "allied") and not has_side]
            member.words = [_copy(word) for word in shared] + member.words
            member.leads = [_copy(word) for word in first.leads]
            member.owner = first.owner
        for member in members[:-1]:
            is_place = all(
                q.word.cls == "post" or q.word.value in ("in", "attached to", "from") for q in last.qualifiers
            )
            if not member.qualifiers and (is_place or member.head.cls == last.head.cls):
                member.qualifiers = deepcopy(last.qualifiers)
    elif (owned := last.qualifier("post", "yours", "theirs")) and all(
        not m.qualifiers
        and all(w.cls == "det" and w.value in ("each", "a", "all") for w in m.words)
        and not m.is_noun("ally", "enemy")
        for m in members[:-1]
    ):
        for member in members[:-1]:
            member.qualifiers = [deepcopy(owned)]
    return members


def _descriptions(words: list[Word]) -> list[Word]:
    """What "a non-Red or Rare Goblin or Orc" says of the Orc too."""

    def describes(word: Word) -> bool:
        is_state = word.value in ("attacking", "blocking", "damaged")
        return is_state or word.cls in ("afflicted", "participle", "color", "rarity", "kingdom")

    return [
        word
        for word, after in zip(words, [*words[1:], NOWHERE], strict=False)
        if describes(word) or ((word.cls == "conj" or word.value == "non") and describes(after))
    ]


def _copy(word: Word) -> Word:
    return replace(word, used=False)


def _both_extremes(phrase: Phrase) -> list[Phrase]:
    """ "The strongest and weakest enemies" is one of each."""
    extremes = [word for word in phrase.words if word.means("adjective", "strongest", "weakest")]
    if len(extremes) < 2 or not phrase.take("conj", "and"):
        return [phrase]
    phrase.head.form = ""
    other = deepcopy(phrase)
    other.words.pop(phrase.words.index(extremes[0]))
    phrase.words.remove(extremes[1].use())
    return [phrase, other]


def _together(parts: list[Things]) -> Things:
    if len(parts) == 1:
        return parts[0]
    sides = {part.side for part in parts}
    selector = ex.Together(tuple(part.selector for part in parts))
    return Things(selector, parts[0].kind, sides.pop() if len(sides) == 1 else "both", plural=True)


def united(
    scope: Scope, group: Group, members: list[Phrase], want: Want, source: Phrase | None
) -> things.Description:
    return _unite(scope, group, [things.describe(scope, phrase, want, source) for phrase in members])


def _unite(scope: Scope, group: Group, options: list[things.Description]) -> things.Description:
    """One choice among the members of an "or"."""
    first = options[0]
    if len(options) == 1:
        return first
    picking = [option for option in options if option.pick not in (None, "all")] or [
        things.Description(first.things, "chosen")
    ]
    ways = {(option.pick, option.count, option.up_to, option.by) for option in picking}
    every = all(option.pick == "all" and option.things.plural for option in options)
    if len(ways) > 1 or any(o.area or (o.pick == "all" and o.things.plural and not every) for o in options):
        raise Unreadable(
            group,
            f"{scope.quote(group)} mixes ways of picking",
            'write "Choose one:" and a sentence for each',
        )
    merged = replace(
        _together([option.things for option in options]),
        selector=unite(scope, [option.things.selector for option in options]),
        plural=first.things.plural,
        each=first.things.each,
    )
    return replace(picking[0], things=merged, pick="all" if every else picking[0].pick)


def unite(scope: Scope, selectors: list[ex.Selector]) -> ex.Selector:
    """One selector for several, as plain as can be: "a Troop or Hero" is just a unit."""
    first = selectors[0]
    if len(selectors) == 1:
        return first
    alike = [s for s in selectors if isinstance(s, ex.Units | ex.Cards | ex.Subset | ex.Column)]
    if len(alike) == len(selectors):
        wheres = [set(selector.where) for selector in alike]
        common = set.intersection(*wheres)
        rests = [where - common for where in wheres]
        if len({replace(selector, where=()) for selector in alike}) == 1 and all(
            len(rest) <= 1 for rest in rests
        ):
            options = {filter for rest in rests for filter in rest}
            every_unit = options == {
                ex.Has("type", scope.dialect.leader),
                ex.Has("type", scope.dialect.fighter),
            }
            if all(rests) and not (every_unit and not isinstance(first, ex.Cards)):
                common.add(filters.either(options))
            return replace(alike[0], where=filters.ordered(common))
        if all(isinstance(selector, ex.Units) for selector in alike) and not any(rests):
            return ex.Units("both", filters.ordered(common))
    return ex.Together(tuple(selectors))


def pick(scope: Scope, description: things.Description, where: Located, remember: bool = True) -> Things:
    found = description.things
    if description.pick is not None and not (scope.pure and description.pick == "all"):
        if scope.pure:
            raise Unreadable(where, f"{scope.quote(where)} needs a choice, and none can be made here")
        if (scope.actor == "both" or description.from_each) and description.pick != "all":
            found = _each_player_picks(scope, description, where)
        else:
            found = replace(found, selector=_choose(scope, description, found.selector, scope.actor))
        if description.pick != "all" or not remember:
            scope.outcomes.append(Outcome("choose", "", scope.variables - 1, found, True))
    return scope.mention(found, where) if remember else found


def _choose(scope: Scope, description: things.Description, among: ex.Selector, actor: ex.Side) -> ex.Ref:
    var = scope.new_var()
    how = description.pick or "all"
    if description.things.plural:
        scope.plural_vars.add(var)
    if description.area and isinstance(among, ex.Units):
        shape = cast(Literal["row", "column"], description.area)
        scope.emit(
            st.ChooseArea(var, shape, among.side, "random" if how == "random" else "chosen", among.where)
        )
    elif how == "all":
        scope.emit(st.Choose(var, among, "all", ONE))
    else:
        chooser = "you" if how == "random" else description.chooser or actor
        scope.emit(st.Choose(var, among, how, description.count, description.up_to, description.by, chooser))
    return ex.Ref(var)


def _each_player_picks(scope: Scope, description: things.Description, where: Located) -> Things:
    selector = description.things.selector
    sides: tuple[ex.Side, ...] = ("you", "opponent")
    if isinstance(selector, ex.Units) and selector.side == "both":
        pools: list[ex.Selector] = [replace(selector, side=side) for side in sides]
    elif isinstance(selector, ex.Cards) and selector.player == "both":
        pools = [replace(selector, player=side) for side in sides]
    else:
        raise Unreadable(where, "each player can only pick from what is their own")
    choosers = sides if scope.actor == "both" else (scope.actor, scope.actor)
    refs = tuple(_choose(scope, description, among, who) for among, who in zip(pools, choosers, strict=True))
    return replace(description.things, selector=ex.Together(refs), plural=True, each=True)
