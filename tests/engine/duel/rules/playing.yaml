game: duel
cards:
  - &unit {name: Ash, type: unit, cost: 1, attack: 2, health: 3}
  - {<<: *unit, name: Elm, attack: 1, health: 9}
  - {<<: *unit, name: Moth, attack: 1, health: 1}
  - {<<: *unit, name: Banner, abilities: [Adjacent units have +1 attack.]}
  - {<<: *unit, name: Keeper, abilities: ["When played: Summon a 1/1 Pup."]}
  - {<<: *unit, name: Nest, health: 1, abilities: ["On death: Summon a 4/4 Roc."]}
  - {<<: *unit, name: Trainer, abilities: ["When played: Give a unit +1/+1 and draw a card."]}
  - {<<: *unit, name: Herald, abilities: ["Whenever you summon a unit, draw a card."]}
  - {<<: *unit, name: Patron, abilities: ["Whenever you play a card, gain +1 attack."]}
  - {<<: *unit, name: Mourner, health: 1, abilities: ["Whenever a unit dies, draw a card."]}
  - {<<: *unit, name: Sniper, abilities: ["At the end of your turn, deal 1 damage to an enemy unit."]}
  - {<<: *unit, name: Adept, health: 1, abilities: ["Whenever you cast a spell, gain +1 health."]}
  - {<<: *unit, name: Echo, health: 1, abilities: ["After you cast a spell, deal 1 damage to all enemy units."]}
  - {<<: *unit, name: Scribe, health: 1, abilities: ["Whenever this unit takes damage, draw a card."]}
  - {<<: *unit, name: Giver, health: 1, abilities: ["On death: Set your leader's remaining health to 10."]}
  - {<<: *unit, name: Taker, health: 1, abilities: ["On death: Deal 3 damage to the enemy leader."]}
  - {<<: *unit, name: Stove, abilities: ["At the end of your turn, deal 1 damage to all other units."]}
  - {<<: *unit, name: Tonic, health: 2, abilities: ["At the end of your turn, give all enemy units +1 health."]}
  - {<<: *unit, name: Clerk, health: 1, abilities: ["At the end of your turn, draw a card."]}
  - {<<: *unit, name: Lens, abilities: [Your spells deal 1 more damage.]}
  - {<<: *unit, name: Knight, abilities: [Shield]}
  - {name: Idol, type: relic, cost: 1, abilities: [Your units have +1 attack.]}
  - &spell {name: Dart, type: spell, cost: 1, abilities: [Deal 1 damage to a unit.]}
  - {<<: *spell, name: Hail, abilities: [Deal 1 damage to all units.]}
  - {<<: *spell, name: Doom, abilities: [Destroy all units.]}
  - {<<: *spell, name: Stray, abilities: [Deal 1 damage to a random enemy unit.]}
  - {<<: *spell, name: Hone, abilities: [Give your weapon +1 attack.]}
  - {<<: *spell, name: Bash, abilities: [Deal damage to a unit equal to your armor.]}
  - {<<: *spell, name: Ambush, abilities: ["If you control a unit, deal 2 damage to an enemy unit."]}
  - {<<: *spell, name: Reap, abilities: ["Deal 1 damage to a unit. If that kills it, draw a unit."]}
  - {<<: *spell, name: Volley, abilities: [Deal 3 damage randomly split among all enemy units.]}
  - {<<: *spell, name: Crossroads, abilities: [Choose One - Deal 2 damage to a unit; or Draw a card.]}
  - {<<: *spell, name: Litter, abilities: [Summon three 1/1 Pups.]}

