"""A match as one player may see it, in plain JSON values. `docs/clients.md` describes every key."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from cardwright.effects.abilities import Manual
from cardwright.engine import keywords
from cardwright.engine.chance import Chance
from cardwright.engine.decisions import Decision, Line, Move, Told
from cardwright.engine.display import Row, Spot, Zone, display_of, place_id
from cardwright.engine.match import Match
from cardwright.engine.recall import with_log

Json = dict[str, Any]


def options_by_id(match: Match) -> dict[str, Any]:
    """The pending decision's options, in the order that a view lists them."""
    decision = match.pending
    if decision is None:
        return {}
    options: Sequence[Any] = decision.options
    if decision.kind == "thing":
        # As they came, cards from a deck would tell its order.
        options = sorted(options, key=lambda t: (t is None, -1 if t is None or t in match.units else t))
    return {_option_id(decision, option): option for option in options}


def _option_id(decision: Decision, option: Any) -> str:
    if isinstance(option, Move):
        return ":".join("" if part is None else str(part) for part in option).rstrip(":")
    if option is None or isinstance(option, bool):
        return {None: "no more", True: "yes", False: "no"}[option]
    return f"thing:{option}" if decision.kind == "thing" else str(option)


class _Viewer:
    def __init__(self, match: Match, player: int | None) -> None:
        told = with_log(match)
        self.log, self.player = told.log or [], player
        # Reading a rule that holds by chance must neither move the match's luck nor tell of it.
        self.match = match.clone()
        self.match.log, self.match.chance, self.match.labels = None, Chance(), told.labels
        self.display = display_of(match.game)
        self.sides = [self.display.side(self.match, seat) for seat in (0, 1)]
        givers = match.rules.get("bestow", ())
        self.given = list(dict.fromkeys(entry.rule.keyword for entry in givers if entry.rule.op == "bestow"))
        self.shown: dict[int, Json] = {}
        self.keys: set[str] = set()
        """The stats and resources that the view names."""

    def view(self, since: int) -> Json:
        match = self.match
        view = {
            "game": match.game,
            "player": self.player,
            "turn": match.turn,
            "active": match.active,
            "phase": match.phase,
            "waiting_for": match.pending.player if match.pending else None,
            "players": [self._seat(seat) for seat in (0, 1)],
            "zones": [zone for seat in (0, 1) for zone in self._zones(seat)],
            "notices": [notice._asdict() for notice in self.display.notices(match)],
            "pending": self._pending(match.pending) if match.pending else None,
            "events": [self._event(at, line) for at, line in enumerate(self.log[since:], since)],
            "result": match.result and {**match.result._asdict(), "cards": list(match.result.cards)},
        }
        return view | {"words": {key: self.display.word(match, key) for key in sorted(self.keys)}}

    def _event(self, number: int, line: Line) -> Json:
        is_open = line.private_to is None or line.private_to == self.player
        event: Json = {"number": number, "text": line.text if is_open else line.veiled}
        if not isinstance(line, Told):
            return event
        return event | {
            "turn": line.turn,
            "kind": line.kind,
            "player": line.player,
            "things": list(line.things) if is_open else [],
            "cards": list(line.cards) if is_open else [],
            "values": dict(line.values) if is_open else {},
        }

    def _seat(self, player: int) -> Json:
        side, seat = self.sides[player], self.match.seats[player]
        resources = {name: count for name, count in seat.resources.items() if count}
        resources = {name: count for name, count in resources.items() if name not in self.display.bookkeeping}
        resources |= {gauge.name: gauge.value for gauge in side.gauges}
        self.keys |= resources.keys()
        return {
            "name": self.match.names[player],
            "leader": seat.leader if seat.leader in self.match.units else None,
            "resources": resources,
            "gauges": {gauge.name: gauge.most for gauge in side.gauges},
            "rows": [self._row(row, player) for row in side.rows],
            "beside": [self._row(row, player) for row in side.beside],
        }

    def _row(self, row: Row, player: int) -> Json:
        places = [
            {
                "id": place_id(player, label) if label else None,
                "label": label,
                "things": list(things),
                "gap": gap,
            }
            for things, label, gap in row.places
        ]
        return {"label": row.label, "places": places}

    def _zones(self, player: int) -> list[Json]:
        seat = self.match.seats[player]
        units = [u.id for u in self.match.units.values() if u.player == player and u.bearer in (None, u.id)]
        in_play = list(dict.fromkeys((*seat.board, *units)))
        piles = [self._zone(zone, player, seat.piles[zone.name]) for zone in self.display.zones]
        return [self._zone(Zone("play", "In play", "all", "board"), player, in_play), *piles]

    def _zone(self, zone: Zone, player: int, things: Sequence[int]) -> Json:
        is_open = zone.seen_by == "all" or (zone.seen_by == "owner" and player == self.player)
        return {
            "name": zone.name,
            "label": zone.label,
            "player": player,
            "shape": zone.shape,
            "passing": zone.passing,
            "count": len(things),
            "hidden": not is_open,
            "things": [self._thing(thing) for thing in things] if is_open else [],
        }

    def _thing(self, thing: int) -> Json:
        match, card = self.match, self.match.cards[thing]
        stats = self.display.stats(match, thing)
        self.keys.update(stats)
        printed = {stat: card.fields.get(stat.replace(" ", "_")) for stat in stats}
        self.shown[thing] = seen = {
            "id": thing,
            "card": card.id,
            "name": match.name(thing),
            "type": card.type,
            "token": card.token,
            "stats": {stat: self.display.stat(match, thing, stat) for stat in stats},
            "printed": {stat: value for stat, value in printed.items() if isinstance(value, int)},
            "abilities": [{"text": a.text, "manual": isinstance(a.effect, Manual)} for a in card.lines],
        }
        return seen | self._in_play(thing) if thing in match.units else seen

    def _in_play(self, thing: int) -> Json:
        match, unit, book = self.match, self.match.units[thing], self.match.statuses
        held = [
            *self.display.keywords(match, thing),
            *(k for k in self.given if keywords.has(match, thing, k)),
        ]
        return {
            "damage": max(0, unit.maximum - unit.life),
            "statuses": [
                {
                    "id": status,
                    "name": book.printed(status),
                    "polarity": "positive" if status in book.positive else "negative",
                    "turns": book.turns[status] - age if status in book.turns else None,
                }
                for status, age in unit.statuses.items()
            ],
            "counters": {name: count for name, count in unit.counters.items() if count},
            "keywords": [self.display.word(match, keyword) for keyword in dict.fromkeys(held)],
            "states": list(self.display.states(match, thing)),
            "attached": [self._thing(other) for other in self.display.attached(match, thing)],
        }

    def _pending(self, decision: Decision) -> Json | None:
        if decision.player != self.player:
            return None
        options = [self._option(decision, *pair) for pair in options_by_id(self.match).items()]
        alike, seen = Counter(option["label"] for option in options), Counter[str]()
        for option in options:
            if alike[label := option["label"]] > 1:
                seen[label] += 1
                option["label"] += f" ({seen[label]})"
        named = (decision.source, *(thing for option in options for thing in option["things"]))
        elsewhere = dict.fromkeys(t for t in named if t is not None and t not in self.shown)
        return {
            "player": decision.player,
            "kind": decision.kind,
            "prompt": decision.prompt,
            "source": decision.source,
            "text": decision.text,
            "options": options,
            "things": [self._thing(thing) for thing in elsewhere],
        }

    def _option(self, decision: Decision, key: str, option: Any) -> Json:
        match, label = self.match, self.display.label(self.match, option)
        things: Sequence[int] = ()
        picks: list[Sequence[Spot]] = []
        if isinstance(option, Move):
            things = self.display.things_of(match, option)
            picks = [self._alike(decision, spot) for spot in self.display.picks(match, option)]
        elif decision.kind == "thing" and option is not None:
            things, picks, label = (
                [option],
                [self._alike(decision, option)],
                f"{label} ({self._whereabouts(option)})",
            )
        elif places := self.display.places(match, decision, option):
            picks = [places]
        return {
            "id": key,
            "label": label[:1].upper() + label[1:],
            "verb": option.verb if isinstance(option, Move) else None,
            "things": list(things),
            "picks": [list(spots) for spots in picks],
        }

    def _alike(self, decision: Decision, spot: Spot) -> Sequence[Spot]:
        """Of several copies in a pile only one is offered, and pointing at any of them will do."""
        match = self.match
        if isinstance(spot, str) or spot not in self.shown or spot in match.units:
            return [spot]
        pile = next((pile for seat in match.seats for pile in seat.piles.values() if spot in pile), [])
        if decision.kind == "thing":
            spare = [thing for thing in pile if thing in decision.also]
        else:
            spare = [thing for thing in pile if all(move.card != thing for move in decision.options)]
        return [spot, *(thing for thing in spare if self._looks(thing) == self._looks(spot))]

    def _looks(self, thing: int) -> tuple[str, Json]:
        return self.match.cards[thing].id, self.shown[thing]["stats"]

    def _whereabouts(self, thing: int) -> str:
        match = self.match
        whose = "your" if match.controller(thing) == self.player else "their"
        if zone := next((zone for zone in self.display.zones if zone.name == match.zones[thing]), None):
            return f"{whose} {zone.label}"
        words = [f"{whose}s"]
        places = (place for side in self.sides for row in side.rows for place in row.places)
        words += [place.label for place in places if place.label and thing in place.things]
        words += [f"on {match.name(u)}" for u in match.units if thing in self.display.attached(match, u)]
        return ", ".join(words)


def view_of(match: Match, player: int | None, since: int) -> Json:
    return _Viewer(match, player).view(since)
