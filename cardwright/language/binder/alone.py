"""Binds a part of a line without the text before it, and notices if that text could have mattered."""

from collections.abc import Iterator
from typing import Any, NoReturn, SupportsIndex

from cardwright.effects import expressions as ex
from cardwright.language.binder.scope import Kind, Mention, Scope

_UNSEEN: Any = object()
_SET_BY_OTHER_TEXT = ("heading", "events", "last_player", "last_action", "replaceable")


class NeedsContext(Exception):
    """The binder looked at what came before."""


class _AfterUnseen(list[Any]):
    """A list whose first item stands for whatever the earlier text left in it. Reaching that raises."""

    def __init__(self) -> None:
        super().__init__([_UNSEEN])

    def __iter__(self) -> NoReturn:
        raise NeedsContext

    def __contains__(self, item: object) -> NoReturn:
        raise NeedsContext

    def __reversed__(self) -> Iterator[Any]:
        yield from self[:0:-1]
        raise NeedsContext

    def __bool__(self) -> bool:
        return self[-1] is not _UNSEEN

    def __getitem__(self, at: SupportsIndex | slice) -> Any:
        found = super().__getitem__(at)
        if found is _UNSEEN or (isinstance(at, slice) and any(item is _UNSEEN for item in found)):
            raise NeedsContext
        return found


class Alone(Scope):
    """What binds here without `NeedsContext` binds the same way after any text that doesn't answer
    the questions in `sought` and `seeks_in_sentence`."""

    __slots__ = ("seeks_in_sentence", "sought")

    def hide_earlier_text(self) -> None:
        self.blocks = [_AfterUnseen()]
        self.mentions, self.outcomes = _AfterUnseen(), _AfterUnseen()
        self.branches, self.last_nouns = _AfterUnseen(), _AfterUnseen()
        for name in _SET_BY_OTHER_TEXT:
            delattr(self, name)
        self.sought: set[tuple[Kind, ex.Side]] = set()
        """The kinds and sides of things that "another" would have left out."""
        self.seeks_in_sentence = False
        """A pronoun would have been unclear if the sentence had named something else first."""

    def __getattr__(self, name: str) -> NoReturn:
        raise NeedsContext if name in _SET_BY_OTHER_TEXT else AttributeError(name)

    def named(self, kind: Kind, side: ex.Side) -> list[Mention]:
        self.sought.add((kind, side))
        return [mention for mention in self.mentions[1:] if mention.is_other(kind, side)]

    def mentions_by_sentence(self) -> Iterator[list[Mention]]:
        self.seeks_in_sentence = True
        if all(mention.sentence == self.sentence for mention in self.mentions[1:]):
            yield self.mentions[1:]
        raise NeedsContext
