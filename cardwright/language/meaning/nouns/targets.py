"""Turns noun phrases into particular things, by the steps that pick them."""

from __future__ import annotations

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.language.lexing.words import Located, det, noun, participle, pronoun
from cardwright.language.meaning.discourse import ONE, Outcome, Things, Want
from cardwright.language.meaning.nouns import descriptions, places
from cardwright.language.meaning.nouns.coordination import HOW_PICKED, is_left_to_pick, spread
from cardwright.language.meaning.nouns.kinds import Description
from cardwright.language.meaning.nouns.selectors import subset, unite
from cardwright.language.meaning.scope import Scope
from cardwright.language.problems import Leftover, Unreadable
from cardwright.language.records import replace
from cardwright.language.syntax.tree import NounList, Phrase


def target(
    scope: Scope, nouns: NounList | Phrase, want: Want, source: places.Source = None, randomly: bool = False
) -> Things:
    """The things that a verb acts on. What two verbs share is picked once."""
    discourse = scope.discourse
    if known := discourse.referents.get(nouns):
        return known if isinstance(nouns, Phrase) else scope.mention(known, nouns)
    listed = spread(_listed(nouns))
    if listed.is_choice or len(listed.members) == 1:
        description = _one_choice(scope, nouns, listed, want, source)
        randomly = randomly and not (description.by and scope.dialect.defaults.ties == "random")
        if randomly and description.pick not in ("chosen", "random"):
            raise Unreadable(nouns, f"there is no choice in {scope.quote(nouns)} to make at random")
        found = pick(scope, replace(description, pick="random") if randomly else description, nouns)
    elif randomly:
        raise Unreadable(nouns, "it isn't clear which of these is picked at random", 'write "a random enemy"')
    else:
        since, described, parts = len(discourse.mentions), [], []
        for phrase in _picked_alike(scope, listed.members):
            described.append(descriptions.describe(scope, phrase, want, source))
            parts.append(pick(scope, described[-1], phrase))
        _check_source(source, described)
        picked = {part.selector for part in parts}
        discourse.mentions[since:] = [
            m for m in discourse.mentions[since:] if m.things.selector not in picked
        ]
        found = scope.mention(_together(parts), nouns)
    discourse.referents[nouns] = found
    return found


def _picked_alike(scope: Scope, members: tuple[Phrase, ...]) -> tuple[Phrase, ...]:
    """In "an enemy and an ally at random", the last words may be said of each."""
    *earlier, last = members
    how = last.qualifier(HOW_PICKED)
    if how is None or not any(map(is_left_to_pick, earlier)):
        return members
    if not scope.line.rivals.choose(how, "could go with each noun, or only the last", (True, False), "usual"):
        return members
    return (
        *(replace(m, qualifiers=(*m.qualifiers, how)) if is_left_to_pick(m) else m for m in earlier),
        last,
    )


def live(scope: Scope, nouns: NounList | Phrase, want: Want) -> Things:
    """The units that a standing rule covers: "all allies" takes in those that arrive later."""
    referents = scope.discourse.referents
    if nouns not in referents:
        listed = spread(_listed(nouns))
        if listed.is_choice:
            described = [_one_choice(scope, nouns, listed, want, None)]
        else:
            described = [descriptions.describe(scope, phrase, want) for phrase in listed.members]
        referents[nouns] = _together(
            [
                d.things if d.pick in (None, "all") else pick(scope, d, nouns, remember=False)
                for d in described
            ]
        )
    return scope.mention(referents[nouns], nouns)


def pool(
    scope: Scope, nouns: NounList | Phrase, want: Want, source: places.Source = None, remember: bool = True
) -> Things:
    """Everything that a phrase could mean, with no choice made: for a trigger, a count or a condition."""
    referents = scope.discourse.referents
    if isinstance(nouns, NounList):
        if nouns in referents:
            return referents[nouns]
        if len(nouns.members) > 1 and not nouns.is_choice and all(m.find(det("a")) for m in nouns.members):
            raise Unreadable(
                nouns, f"{scope.quote(nouns)} can't be asked for at once", "write a clause for each"
            )
    members = spread(nouns).members if isinstance(nouns, NounList) else (nouns,)
    described = [_unpicked(scope, phrase, want, source, remember) for phrase in members]
    _check_source(source, described)
    found = _united(scope, described)
    if isinstance(nouns, NounList):
        referents[nouns] = found
    return found


def _unpicked(scope: Scope, phrase: Phrase, want: Want, source: places.Source, remember: bool) -> Description:
    if phrase.find(noun("target")) or (phrase.find(participle("choose")) and phrase.find(det("a"))):
        raise _no_choice(scope, phrase)
    if phrase.head in pronoun("anything") and want.kinds == ("unit",) and not scope.pure:
        phrase = descriptions.as_units(phrase)
    found = descriptions.describe(scope, phrase, want, source)
    if found.area or found.pick not in (None, "all", "chosen") or found.count != ONE:
        raise _no_choice(scope, phrase)
    if remember and found.pick is None:
        scope.mention(found.things, phrase)
    return found


def _no_choice(scope: Scope, where: Located) -> Unreadable:
    return Unreadable(where, f"{scope.quote(where)} needs a choice, and none can be made here")