scenarios:
  - name: A played unit goes where its player likes
    you: {board: [Ash, Elm, Moth], hand: [Banner]}
    steps: [{play: Banner, at: 2}, expect: {Banner: {at: 2}, Ash: {attack: 3}, Elm: {attack: 2}, Moth: {attack: 1}}]
  - name: A summoned unit goes beside its summoner
    you: {board: [Ash], hand: [Keeper]}
    steps: [{play: Keeper, at: 1}, expect: {Pup: {at: 2}, Ash: {at: 3}}]
  - name: A unit that a dead one summons takes its place
    you: {board: [Ash, Nest, Elm], hand: [Dart]}
    steps: [{play: Dart, choose: [Nest]}, expect: {Roc: {at: 2}}]
  - name: What a spell summons goes to the right end, as far as there is room
    rules: {board_size: 3}
    you: {board: [Ash], hand: [Litter, Elm]}
    steps:
      - play: Litter
      - expect: {Ash: {at: 1}, you: {board: [2/3, 1/1, 1/1]}}
      - {refused: {play: Elm}, because: no room}
  - name: A played unit can't choose itself
    you: {board: [Ash, Elm], hand: [Trainer], deck: [Moth]}
    steps:
      - refused: {play: Trainer, choose: [Trainer]}
      - {play: Trainer, choose: [Ash]}
      - expect: {you: {board: [3/4, 1/9, 2/3], hand: 1}}
  - name: An ability with no candidate for its target is skipped whole
    you: {hand: [Trainer], deck: [Moth]}
    steps: [play: Trainer, expect: {you: {board: [2/3], hand: 0}}]
  - name: A unit doesn't hear its own playing or summoning
    you: {hand: [Patron, Herald, Ash], deck: [Moth, Moth]}
    steps:
      - play: Patron
      - play: Herald
      - expect: {Patron: {attack: 3}, you: {deck: 2}}
      - play: Ash
      - expect: {Patron: {attack: 4}, you: {deck: 1}}
  - name: A unit hears neither its own death nor those that come with it
    you: {board: [Mourner, Moth], hand: [Hail], deck: [Ash]}
    steps: [play: Hail, expect: {you: {board: [], deck: 1}}]
  - name: A spell with no candidate can't be played, but "all", "random" and "your weapon" never stop one
    you: {hand: [Dart, Hail, Stray, Hone]}
    steps: [{refused: {play: Dart}, because: target}, play: Hail, play: Stray, play: Hone, expect: {you: {discard: 3}}]
  - name: A target is asked for even if the amount is 0
    you: {hand: [Bash]}
    steps: [{refused: {play: Bash}, because: target}]
  - name: No target is asked for under a false condition
    you: {hand: [Ambush, Ambush, Ash]}
    steps: [play: Ambush, play: Ash, {refused: {play: Ambush}, because: target}]
  - name: A mode with no target can't be taken
    you: {hand: [Crossroads], deck: [Ash]}
    steps: [refused: {play: Crossroads, choose: [option 1]}, play: Crossroads, expect: {you: {hand: 1}}]
  - name: Outside playing a card, a choice of target is random
    you: {board: [Sniper]}
    opponent: {board: [Ash, Ash], deck: [Moth]}
    steps: [end_turn, expect: {opponent: {board: [2/2, 2/3]}}]
  - name: Triggers on casting finish before the spell starts
    you: {board: [Adept], hand: [Dart]}
    steps: [play: Dart, expect: {Adept: {health: 1}}]
  - name: '"After" triggers follow the deaths of a spell'
    you: {board: [Echo], hand: [Dart]}
    opponent: {board: [Nest]}
    steps: [{play: Dart, choose: [Nest]}, expect: {opponent: {board: [4/3]}}]
  - name: The dead don't hear "after" a spell
    you: {board: [Echo], hand: [Dart]}
    opponent: {board: [Ash]}
    steps: [{play: Dart, choose: [Echo]}, expect: {Ash: {health: 3}}]
  - name: Triggers on damage run though their unit is dying
    you: {board: [Scribe], hand: [Dart], deck: [Ash]}
    steps: [play: Dart, expect: {you: {board: [], hand: 1}}]
  - name: '"If that kills it" looks ahead'
    you: {hand: [Reap, Reap], deck: [Ash, Ash]}
    opponent: {board: [Moth, Elm]}
    steps: [{play: Reap, choose: [Elm]}, expect: {you: {deck: 2}}, {play: Reap, choose: [Moth]}, expect: {you: {deck: 1}}]
  - name: Units die together, so what a death summons is spared
    you: {board: [Nest, Ash], hand: [Doom]}
    steps: [play: Doom, expect: {you: {board: [4/4]}}]
  - name: The dead of one trigger, once they have answered its damage, are gone before the next
    you: {board: [Stove, Tonic, Clerk], deck: [Ash]}
    opponent: {board: [Scribe], deck: [Ash, Ash]}
    steps: [end_turn, expect: {you: {board: [2/3, 2/1], hand: 0}, opponent: {board: [], hand: 2}}]
  - name: Death triggers run oldest unit first, whoever's turn it is
    you: {hand: [Giver, Hail]}
    opponent: {board: [Taker]}
    steps: [play: Giver, play: Hail, expect: {your leader: {health: 10}}]
  - name: A bonus to spells adds to each hit, and not to a unit's
    you: {board: [Lens], hand: [Dart]}
    opponent: {board: [Elm]}
    steps: [{play: Dart, choose: [Elm]}, {attack: Lens, target: Elm}, expect: {Elm: {health: 5}}]
  - name: Split damage gets a bonus once, and each point is a hit
    you: {board: [Lens], hand: [Volley]}
    opponent: {board: [{card: Knight, health: 9}]}
    steps: [play: Volley, expect: {Knight: {health: 6}}]
  - name: Split damage passes over the dying
    you: {hand: [Volley]}
    opponent: {board: [Moth, Moth, Moth]}
    steps: [play: Volley, expect: {opponent: {board: []}}]
  - name: A relic stays in play, and is no unit
    you: {board: [Elm], hand: [Idol, Hail]}
    steps:
      - play: Idol
      - play: Hail
      - expect: {you: {board: [2/8], relic: 1}}
      - refused: {attack: Idol, target: enemy leader}
