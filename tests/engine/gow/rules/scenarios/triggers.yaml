defaults: {type: troop, rarity: common, colors: [red], attack: 2, life: 10}
cards:
  - {name: On Summon, abilities: ["=0 PASSIVE: Whenever you summon a Troop, gain 1 Gold Counter.", "-0: Summon a Troop from your hand."]}
  - {name: On Enter, abilities: ["=0 ADVANCED PASSIVE: Whenever another allied Troop enters play, gain 1 Soul Counter."]}
  - {name: On Leave, abilities: ["=0 PASSIVE: When this Troop leaves play, gain 1 Gold Counter.", "=0 PASSIVE: When this Troop is recycled, gain 1 Soul Counter.", "-0: Recycle this Troop."]}
  - {name: On Heal, abilities: ["=0 ADVANCED PASSIVE: Whenever an ally is healed, gain 1 Gold Counter.", "-0: Heal 2 Life to an ally."]}
  - {name: On Loss, armor: 6, abilities: ["=0 PASSIVE: When this Troop loses Armor, gain that many Gold Counters."]}
  - {name: On Status, abilities: ["=0 ADVANCED PASSIVE: Whenever an enemy is Burned, gain 1 Gold Counter.", "-0: Burn and Stun an enemy."]}
  - {name: On Barrier, abilities: ["=0 PASSIVE: When an ally in this Row loses Barrier, Enrage this Troop."]}
  - {name: On Cleanse, abilities: ["=0 ADVANCED PASSIVE: Whenever an ally is cleansed, gain 1 Gold Counter."]}
  - {name: On Cast, abilities: ["=0 PASSIVE: When an enemy casts a Spell, deal 1 damage to it."]}
  - {name: On Trait, abilities: ["=0 PASSIVE: Whenever an ally activates a Trait, gain 1 Gold Counter."]}
  - {name: On Equip, abilities: ["=0 PASSIVE: Whenever you equip a Weapon, gain 1 Gold Counter."]}
  - {name: On Swap, abilities: ["=0 PASSIVE: When this Troop is swapped, gain 1 Gold Counter.", "=0 PASSIVE: When this Troop steps up, gain 1 Soul Counter."]}
  - {name: On Pool, abilities: ["=0 ADVANCED PASSIVE: Whenever you pool a Red Gem, gain 1 Gold Counter."]}
  - {name: On Spend, abilities: ["=0 PASSIVE: Whenever you spend Gold, gain 1 Armor.", "-0: Spend 1 Gold Counter to gain 1 Attack."]}
  - {name: On Storm, abilities: ["=0 PASSIVE: When a Storm starts, gain 1 Gold Counter.", "=0 PASSIVE: When a Storm ends, gain 1 Soul Counter.", "-0: Start a Red Storm."]}
  - {name: On Poison, abilities: ["=0 ADVANCED PASSIVE: Whenever an enemy takes Poison damage, give your Hero 1 Life."]}
  - {name: Idler, abilities: ["=0 PASSIVE: At the end of your turn, if this Troop didn't attack, it gains Barrier."]}
  - {name: Mourner, abilities: ["=0 PASSIVE: At the end of your turn, if an ally died this turn, gain 1 Soul Counter.", "-0: Destroy an allied Troop."]}
  - {name: Curser, abilities: ["-0: Choose an enemy Troop. Until your next turn, whenever a Gem is attached to it, it takes 1 True damage."]}
  - {name: Bequest, life: 1, abilities: ["=0 PASSIVE: When this Troop dies, give the Troop behind it 2 Attack."]}
  - {name: Vandal, type: weapon, breaking_point: 2, abilities: ["=0 PASSIVE: When your Hero destroys a Troop, this Weapon regains 1 BP."]}
