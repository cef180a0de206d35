"""The conversation of `cardwright play`."""

import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from rich.console import Console, RenderableType

from cardwright.diagnostics import DiagnosticError
from cardwright.engine import modes
from cardwright.engine.decisions import Decision
from cardwright.engine.match import Match
from cardwright.model.spelling import name_key
from cardwright.playtest.bots import Bot
from cardwright.playtest.table.retelling import abridged
from cardwright.playtest.table.sitting import hint
from cardwright.playtest.table.view import view_of

from . import play_screen as screen
from .play_screen import plain

_HELP = """\
Type an option's number, or:
  cards        the text of every card in play
  card NAME    one card's text; the start of its name will do
  discard      both discard piles
  board        the board and the options again
  hint         what the greedy bot would do
  log          all that has happened
  save FILE    save the match so far, for `cardwright replay`
  concede      lose the match
  quit         leave it unfinished"""


class _Leaving(Exception):
    """The match goes no further."""


class Session:
    def __init__(self, match: Match, opponent: Bot | None, save: Callable[[Path], None]) -> None:
        """The opponent, if it is a bot, has the second seat."""
        self._match, self._opponent, self._save = match, opponent, save
        self._view, self._console = view_of(match.game), Console(highlight=False)
        self._viewer: int | None = None if opponent is None else 0
        self._told = [0, 0]
        """How much of the log each player has been shown."""

    def run(self, introduction: str) -> None:
        match = self._match
        self._say(f"{introduction} Type help for the commands.")
        match.advance()
        with suppress(_Leaving):
            while (decision := match.pending) is not None:
                if self._opponent is not None and decision.player == 1:
                    match.apply(self._opponent.choose(match))
                else:
                    match.apply(self._ask(decision))
        if match.result is None:
            self._say("The match was left unfinished.")
            return
        viewer = self._viewer or 0
        self._catch_up(viewer, until=-1)
        self._show(screen.board(match, self._view, viewer, self._console.width))
        self._say(match.result.reason, "bold")

    def _say(self, text: str, style: str = "") -> None:
        self._console.print(plain(text, style), soft_wrap=True)

    def _show(self, lines: Iterable[RenderableType]) -> None:
        for line in lines:
            self._console.print(line)

    def _read(self, prompt: str) -> str:
        try:
            typed = input(prompt)
        except (EOFError, KeyboardInterrupt):
            self._say("")
            raise _Leaving from None
        except UnicodeError:
            return ""
        if not sys.stdin.isatty():
            self._say(typed)
        return typed.strip()

    def _catch_up(self, player: int, until: int | None = None) -> None:
        log = self._match.log or []
        for text in abridged([line.seen_by(player) for line in log[self._told[player] : until]]):
            self._say(f"  {text}")
        self._told[player] = len(log)

    def _hand_over(self, player: int) -> None:
        """Hide one player's hand before the other sits down."""
        if self._viewer is not None:
            self._catch_up(self._viewer)
            if sys.stdin.isatty():
                self._read(f"{self._match.names[player]} is next. Press Enter to hide your hand. ")
            self._console.clear()
        if sys.stdin.isatty():
            self._read(f"{self._match.names[player]}: press Enter when only you can see the screen. ")
        self._viewer = player

    def _ask(self, decision: Decision) -> Any:
        if decision.player != self._viewer:
            self._hand_over(decision.player)
        self._catch_up(decision.player)
        options, menu = screen.menu(self._match, self._view, decision, self._console.width)
        self._show([*self._position(decision.player), *menu])
        while True:
            typed = self._read(f"{self._match.names[decision.player]}> ")
            if typed.isdecimal() and len(typed) < 9 and 1 <= int(typed) <= len(options):
                return options[int(typed) - 1]
            word, _, rest = typed.partition(" ")
            if word.lower() == "board":
                self._show([*self._position(decision.player), *menu])
            elif not self._obey(word.lower(), rest.strip(), decision.player, options):
                self._say(f"Type a number from 1 to {len(options)}, or help.")

    def _position(self, player: int) -> list[RenderableType]:
        match, view = self._match, self._view
        hand = match.seats[player].piles["hand"]
        table = screen.board(match, view, player, self._console.width)
        return [*table, plain("Hand:" if hand else "Hand: empty", "bold"), *screen.cards(match, view, hand)]

    def _obey(self, word: str, rest: str, player: int, options: list[Any]) -> bool:
        """Carry out a command, if that is what was typed."""
        match = self._match
        if word in ("help", "h", "?"):
            self._console.print(_HELP, markup=False)
        elif word in ("quit", "q", "exit"):
            raise _Leaving
        elif word == "concede":
            match.concede(player)
            raise _Leaving
        elif word in ("card", "cards", "c"):
            self._look_up(rest)
        elif word == "discard":
            for name, seat in zip(match.names, match.seats, strict=True):
                self._say(f"{name}: {', '.join(map(match.name, seat.piles['discard'])) or 'nothing'}")
        elif word == "hint":
            answer = hint(match)
            self._say(
                f"The greedy bot would pick [{options.index(answer) + 1}]: {modes.label(match, answer)}"
            )
        elif word == "log":
            self._told[player] = 0
            self._catch_up(player)
        elif word == "save":
            self._keep(rest)
        else:
            return False
        return True

    def _look_up(self, name: str) -> None:
        match, wanted = self._match, name_key(name.partition("#")[0])
        # One of each, from both deck lists: that tells nobody where any copy is.
        things = {card: thing for thing, card in enumerate(match.cards) if wanted in name_key(card.name)}
        shown = list(things.values()) if name else list(match.units)
        self._show(
            screen.cards(match, self._view, shown) if shown else [plain("Neither deck has such a card.")]
        )

    def _keep(self, name: str) -> None:
        if not name:
            self._say("Name a file: save match.json")
            return
        try:
            self._save(Path(name).expanduser())
        except (DiagnosticError, ValueError, RuntimeError) as error:
            self._say(f"It was not saved. {error}")
        else:
            self._say(f"Saved the match so far in {name}.")
