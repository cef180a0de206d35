"""Changes to a project's keywords and statuses, and the cards that each one reaches."""

from collections.abc import Callable, Hashable, Iterator
from functools import cache

from cardwright.checks.compiled import CompiledCard
from cardwright.checks.usage import defined, uses_on
from cardwright.effects import steps as st
from cardwright.effects.abilities import Activated, Spell
from cardwright.effects.node import Node
from cardwright.effects.walk import with_field
from cardwright.language.mechanics import Mechanic, Use, mechanic_words, stem_of
from cardwright.model.builtin import usual_statuses
from cardwright.model.vocabulary import Keyword, Status
from cardwright.project.project import Project
from cardwright.publish.changes.changelog import Difference, Kind
from cardwright.publish.changes.normal_form import normal_form
from cardwright.publish.face.wording import one_line

_NAMING_FIELDS = ("keyword", "status", "which", "detail", "value")
_AMOUNTS = (2, 3)
"""Two, so that N is told from a number."""


def _said(mechanic: Mechanic) -> str:
    """Its definition in card text, if it has one."""
    if isinstance(mechanic, Status):
        return f"{mechanic.polarity.title()}. {Use(mechanic, 0, 0).definition}".strip()
    return mechanic.model_copy(update={"reminder": ""}).reminder_text()


def _terms(mechanic: Mechanic) -> Hashable:
    """All that decides how it plays."""
    if isinstance(mechanic, Status):
        return mechanic.polarity, mechanic.has, mechanic.lasts, mechanic.until
    return mechanic.does, mechanic.has, mechanic.when, mechanic.if_


def _play(project: Project, mechanic: Mechanic, redefined: frozenset[str]) -> Hashable:
    """Equal for two wordings of one definition. None if it isn't compiled."""
    language, kind = project.compiler.language, project.compiler.ordinary_type
    if language is None:
        return None
    if isinstance(mechanic, Status):
        lines = [line.effect for line in language.read_status(mechanic, project.compiler.names)]
        forms = tuple(normal_form(line, redefined) for line in lines if line)
        return (mechanic.polarity, mechanic.lasts, forms) if all(lines) else None
    found: list[Hashable] = []
    for number in _AMOUNTS if mechanic.takes_amount else (None,):
        if (meaning := project.meaning_of(mechanic, kind, number)) is None:
            return None
        steps = (st.If(meaning.condition, ()),) if meaning.condition else meaning.steps
        parts = (Activated(Spell(1), steps), *meaning.abilities)
        found += [
            *(normal_form(part, redefined) for part in parts),
            meaning.events,
            meaning.would,
            meaning.limit,
        ]
    return tuple(found)


def _redefined(project: Project) -> Iterator[str]:
    usual = usual_statuses(project.definition)
    for status in project.definition.vocabulary.statuses:
        if status.key in usual and _terms(status) != _terms(usual[status.key]):
            yield status.key


class Definitions:
    def __init__(self, old: Project, new: Project, words: Callable[[str], str]) -> None:
        """`words` is what two uncompiled texts share if they mean the same."""
        self._old, self._new, self._words = old, new, words
        self._before, self._after = (
            {m.key: m for m in mechanic_words(side.definition.vocabulary).mechanics} for side in (old, new)
        )
        own = {defined(side.definition, w).key for side in (old, new) for w in side.settings.mechanics}
        self.redefined = frozenset(key for side in (old, new) for key in _redefined(side))
        """The game's own statuses that play otherwise in either version."""
        self._renamed = dict(self._renamings())
        pairs = ((key, self._renamed.get(key, key)) for key in self._before if key in own)
        self._changed = {
            now: was for was, now in pairs if now in self._after and self._before[was] != self._after[now]
        }
        self._of = cache(self._differences)

    def _renamings(self) -> Iterator[tuple[str, str]]:
        fresh = [m for key, m in self._after.items() if key not in self._before]
        for gone in (m for key, m in self._before.items() if key not in self._after and any(m.texts)):
            if same := next((m for m in fresh if _terms(m) == _terms(gone)), None):
                fresh.remove(same)
                yield gone.key, same.key

    @property
    def has_renamings(self) -> bool:
        return bool(self._renamed)

    def as_named_now(self, node: Node) -> Node:
        """Of an old effect."""
        if getattr(node, "aspect", "keyword") in ("keyword", "status"):
            for name in _NAMING_FIELDS:
                if isinstance(key := getattr(node, name, None), str) and key in self._renamed:
                    node = with_field(node, name, self._renamed[key])
        return node

    def reaching(self, was: CompiledCard, card: CompiledCard) -> list[Difference]:
        """The changes to those that the card used and still uses, at any depth."""
        if not self._changed:
            return []
        used, uses = (
            [u.mechanic.key for u in mechanic_words(d.vocabulary).at_any_depth(uses_on(compiled, d))]
            for compiled, d in ((was, self._old.definition), (card, self._new.definition))
        )
        kept = (key for key in dict.fromkeys(uses) if self._changed.get(key) in used)
        return [difference for key in kept for difference in self._of(key)]

    def _differences(self, key: str) -> list[Difference]:
        before, after = self._before[self._changed[key]], self._after[key]
        label = f"{'Keyword' if isinstance(after, Keyword) else 'Status'} {stem_of(after)}"
        if _terms(before) != _terms(after):
            old, new = _said(before), _said(after)
            did, does = _play(self._old, before, self.redefined), _play(self._new, after, self.redefined)
            same = did == does if did and does else self._words(old) == self._words(new)
            kind: Kind = "wording" if same else "functional"
            found = [Difference(kind, label, one_line(old), one_line(new))]
        else:
            found = []
        is_default = after.reminder in ("", " ".join(after.has))
        if before.reminder != after.reminder and not (found and is_default):
            old, new = (one_line(Use(m, 0, 0).reminder) for m in (before, after))
            found += [Difference("cosmetic", f"Reminder of {stem_of(after)}", old, new)] * (old != new)
        return found
