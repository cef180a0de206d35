"""A match of the Iron Druid Chronicles card game: its setup, and its moves in words.

| Phase | Moves |
|---|---|
| `play` | `play` a card |
| `first spell`, `second spell`, `third spell` | `cast` or `activate` a card's printed ability; `pass` |
| `attack` | `attack` with a card; `done` |
| `block` | `block` with a card, against an attacker; `hold` it back |
| `damage` | `assign` to a card an amount |
"""

from collections.abc import Sequence

from cardwright.engine import resolving, zones
from cardwright.engine.cards import CardSpec
from cardwright.engine.decisions import Move, SetupError
from cardwright.engine.idc import attacks, blocks, combat, playing, spells, turn
from cardwright.engine.idc.roles import GOD
from cardwright.engine.idc.state import ATTACK, BLOCK, DAMAGE, PLAY, SPELL_PHASES, IdcState
from cardwright.model.blanks import filled

_IN_SPELL_PHASES = (SPELL_PHASES, "Spells and Skills are used only in the three spell phases.")
_BEFORE_COMBAT = ((ATTACK,), "Attackers are declared once a turn, together, after the first spell phase.")
_WHEN_ATTACKED = ((BLOCK,), "Blocks are declared by the defender, straight after the attack.")
_PLAYS = (
    "{plays_per_turn|1=One card is|# cards are} played a turn, before anything else; "
    "only card text allows more."
)
_TIMING: dict[str, tuple[tuple[str, ...], str]] = {
    "play": ((PLAY,), _PLAYS),
    "cast": _IN_SPELL_PHASES,
    "activate": _IN_SPELL_PHASES,
    "pass": (SPELL_PHASES, "A player passes only in a spell phase."),
    "attack": _BEFORE_COMBAT,
    "done": _BEFORE_COMBAT,
    "block": _WHEN_ATTACKED,
    "hold": _WHEN_ATTACKED,
    "assign": ((DAMAGE,), "Combat damage is assigned once a turn, after the second spell phase."),
}
_CARDLESS = ("pass", "done")


class IdcMatch(IdcState):
    __slots__ = ()

    verbs = playing.VERBS

    def deal(self, decks: Sequence[Sequence[CardSpec]], first: int | None) -> None:
        for player, deck in enumerate(decks):
            things = [self.add(card, player, "deck") for card in deck]
            gods = [thing for thing in things if self.cards[thing].type == GOD]
            if len(gods) != 1:
                raise SetupError(f"a deck needs exactly one god, and deck {player + 1} has {len(gods)}")
            self.seat_god(gods[0], player)
            piles = self.seats[player].piles
            self.chance.shuffle(piles["deck"])
            # Not `zones.draw`: the opening hand sets off nothing.
            for thing in piles["deck"][: self.settings["starting_hand"]]:
                zones.put(self, thing, "hand")
                self.tell_privately(
                    player, "{player} drew {0}.", "{player} drew a card.", thing, event="draw"
                )
        while first is None:
            one, other = (self.chance.die("who goes first") for _ in decks)
            first = None if one == other else int(other > one)
        self.first_player = first
        self.push(turn.begin, 1, first)
        self.push(resolving.settle)

    def why_not(self, move: Move) -> str | None:
        verb, thing = move.verb, move.card
        if verb not in _TIMING:
            return f"This game has no move called {verb!r}."
        phases, rule = _TIMING[verb]
        if self.phase not in phases:
            return (
                "The turn's card must be played before anything else."
                if self.phase == PLAY
                else filled(rule, self.settings)
            )
        if verb in _CARDLESS:
            unfinished = attacks.why_not_done(self) if move == attacks.DONE else None
            return unfinished or f"To {verb} takes no card."
        if thing is None or not self.is_thing(thing) or (verb == "block" and not self.is_thing(move.target)):
            return "That move must name cards of this match."
        if verb in ("play", "attack", "hold") and move.target is not None:
            return f"To {verb} takes a card and nothing more."
        if verb == "play":
            if thing not in self.seats[self.active].piles["hand"]:
                return f"The card must come from the turn player's hand, and {self.name(thing)} isn't there."
            return playing.objection(self, thing, self.active)
        if verb == "attack":
            return attacks.why_not(self, thing)
        if verb == "assign":
            return combat.why_not(self, move)
        if self.phase == BLOCK:
            return blocks.why_not(self, move)
        assert self.pending is not None
        return spells.why_not(self, move, self.pending.player)

    def attacks_by(self, thing: int) -> list[Move]:
        return [Move("attack", thing)] if self.phase in _TIMING["attack"][0] else []

    def describe_move(self, move: Move) -> str:
        verb, thing, target = move
        if thing is None or not self.is_thing(thing):
            return {"done": "attack" if self.attackers else "don't attack"}.get(verb, verb)
        name = self.name(thing)
        if power := spells.power_of(self, move):
            return f'{"cast" if verb == "cast" else "use"} {name}: "{power.ability.text}"'
        if verb == "block" and target is not None and self.is_thing(target):
            return f"block {self.name(target)} with {name}"
        wordings = {
            "attack": f"add {name} to the attack",
            "hold": f"keep {name} back",
            "assign": f"deal {target} to {name}",
        }
        return wordings.get(verb, f"{verb} {name}")
