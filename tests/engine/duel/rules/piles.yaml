game: duel
cards:
  - &unit {name: Ash, type: unit, cost: 3, attack: 2, health: 3}
  - {<<: *unit, name: Elm}
  - {<<: *unit, name: Coach, abilities: [Units in your hand have +1/+1., Units in your hand have Swift.]}
  - {<<: *unit, name: Packer, abilities: [Cards in your deck cost (1) less.]}
  - {<<: *unit, name: Ghoul, abilities: ["Whenever a friendly unit dies while this is in your hand, gain +1/+1."]}
  - {<<: *unit, name: Spurned, abilities: ["If you discard this, summon it."]}
  - {<<: *unit, name: Marshal, abilities: ['Your other units have "Pay 1: Draw a card."']}
  - {<<: *unit, name: Rust, abilities: [The enemy leader can't be equipped.]}
  - {name: Axe, type: weapon, cost: 1, attack: 3, durability: 2}
  - &spell {name: Slay, type: spell, cost: 0, abilities: [Destroy a unit.]}
  - {<<: *spell, name: Toss, abilities: [Discard a random card.]}
  - {<<: *spell, name: Call, abilities: [Summon a 4/1 Boar.]}
  - {<<: *spell, name: Raise, abilities: [Summon all friendly units that died this turn.]}

scenarios:
  - name: What units have in a hand, they don't have in play
    you: {board: [Coach], hand: [Ash]}
    steps:
      - expect: {Ash: {attack: 3, health: 4, keywords: [Swift]}}
      - play: Ash
      - expect: {Ash: {attack: 2, health: 3, keywords: []}}
      - refused: {attack: Ash, target: enemy leader}
  - name: A discount on a deck doesn't reach the hand
    you: {board: [Packer], hand: [Ash], deck: [Elm]}
    steps: [expect: {Ash: {cost: 3}, Elm: {cost: 2}}]
  - name: An ability that works in a hand works only there
    you: {board: [Ash, Elm], hand: [Ghoul, Slay, Slay]}
    steps: [{play: Slay, choose: [Ash]}, play: Ghoul, {play: Slay, choose: [Elm]}, expect: {you: {board: [3/4]}}]
  - name: A card hears that it is discarded
    you: {hand: [Toss, Spurned]}
    steps: [play: Toss, expect: {you: {board: [2/3]}}]
  - name: A token is among the units that died, and a discarded card is not
    you: {hand: [Call, Slay, Raise], discard: [Ash]}
    steps: [play: Call, play: Slay, play: Raise, expect: {you: {board: [4/1]}}]
  - name: A paid ability can be given, and is used once a turn
    you: {board: [Marshal, Ash], deck: [Elm, Elm]}
    steps: [activate: Ash, expect: {you: {hand: 1, mana: 9}}, refused: {activate: Ash}, refused: {activate: Marshal}]
  - name: A leader that can't be equipped plays no weapon
    you: {hand: [Axe]}
    opponent: {board: [Rust]}
    steps: [{refused: {play: Axe}, because: equipped}]
