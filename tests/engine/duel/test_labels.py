"""What the log calls a token."""

from tests.support.scenarios import run_yaml


def test_the_number_of_a_token_tells_nothing_of_hands_and_decks():
    (outcome,) = run_yaml("""
        game: duel
        cards:
          - {name: Ash, type: unit, cost: 1, attack: 1, health: 1}
          - {name: Grove, type: spell, cost: 1, abilities: [Summon two Ashes.]}
        scenarios:
          - you: {board: [Ash], hand: [Grove], deck: [Ash]}
            opponent: {hand: [Ash], deck: [Ash]}
            steps: [{play: Grove}]
        """)
    assert outcome.trace[-1].events[-2:] == ("You summoned Ash #2.", "You summoned Ash #3.")
