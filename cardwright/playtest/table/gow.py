"""The Gems of War board and moves, in words."""

from collections.abc import Iterable

from cardwright.engine.decisions import Move
from cardwright.engine.gow import board
from cardwright.engine.gow.state import GowState
from cardwright.engine.state import Unit
from cardwright.playtest.table.view import Piece, Side, View, counters_on, in_numbers


class _Gow(View):
    def side(self, match: GowState, player: int) -> Side:
        seat, grid = match.seats[player], board.grid(match, player)
        piles = seat.piles
        supplies = [
            *([f"{seat.resources['ap']} AP"] if player == match.active and match.phase == "action" else []),
            f"hand {len(piles['hand'])}",
            f"deck {len(piles['deck'])}",
            f"Gem Deck {len(piles['gem deck'])}",
            f"destroyed {len(piles['discard'])}",
            *(f"{count} {name.title()}" for name, count in seat.resources.items() if count and name != "ap"),
            f"pond: {_colors(match, piles['pond']) or 'empty'}",
        ]
        rows = [
            [_piece(match, grid[start + c]) if start + c in grid else None for c in match.geometry.columns]
            for start in (board.FRONT, match.geometry.back)
        ]
        hero = match.hero(player)
        return Side(", ".join(supplies), _piece(match, hero) if hero else None, rows)

    def moment(self, match: GowState) -> str:
        text, storm = f"{match.phase} phase", match.storm
        return text if storm is None else f"{text}; {storm.kind.title()} Storm until turn {storm.last_turn}"

    def card(self, match: GowState, thing: int) -> str:
        card = match.cards[thing]
        kind = " ".join(filter(None, (card.rarity, "/".join(card.colors), *card.tags, card.type)))
        if not card.life:
            return kind
        life = f"{card.life} BP" if card.type == "weapon" else _life(card.life, card.life, card.armor)
        return f"{kind}; {life}" if card.type == "hero" else f"{kind}; {card.attack} Atk, {life}"

    def menu_entry(self, match: GowState, move: Move) -> tuple[str, str]:
        verb, card, target = move
        if card is None or target is None or verb not in ("attach", "attack", "play"):
            return super().menu_entry(match, move)
        if verb == "play":
            return f"Play {match.name(card)} at", match.geometry.names[target]
        heading = f"Attach a {match.name(card)} to" if verb == "attach" else f"{match.name(card)} attacks"
        return heading, match.name(target)


def _colors(match: GowState, gems: Iterable[int]) -> str:
    return in_numbers("".join(match.cards[gem].colors) or "skull" for gem in gems)


def _life(life: int, maximum: int, armor: int) -> str:
    text = f"{life} Life" if life == maximum else f"{life}/{maximum} Life"
    return f"{text}, {armor} Arm" if armor else text


def _piece(match: GowState, unit: Unit) -> Piece:
    stats, notes = _life(unit.life, unit.maximum, unit.armor), []
    if unit.slot != board.HERO or unit.gear:
        stats = f"{match.stat(unit.id, 'attack')} Atk, {stats}"
    for weapon in unit.gear:
        colors = "/".join(match.cards[weapon].colors) or "any Gem"
        notes.append(f"wields {match.name(weapon)} ({match.stat(weapon, 'breaking point')} BP, {colors})")
        notes += [f"its {held}" for held in counters_on(match.units[weapon])]
    notes.append(
        f"{'/'.join(unit.card.colors) or 'any'}: {_colors(match, match.units[unit.id].gems) or 'no Gems'}"
    )
    if unit.statuses:
        notes.append(", ".join(map(match.statuses.printed, unit.statuses)))
    notes += counters_on(unit) + ["token"] * unit.card.token
    if unit.slot != board.HERO and board.is_large(unit.card):
        notes.append("fills its Column")
    return Piece(match.name(unit.id), stats, tuple(notes), match.geometry.names.get(unit.slot, ""))


VIEW = _Gow()
