"""A bot of the caller's own: a function, a class or an object."""

import inspect
import pickle
import sys
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from cardwright.engine.decisions import Refused
from cardwright.engine.match import Match
from cardwright.engine.view import options_by_id
from cardwright.playtest.bots import make_bot

Chooser = Callable[[Match], Any]


class OwnBot:
    def __init__(self, given: Any) -> None:
        if not (hasattr(given, "choose") or (callable(given) and not inspect.isclass(given))):
            raise TypeError(
                "bot must be the name of a bot, a function of the match, a class or an object with the "
                "method choose(match), or a list of those"
            )
        self._given = given
        self._pickled: bytes | None = None

    def __str__(self) -> str:
        return str(getattr(self._given, "__name__", type(self._given).__name__))

    def __reduce__(self) -> tuple[Any, ...]:
        self._pickled = self._pickled or _with_its_code(self._given)
        return _arrived, (self._pickled,)

    def for_a_match(self, seed: int) -> Chooser:
        bot = _with_luck(self._given, seed)() if inspect.isclass(self._given) else self._given
        choose = _with_luck(getattr(bot, "choose", bot), seed)
        return lambda match: self._checked(match, choose(match))

    def _checked(self, match: Match, answer: Any) -> Any:
        """An option's id, as a view has it, will do as well as the option."""
        if (reason := match.refusal(answer)) is None:
            return answer
        if isinstance(answer, str) and answer in (options := options_by_id(match)):
            return options[answer]
        raise Refused(f"the bot {self} answered {answer!r:.60}: {reason}")


def chooser(bot: str | OwnBot, engine: str, seed: int) -> Chooser:
    """What answers for one player in one match."""
    return make_bot(bot, engine, seed).choose if isinstance(bot, str) else bot.for_a_match(seed)


def _with_luck(work: Callable[..., Any], seed: int) -> Callable[..., Any]:
    wanted = inspect.signature(work).parameters
    return partial(work, **{k: v for k, v in (("seed", seed), ("rng", Random(seed))) if k in wanted})


def _with_its_code(bot: Any) -> bytes:
    """The code of its own module travels with it, since a worker may not have that file."""
    import cloudpickle

    home = sys.modules.get(getattr(bot, "__module__", ""))
    lent = home if home and home.__name__ not in cloudpickle.list_registry_pickle_by_value() else None
    if lent:
        cloudpickle.register_pickle_by_value(lent)
    try:
        return bytes(cloudpickle.dumps(bot))
    finally:
        if lent:
            cloudpickle.unregister_pickle_by_value(lent)


def _arrived(pickled: bytes) -> OwnBot:
    bot = OwnBot(pickle.loads(pickled))
    bot._pickled = pickled
    return bot
