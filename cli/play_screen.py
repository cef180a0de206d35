"""Drawing a match: its board, a hand, a card and a menu."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from rich import box
from rich.console import RenderableType
from rich.padding import Padding
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from cardwright.diagnostics.terminal import printable
from cardwright.effects.abilities import Manual
from cardwright.engine import modes
from cardwright.engine.decisions import Decision, Move
from cardwright.engine.match import Match
from cardwright.playtest.table.view import Piece, Side, View

_COLORS = ("cyan", "magenta")
_WIDEST = 108


def plain(text: str, style: str = "") -> Text:
    """A designer's words, which are neither markup nor commands to the terminal."""
    return Text(printable(text), style)


def board(match: Match, view: View, viewer: int, width: int) -> Iterator[RenderableType]:
    """The viewer's side is at the bottom, and the two front rows face each other."""
    far, near = view.side(match, 1 - viewer), view.side(match, viewer)
    yield Rule(
        plain(f"Turn {match.turn}: {match.names[match.active]}, {view.moment(match)}", "bold"), style="dim"
    )
    yield from _supplies(match.names[1 - viewer], far, _COLORS[1 - viewer])
    grid = Table(
        box=box.ROUNDED,
        show_header=False,
        width=min(width, _WIDEST * max(3, len(near.rows[0])) // 3),
        border_style="dim",
    )
    for _ in near.rows[0]:
        grid.add_column(ratio=1, overflow="fold")
    for player, rows in ((1 - viewer, far.rows[::-1]), (viewer, near.rows)):
        for row in [row for row in rows if any(row)] or rows[:1]:
            grid.add_row(*(_cell(piece, _COLORS[player]) for piece in row), end_section=True)
        if player != viewer:
            dashes = max(0, min(3, (width // len(rows[0]) - 6) // 4))
            grid.add_row(
                *(Text("- " * dashes + "vs" + " -" * dashes, "dim", justify="center") for _ in rows[0])
            )
            grid.add_section()
    yield grid
    yield from reversed(list(_supplies(match.names[viewer], near, _COLORS[viewer])))


def _supplies(name: str, side: Side, color: str) -> Iterator[Text]:
    yield plain(f"{name}: ", f"bold {color}") + plain(side.supplies, "not bold default")
    if side.leader is not None:
        name, stats, notes, _ = side.leader
        yield Text.assemble(plain(name, f"bold {color}"), plain("  " + "; ".join((stats, *notes))))


def _cell(piece: Piece | None, color: str) -> Text:
    if piece is None:
        return Text("")
    name = Text.assemble(plain(piece.name, f"bold {color}"))
    return Text("\n").join([name, plain(piece.stats), *(plain(note, "dim") for note in piece.notes)])


def card(match: Match, view: View, thing: int, copies: int = 1) -> Iterator[RenderableType]:
    spec = match.cards[thing]
    name = plain(spec.name + (f" x{copies}" if copies > 1 else ""), "bold")
    facts = view.card(match, thing)
    yield _indented(Text.assemble(name, plain("" if facts == spec.name.lower() else f"  {facts}", "dim")), 2)
    for line in spec.lines:
        manual = " (manual: nothing runs it)" if isinstance(line.effect, Manual) else ""
        yield _indented(plain(line.text + manual), 6)


def cards(match: Match, view: View, things: Sequence[int]) -> Iterator[RenderableType]:
    """Like cards are shown once."""
    looks = {thing: (match.cards[thing], view.card(match, thing)) for thing in things}
    copies = Counter(looks.values())
    for look, thing in {look: thing for thing, look in looks.items()}.items():
        yield from card(match, view, thing, copies[look])


def _indented(text: Text, spaces: int) -> Padding:
    return Padding(text, (0, 0, 0, spaces), expand=False)


def menu(match: Match, view: View, decision: Decision, width: int) -> tuple[list[Any], list[RenderableType]]:
    """The options in the order of their numbers, and the lines that show them, broken between options."""
    groups: dict[tuple[str, object], list[tuple[str, Any]]] = {}
    for option in decision.options:
        if isinstance(option, Move):
            heading, label = view.menu_entry(match, option)
        else:
            heading, label = _choice(match, decision, option), ""
        groups.setdefault((heading, None if label else option), []).append((label, option))
    asking = "" if decision.source is None else f' for {match.name(decision.source)} ("{decision.text}")'
    lines: list[RenderableType] = [plain(f"{decision.prompt}{asking}:", "bold")]
    numbered: list[Any] = []
    for (heading, _), entries in groups.items():
        line = plain(f"{heading}:") if entries[0][0] else Text()
        for label, option in entries:
            numbered.append(option)
            entry = (
                Text().append(f"[{len(numbered)}]", "bold yellow").append(" ").append(plain(label or heading))
            )
            if line and line.cell_len + entry.cell_len + 4 > width:
                lines.append(_indented(line, 2))
                line = Text("  ")
            line.append("  " if line else "").append(entry)
        lines.append(_indented(line, 2))
    return numbered, lines


def _choice(match: Match, decision: Decision, option: Any) -> str:
    text = modes.label(match, option)
    if decision.kind != "thing" or option is None:
        return text
    whose = "yours" if match.controller(option) == decision.player else "theirs"
    zone = match.zones[option]
    return f"{text} ({whose})" if zone == "play" else f"{text} ({whose}, {zone})"
