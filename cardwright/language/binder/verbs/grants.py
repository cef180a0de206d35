"""One clause's list of stats, statuses, counters and keywords, and who gets or loses them."""

from dataclasses import dataclass, field
from typing import Literal, cast

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.effects.walk import walk
from cardwright.language.binder import amounts, events, players, references, scaling, targets, things, times
from cardwright.language.binder.scope import ONE, Scope, Things, Want, uses_variables
from cardwright.language.binder.verbs import damage, roles, standing
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Argument, Clause, Group, Phrase, Word

Mode = Literal["gain", "lose"]


@dataclass
class Grant:
    """One clause's list of goods, and who gets or loses them."""

    scope: Scope
    clause: Clause
    group: Group
    mode: Mode
    holder: Group | None = None
    """Who is named as getting them, when that is not the subject."""
    harmful: bool = False
    _units: Things | None = None
    _scale: scaling.Scale | None = None
    _duration: list[st.Duration | None] = field(default_factory=list)
    _printed: ex.Amount | None = None
    _sign: str = ""
    _borrowed: ex.Amount | None = None
    """The amount of "gain its Attack"."""

    def run(self) -> None:
        members = self.group.each()
        if any(not amounts.resource_named(self.scope, phrase) for phrase in members):
            self._units = self._find_units()
        if not self.group.is_choice:
            start = len(self.scope.steps)
            for phrase in members:
                self._one(phrase)
            self._read_before_changing(start)
            return
        options = []
        for phrase in members:
            with self.scope.block() as steps:
                self._one(phrase)
            options.append(tuple(steps))
        self.clause.adverb("either")
        self.scope.emit(
            st.Modes(tuple(options), "random" if self.clause.adverb("randomly", "random") else "you")
        )

    def _read_before_changing(self, start: int) -> None:
        """In "gain Attack and Armor equal to your Attack", the Attack has to change last."""
        steps = self.scope.steps[start:]
        changes = [step for step in steps if isinstance(step, st.ChangeStat)]
        shared = [
            step
            for step in changes
            if any(other is not step and other.amount == step.amount for other in changes)
        ]
        read = {
            node.stat
            for step in shared
            for node in walk(step.amount)
            if isinstance(node, ex.Stat | ex.Measures)
        }
        moving = [step for step in changes if step.stat in read]
        if len(moving) > 1:
            raise Unreadable(
                self.clause,
                "each of these changes alters the amount of the next",
                "write a sentence for each",
            )
        self.scope.steps[start:] = sorted(steps, key=lambda step: step in moving)

    @property
    def is_state(self) -> bool:
        """Whether the clause says how things are, and not what to do."""
        scope, clause = self.scope, self.clause
        if times.has_duration(clause) or scope.duration or self._duration and self._duration[0]:
            return False
        return scope.states == "always" or (
            scope.states == "by verb" and clause.action in ("", "have", "get")
        )

    def _find_units(self) -> Things:
        scope, clause = self.scope, self.clause
        want = Want(("unit", "equipment"), "harm" if self.harmful else "help", alive=True)
        if self.holder:
            if self.group.is_choice and (word := self.holder.first.qualifier("post", "random")):
                self.holder.first.qualifiers.remove(word)
                clause.back.append(Argument(word.word, None))
            randomly = not self.group.is_choice and bool(clause.adverb("randomly", "random"))
            if self.is_state:
                return targets.live(scope, self.holder, want)
            return targets.target(scope, self.holder, want, randomly=randomly)
        first = self.group.first
        if (
            clause.action == "gain"
            and first.head.cls == "stat"
            and not first.find("number")
            and (first.owner or first.find("det", "its", "their"))
        ):
            self._borrowed = amounts.measure(scope, first)
        elif clause.subject is None and (owner := things.possessor(scope, first, want)):
            return owner
        if clause.action in ("give", "inflict", "remove", "reduce", "add") and self.harmful:
            return references.named_enemy(scope, clause)
        if clause.action in ("give", "add"):
            raise Unreadable(
                clause, "this doesn't say who gets it", 'add, say, "to an ally"', "unclear-target"
            )
        if clause.action in ("remove", "cleanse", "heal"):
            roles.check_means_self(scope, clause)
        found = roles.subject_units(scope, clause, want, live=self.is_state)
        self.group.first.take("det", "its", "their", "my")
        return found

    @property
    def units(self) -> Things:
        assert self._units is not None
        return self._units

    def duration(self, side: ex.Side | None = None) -> st.Duration | None:
        if not self._duration:
            known = side or (self._units.side if self._units else None)
            self._duration.append(times.duration(self.scope, self.clause, known))
        return self._duration[0] or self.scope.duration

    def amount(self, phrase: Phrase, whole: ex.Amount) -> ex.Amount:
        """The amount of one good. "4 Attack and Armor" is 4 of each."""
        scope = self.scope
        number = phrase.find("number")
        if number and number.form in ("+", "-"):
            self._sign, number.form = number.form, ""
        elif number:
            self._sign = ""
        if self._scale is None:
            self._scale = scaling.scale(scope, self.clause)
        by = self.clause.prep("by", test=roles.not_time)
        is_multiple = any(lead.value in ("half", "2", "3") for lead in phrase.leads)
        is_whose = phrase.owner or phrase.find("det") or phrase.qualifiers
        if is_multiple and not is_whose and (self.mode == "gain" or amounts.says_as_much(scope, phrase)):
            # "Gain twice as much Gold" is twice an earlier amount, and not twice your Gold.
            phrase.words.insert(0, Word("det", "that much", phrase.start, phrase.head.end))
        if self._borrowed and phrase is self.group.first:
            return self._scale.of(scope, self._borrowed, phrase)
        printed = amounts.measure(scope, by.first) if by else amounts.quantity(scope, phrase, whole)
        printed = printed or amounts.share(scope, phrase, whole) or self._printed
        if (
            printed is None
            and self.mode == "lose"
            and not self._scale.first.base
            and self.clause.action != "reduce"
        ):
            printed = (
                ex.Everything()
                if any(w.cls == "det" and w.used for w in phrase.words) or phrase.owner
                else None
            )
        self._printed = printed
        self.clause.adverb("each")
        return self._scale.of(scope, printed, phrase)

    def _one(self, phrase: Phrase) -> None:
        head = phrase.head
        if name := amounts.resource_named(self.scope, phrase):
            self._resource(phrase, name)
        elif head.cls == "stat":
            self._stat(phrase)
        elif head.cls == "pair":
            self._pair(phrase)
        elif head.cls == "keyword" or head.means("adjective", "unblockable"):
            self._keyword(phrase)
        elif phrase.is_noun("weapon") and self.mode == "gain":
            head.use()
            phrase.take("det", "a")
            self.scope.apply(
                rules.Armament(self.units.selector, damage.materials(phrase)), self._lasting(), self.clause
            )
        elif self.mode == "gain":
            self._status(phrase)
        else:
            self._lose_status(phrase)

    def _keyword(self, phrase: Phrase) -> None:
        if self.mode == "gain":
            standing.grant_keyword(self.scope, self.clause, phrase, self.units, self._lasting())
        elif phrase.head.cls == "keyword":
            lost = rules.Restriction(self.units.selector, "have keyword", None, phrase.head.use().value)
            self.scope.apply(lost, self._lasting(), self.clause)
        else:
            raise roles.misfit(self.scope, self.clause)

    def _lasting(self) -> st.Duration | None:
        gained = self.clause.action in ("gain", "give") and not self.is_state
        return self.duration() or (self.scope.heading.duration or st.PERMANENT if gained else None)

    def _stat(self, phrase: Phrase) -> None:
        stat = phrase.head.use().value
        holder = amounts.holder_of(self.scope, self.units, stat)
        less = phrase.take("adjective", "less")
        phrase.take("adjective", "extra", "more")
        if stat == self.scope.dialect.life and self.mode == "gain":
            phrase.take("adjective", "maximum")
        if self.clause.action == "have" and not (
            less or phrase.find("adjective") or (n := phrase.find("number")) and n.form
        ):
            raise Unreadable(
                phrase,
                f"{self.scope.quote(phrase)} could be a total or an increase",
                'write "+2" for an increase',
            )
        amount = self.amount(phrase, ex.Stat(stat, holder.selector))
        if (
            self.mode == "lose"
            and self._sign == "-"
            or (self.mode == "gain" and isinstance(amount, ex.Everything))
        ):
            raise roles.misfit(self.scope, self.clause)
        self._change(holder, stat, "lose" if less or self._sign == "-" else self.mode, amount)

    def _pair(self, phrase: Phrase) -> None:
        scope, pair = self.scope, phrase.head
        if not scope.dialect.stat_pairs:
            raise Unreadable(
                pair,
                f"{scope.quote(pair)} is not how {scope.dialect.title} writes stats",
                'write "+1 Attack and +1 Life"',
            )
        if self._scale is None:
            self._scale = scaling.scale(scope, self.clause)
        pair.use()
        phrase.take("det", "a")
        if pair.value == "counter":
            self._duration = [st.PERMANENT]
        phrase.take("adjective", "extra")
        self.clause.adverb("each")
        changes = list(zip(scope.dialect.stat_pairs, pair.form, (pair.number, pair.high or 0), strict=True))
        if pair.form == "==" and self.clause.action == "become":
            for stat, _, size in changes:
                duration = self.duration() or scope.dialect.stat_duration
                scope.emit(st.ChangeStat(self.units.selector, stat, "set", ex.Number(size), duration))
            return
        if (
            any(sign == "=" and size for _, sign, size in changes)
            or not any(size for _, _, size in changes)
            or self.mode == "lose"
        ):
            raise Unreadable(
                pair,
                f"{scope.quote(pair)} is not a change of stats",
                'write, say, "gets +1/+0" or "gets -1/-1"',
            )
        for stat, sign, size in changes:
            if size:
                self._change(
                    self.units,
                    stat,
                    "lose" if sign == "-" else "gain",
                    self._scale.of(scope, ex.Number(size), pair),
                )

    def _change(self, holder: Things, stat: str, mode: Mode, amount: ex.Amount) -> None:
        scope = self.scope
        if self.is_state and not uses_variables((holder.selector, amount)):
            if (
                isinstance(amount, ex.Everything | ex.Between)
                or stat == "breaking point"
                or (holder.plural and roles.reads_each(amount, holder.selector))
            ):
                raise Unreadable(
                    self.clause,
                    "this can't be a lasting state",
                    'give it a trigger, such as "At the start of your turn"',
                )
            scope.apply(
                rules.StatBonus(holder.selector, stat, "more" if mode == "gain" else "less", amount),
                None,
                self.clause,
            )
            return
        if self.is_state and self.clause.action in ("have", ""):
            raise Unreadable(
                self.clause,
                "a lasting state can't depend on a choice",
                'write "gains" to make it an instruction',
            )
        # Health that is paid or lost is gone; only buffs and debuffs wear off.
        is_paid = (stat, mode) == (scope.dialect.life, "lose") and self.clause.action in (
            "lose",
            "spend",
            "sacrifice",
        )
        duration = self.duration() or (st.PERMANENT if is_paid else scope.dialect.stat_duration)
        if self.clause.action == "have" and duration == st.PERMANENT and not self.duration() and scope.events:
            raise Unreadable(self.clause, "this could last for good, or a while", 'write "gains" or "while"')
        if (
            self.duration() is None
            and duration == st.THIS_TURN
            and scope.events
            and all(event.kind in ("turn end", "death") for event in scope.events)
        ):
            raise Unreadable(
                self.clause,
                "this would wear off as soon as it began",
                'add "permanently" or "until your next turn"',
            )
        result = scope.outcome(mode, stat, amount)
        roles.emit_on(scope, st.ChangeStat(holder.selector, stat, mode, amount, duration, result), holder)

    def _status(self, phrase: Phrase) -> None:
        scope, who = self.scope, self.units.selector
        if self.is_state and self.clause.action in ("have", "be", ""):
            raise Unreadable(
                self.clause, "a status can be gained, but not held as a lasting state", 'write "gains"'
            )
        if phrase.is_noun("status", "effect") and phrase.take("adjective", "random"):
            stated = phrase.take("adjective", "negative", "positive")
            polarity = cast(Literal["negative", "positive", "fitting"], stated.value if stated else "fitting")
            phrase.head.use()
            phrase.take("adjective", "different")
            count = amounts.quantity(scope, phrase)
            if count is None or isinstance(count, ex.Everything):
                raise Unreadable(phrase, f"{scope.quote(phrase)} doesn't say how many")
            scope.emit(st.InflictRandom(who, count, polarity))
            return
        names = events.status_named(scope, phrase)
        if not names or names[0] in ("negative", "positive"):
            raise Unreadable(phrase, f"{scope.quote(phrase)} is not something that a unit can gain")
        phrase.take("det", "a")
        steps = [st.Inflict(who, name, self.duration() or st.PERMANENT) for name in names]
        if phrase.find("conj", "or"):
            scope.emit(st.Modes(tuple((step,) for step in steps)))
        else:
            scope.steps.extend(steps)

    def _lose_status(self, phrase: Phrase) -> None:
        scope = self.scope
        names = (
            [f"{phrase.head.use().value}s"]
            if phrase.is_noun("buff", "debuff")
            else events.status_named(scope, phrase)
        )
        if not names:
            raise Unreadable(phrase, f"{scope.quote(phrase)} is not something that a unit can lose")
        count = amounts.quantity(scope, phrase)
        if count is None and not (phrase.words or phrase.head.plural):
            # The second of "a hex or debuff".
            count = self._printed
        self._printed = count
        phrase.take("det", "any", "each")
        is_kind = phrase.head.cls == "noun" and not phrase.find("status")
        if isinstance(count, ex.Everything) or count is None or (count == ONE and not is_kind):
            count = None
        elif not isinstance(count, ex.Number) or len(names) > 1 or not is_kind:
            raise Unreadable(
                phrase, f"{scope.quote(phrase)} doesn't say which to remove", 'say "negative" or "positive"'
            )
        result = scope.outcome("cleanse", "") if len(names) == len(self.group.members) == 1 else None
        for name in names:
            scope.emit(st.RemoveStatus(self.units.selector, name, count, result))

    def _resource(self, phrase: Phrase, name: str) -> None:
        scope, clause = self.scope, self.clause
        player = self._player(phrase)
        phrase.head.use()
        less, _ = phrase.take("adjective", "less"), phrase.take("adjective", "extra", "more")
        is_supply = name in scope.dialect.resources and self.mode == "gain"
        none = phrase.take("det", "no") if is_supply else None
        amount = ex.Everything() if none else self.amount(phrase, ex.Resource(name, player))
        mode = "lose" if less or none or self._sign == "-" else self.mode
        if (
            is_supply
            and scope.is_income
            and isinstance(amount, ex.Number)
            and (usual := clause.prep("instead of"))
        ):
            # "5 magic each round instead of 4".
            change = (
                amount.value - amounts.constant(usual.first.head, ("",)).value
                if usual.first.head.cls == "number"
                else 0
            )
            if not change:
                raise roles.misfit(scope, clause)
            mode, amount = "gain" if change > 0 else "lose", ex.Number(abs(change))
        if is_supply or self.mode == "lose":
            for argument in clause.open():
                # A player is handed the magic for their next round on their next turn.
                period = (
                    argument.group.first
                    if argument.group and (not argument.word or argument.word.value != "until")
                    else None
                )
                if (
                    period
                    and period.is_noun("round")
                    and period.find("adjective", "next")
                    and name == "magic"
                ):
                    period.head.value = "turn"
        side = None if isinstance(player, ex.Owner) else player
        duration = self.duration(side) if name in scope.dialect.resources else None
        is_now = duration in (None, st.THIS_TURN, st.Duration("this round"))
        if (
            name in scope.dialect.resources
            and side
            and (not is_now or (duration is None and self._is_income()))
        ):
            scope.apply(
                rules.Allowance(
                    side, cast(Literal["ap", "magic"], name), "more" if mode == "gain" else "less", amount
                ),
                duration,
                clause,
            )
        elif (
            not is_now
            or none
            or clause.action == "have"
            or (mode == "gain" and isinstance(amount, ex.Everything))
        ):
            raise roles.misfit(scope, clause)
        else:
            scope.emit(st.ChangeResource(player, name, mode, amount, scope.outcome(mode, name, amount)))

    def _is_income(self) -> bool:
        states = self.scope.states
        return (
            self.scope.is_income
            or states == "always"
            or (states == "by verb" and self.clause.action == "have")
        )

    def _player(self, phrase: Phrase) -> ex.Player:
        scope, clause = self.scope, self.clause
        named = self.holder or clause.subject
        if named is None:
            return players.possessor(scope, phrase) or scope.actor
        if players.is_player(scope, named.first):
            phrase.take("det", "their", "your")
            phrase.take("adjective", "current")
            phrase.take_post("remaining")
            return players.players(scope, named)
        if named.first.is_noun("enemy", "team") and named.first.take("det", "the"):
            named.first.head.use()
            named.first.take("noun", "enemy")
            return "opponent"
        unit = targets.live(scope, named, Want(("unit", "equipment"))) if self._units is None else self._units
        if not references.is_self(unit) and scope.dialect.leader not in unit.nouns:
            raise Unreadable(
                named, f"only a player has {scope.quote(phrase.head)}", 'write "you" or "your opponent"'
            )
        return unit.side
