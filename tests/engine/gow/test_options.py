"""The quick list of moves on offer, against the rule-by-rule check of every move there could be."""

from cardwright.engine.decisions import Move
from cardwright.engine.start import start_match
from tests.support.engine import Inventor, play_out


def every_move(match):
    piles, units = match.seats[match.active].piles, list(match.units)
    yield from (Move(verb) for verb in ("end turn", "draw", "pool"))
    yield from (Move("swap", None, column) for column in range(1, 8) if column not in match.swapped)
    yield from (Move("play", card, slot) for card in piles["hand"] for slot in (None, *range(2, 16)))
    yield from (Move("attach", gem, unit) for gem in piles["pond"] for unit in units)
    yield from (Move("attack", unit, target) for unit in units for target in units)
    yield from (
        Move(verb, unit, number) for verb in ("cast", "activate") for unit in units for number in (1, 2, 3)
    )


def compare(match, compared):
    def alike(moves):
        return {
            (v, match.cards[card] if v in ("play", "attach") else card, target) for v, card, target in moves
        }

    # A condition that holds by chance may come out either way, each time that it is read.
    if match.pending.kind == "move" and not any(
        n.op in ("chance", "between", "throw") for u in match.units.values() for n in u.card.nodes
    ):
        assert alike(match.pending.options) == alike(m for m in every_move(match) if match.why_not(m) is None)
        compared.append(match.turn)


def test_the_moves_offered_are_just_the_legal_ones():
    compared = []
    for seed in range(25):
        bundle, deck = Inventor("gow", seed).bundle_and_deck()
        rules = {"turn_limit": 14, "attack_lanes": seed % 4 == 0}
        if seed % 2:
            rules |= {"columns": seed // 2 % 6 + 1, "legend_limit": 2, "ap_per_turn": 3, "draw_ap": 2}
            rules |= {"troop_ap": seed % 3, "weapon_ap": 3 - seed % 3, "attack_ap": seed % 5 // 2}
        play_out(
            start_match(bundle, [deck, deck], seed=seed, rules=rules), seed, lambda m: compare(m, compared)
        )
    assert len(compared) > 300