scenarios:
  - name: Summoning and entering
    you: {hand: [Pawn, Page], board: [On Summon, On Enter]}
    steps:
      - {play: Pawn, at: front 3}
      - expect: {you: {counters: {gold: 0, soul: 1}}}
      - {cast: On Summon, choose: [back 1]}
      - expect: {you: {counters: {gold: 1, soul: 2}}}
  - name: Leaving play and being recycled
    you: {board: [On Leave]}
    steps: [{cast: On Leave}, {expect: {you: {counters: {gold: 1, soul: 1}}}}]
  - name: Healing counts only when it restores something
    you: {board: [On Heal, {card: Pawn, life: 8}]}
    steps: [{cast: On Heal, choose: [Pawn]}, {cast: On Heal, choose: [Pawn]}, {expect: {you: {counters: {gold: 1}}}}]
  - name: Losing a stat to damage
    you: {board: [Zapper]}
    opponent: {board: [On Loss]}
    steps: [{cast: Zapper, choose: [On Loss]}, {expect: {opponent: {counters: {gold: 5}}}}]
  - name: Gaining one status and not another
    you: {board: [On Status]}
    steps: [{cast: On Status}, {cast: On Status}, {expect: {you: {counters: {gold: 1}}}}]
  - name: Losing a status
    you: {board: [Zapper]}
    opponent: {board: [On Barrier, {card: Pawn, statuses: [barrier]}, {card: Page, at: back 1, statuses: [barrier]}]}
    steps:
      - {cast: Zapper, choose: [Page]}
      - expect: {On Barrier: {statuses: []}}
      - {cast: Zapper, choose: [Pawn]}
      - expect: {On Barrier: {statuses: [enrage]}}
  - name: Being cleansed, by a roll or a card
    from: start
    you: {board: [On Cleanse, Nurse, {card: Pawn, statuses: [web, stun, freeze]}]}
    dice: [1, 6, 6]
    steps: [{cast: Nurse, choose: [Pawn]}, {expect: {you: {counters: {gold: 2}}}}]
  - name: Casting, using a Trait and equipping
    you: {hand: [Club], board: [Zapper, On Trait, On Equip, {card: Flexer, gems: [red, red]}]}
    opponent: {board: [On Cast]}
    steps:
      - {cast: Zapper, choose: [enemy hero]}
      - expect: {Zapper: {life: 9}, you: {counters: {gold: 0}}}
      - activate: Flexer
      - play: Club
      - expect: {you: {counters: {gold: 2}}}
  - name: Swapping and stepping up
    you: {board: [{card: On Swap, at: front 1}, {card: Pawn, at: back 1}]}
    opponent: {board: [Killer]}
    steps:
      - swap: 1
      - expect: {you: {counters: {gold: 1, soul: 0}}}
      - end_turn
      - {cast: Killer, choose: [Pawn]}
      - expect: {you: {counters: {gold: 1, soul: 1}}}
  - name: Pooling and spending
    you: {gem_deck: [blue, red], board: [On Pool, On Spend]}
    steps: [pool, pool, {cast: On Spend}, {expect: {On Spend: {armor: 1, attack: 3}, you: {counters: {gold: 0}}}}]
  - name: A Storm's start and end
    rules: {storm_turns: 1}
    you: {board: [On Storm]}
    steps: [{cast: On Storm}, end_turn, end_turn, {expect: {you: {counters: {gold: 1, soul: 1}}}}]
  - name: Damage of one cause
    you: {board: [On Poison]}
    opponent: {board: [{card: Pawn, statuses: [poison, burn]}]}
    coins: [tails]
    dice: [6]
    steps: [end_turn, {expect: {your hero: {life: 36}}}]
  - name: What happened earlier in the turn
    you: {hand: [Skull Gem], board: [Idler, Mourner, Pawn]}
    steps:
      - {attack: Idler, target: enemy hero}
      - {cast: Mourner, choose: [Pawn]}
      - end_turn
      - expect: {Idler: {statuses: []}, you: {counters: {soul: 1}}}
      - end_turn
      - end_turn
      - expect: {Idler: {statuses: [barrier]}, you: {counters: {soul: 1}}}
  - name: A delayed trigger outlives its card, and ends on time
    you: {board: [Curser]}
    opponent: {pond: [red, red, red], board: [Killer]}
    steps:
      - cast: Curser
      - end_turn
      - cast: Killer
      - &gem {attach: red, to: Killer}
      - *gem
      - end_turn
      - end_turn
      - *gem
      - expect: {Killer: {life: 8}}
  - name: The Troop behind a dead one is found after it has stepped up
    you: {board: [Killer]}
    opponent: {board: [Bequest, {card: Pawn, at: back 1}]}
    steps: [{cast: Killer, choose: [Bequest]}, {expect: {Pawn: {at: front 1, attack: 4}}}]
  - name: A Weapon hears what its Hero does
    you: {hero: {weapon: Vandal}, hand: [Skull Gem]}
    opponent: {board: [Mouse]}
    steps: [{attack: your hero, target: Mouse}, {expect: {Vandal: {breaking_point: 2}}}]
