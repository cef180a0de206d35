game: idc
defaults: {type: combatant, attack: 1, health: 3}
cards:
  - {name: Crow}
  - {name: Hound}
  - {name: Reaper, abilities: ["Spell 1: Remove all minions in your opponent's discard pile from the game. Heal your god 1 for each."]}
scenarios:
  - name: "Spell 1: Remove all minions in your opponent's discard pile from the game. Heal your god 1 for each."
    you: {god: {health: 10}, board: [Reaper]}
    opponent: {discard: [Crow, Hound]}
    steps: [{cast: Reaper}, {expect: {your god: {health: 12}, opponent: {discard: 0}}}]