def _listed(nouns: NounList | Phrase) -> NounList:
    return nouns if isinstance(nouns, NounList) else NounList((nouns,))


def _check_source(source: places.Source, described: list[Description]) -> None:
    if isinstance(source, Phrase | NounList) and not any(each.is_from_source for each in described):
        raise Leftover(source)


def _together(parts: list[Things]) -> Things:
    if len(parts) == 1:
        return parts[0]
    sides = {part.side for part in parts}
    selector = ex.Together(tuple(part.selector for part in parts))
    return Things(selector, parts[0].kind, sides.pop() if len(sides) == 1 else "both", plural=True)


def _united(scope: Scope, described: list[Description]) -> Things:
    parts = [each.things for each in described]
    return replace(_together(parts), selector=unite(scope, [part.selector for part in parts]))


def options(scope: Scope, nouns: NounList, want: Want, source: places.Source = None) -> Description:
    """One choice among all that a list names, not yet made."""
    return _one_choice(scope, nouns, spread(nouns), want, source)


def _one_choice(
    scope: Scope, where: Located, listed: NounList, want: Want, source: places.Source
) -> Description:
    described = [descriptions.describe(scope, phrase, want, source) for phrase in listed.members]
    _check_source(source, described)
    first = described[0]
    if len(described) == 1:
        return first
    picking = [d for d in described if d.pick not in (None, "all")] or [Description(first.things, "chosen")]
    whole = [d.pick == "all" and d.things.plural for d in described]
    ways = {(d.pick, d.count, d.up_to, d.by) for d in picking}
    if len(ways) > 1 or any(d.area for d in described) or any(whole) != all(whole):
        message = f"{scope.quote(where)} mixes ways of picking"
        raise Unreadable(where, message, 'write "Choose one:" and a sentence for each')
    merged = replace(_united(scope, described), plural=first.things.plural, each=first.things.each)
    return replace(picking[0], things=merged, pick="all" if all(whole) else picking[0].pick)


def pick(scope: Scope, description: Description, where: Located, remember: bool = True) -> Things:
    found = description.things
    is_live = scope.pure or (scope.states != "never" and not scope.steps and _is_a_leaders_own(scope, found))
    if description.pick is not None and not (is_live and description.pick == "all"):
        if scope.pure:
            raise _no_choice(scope, where)
        if (scope.actor == "both" or description.from_each) and description.pick != "all":
            found = _each_player_picks(scope, description, where)
        else:
            found = replace(found, selector=_choose(scope, description, found.selector, scope.actor))
        if description.pick != "all" or not remember:
            scope.discourse.outcomes.append(Outcome("choose", "", scope.findings.variables - 1, found, True))
    return scope.mention(found, where) if remember else found


def _is_a_leaders_own(scope: Scope, things: Things) -> bool:
    """ "Your weapon" is whichever you have, in a lasting state that reads its stats."""
    is_read = scope.clause.action in ("cost", "have") and things.kind == "equipment"
    return is_read and isinstance(things.selector, ex.Attached) and scope.is_leader(things.selector.to)


def _choose(scope: Scope, description: Description, among: ex.Selector, actor: ex.Side) -> ex.Ref:
    var, how = scope.new_var(), description.pick or "all"
    is_asked = description.chooser or description.up_to or scope.clause.action in ("choose", "search")
    if how == "chosen" and not is_asked and _is_hidden(among, actor):
        how = scope.dialect.defaults.hidden_pick
    if description.things.plural:
        scope.discourse.plural_vars.add(var)
    if description.area and isinstance(among, ex.Units):
        is_row, is_random = description.area == "row", how == "random"
        scope.emit(
            st.ChooseArea(
                var,
                "row" if is_row else "column",
                among.side,
                "random" if is_random else "chosen",
                among.where,
            )
        )
    elif description.are_unlike and isinstance(description.count, ex.Number):
        picks: tuple[ex.Ref, ...] = ()
        for _ in range(description.count.value):
            unlike = subset(among, [ex.Fails(ex.Shares("card", earlier)) for earlier in picks])
            picks += (
                _choose(
                    scope,
                    replace(
                        description,
                        things=replace(description.things, plural=False),
                        count=ONE,
                        are_unlike=False,
                    ),
                    unlike,
                    actor,
                ),
            )
        scope.emit(st.Choose(var, ex.Together(picks), "all", ONE))
    elif how == "all":
        scope.emit(st.Choose(var, among, "all", ONE))
    else:
        chooser = "you" if how == "random" else description.chooser or actor
        scope.emit(st.Choose(var, among, how, description.count, description.up_to, description.by, chooser))
    return ex.Ref(var)


def _is_hidden(cards: ex.Selector, player: ex.Side) -> bool:
    if isinstance(cards, ex.Together):
        return any(_is_hidden(part, player) for part in cards.parts)
    is_held = isinstance(cards, ex.Cards) and cards.zone == "hand" and cards.player != player
    return is_held or (isinstance(cards, ex.Cards) and cards.zone == "deck")


def _each_player_picks(scope: Scope, description: Description, where: Located) -> Things:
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
