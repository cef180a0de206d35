game: idc
defaults: {type: combatant, attack: 2, health: 4}
cards:
  - {name: Page}
  - {name: Guard, attack: 1, health: 6, weapon: wood}
  - {name: Mote, attack: 0, health: 9, immunities: [iron]}
  - {name: Hag, tags: [Witch], abilities: ["Spell 2: Deal 1 damage to target minion."]}
  - {name: Nurse, abilities: ["Skill: Heal 1 damage from target minion."]}
  - {name: Herald, abilities: ["When this minion comes into play, gain 1 magic.", "Your other minions get +1/+0."]}
  - {name: Usher, abilities: ["Skill: When this minion comes into play, gain 2 magic."]}
  - {name: Imp, tags: [Demon], abilities: ["When this minion comes into play, you may play another Demon from your hand."]}
  - {name: Fiend, tags: [Demon]}
  - {name: Hare, abilities: ["Can attack on the turn it's played."]}
  - {name: Sage, type: god, health: 20, abilities: ["Spell 1: Heal 1 damage from target minion.", "Skill: Gain 1 magic."]}
  - {name: Bolt, type: visitation, abilities: ["Deal 3 damage to target minion."]}
  - {name: Tithe, type: visitation, abilities: ["Your god takes 2 damage."]}
  - {name: Purge, type: visitation, abilities: ["Destroy target minion, then draw a card."]}
  - {name: Muster, type: visitation, abilities: ["Put a minion from your discard pile into play."]}
  - {name: Charm, type: visitation, abilities: ["Take control of an enemy minion."]}
  - {name: Fling, type: visitation, abilities: ["Take control of an enemy minion until end of turn."]}
  - {name: Gust, type: visitation, abilities: ["Return target minion to its owner's hand."]}
  - {name: Curfew, type: visitation, abilities: ["Your opponent can't play minions on their next turn."]}
  - {name: Club, type: magic item, abilities: ["Equipped minion gets +2/+0."]}
  - {name: Mail, type: magic item, abilities: ["Equipped minion gets +0/+3."]}
  - {name: Iron Blade, type: magic item, abilities: ["Equip to a minion. Its weapon is iron."]}
  - {name: Silver Blade, type: magic item, abilities: ["Equip to a minion. Its weapon is silver."]}
  - {name: Crown, type: magic item, abilities: ["Equip to your god. It gets +2/+0."]}
  - {name: Broom, type: magic item, abilities: ["Equip only to a Witch. Its spells cost 1 less magic."]}
  - {name: Salve, type: magic item, abilities: ["Heal a minion for 2."]}
  - {name: Wand, type: magic item, abilities: ["Spell 1: Deal 1 damage to target minion."]}
  - {name: Porter, abilities: ["Skill: Move a magic item from one of your minions to another."]}
  - {name: Thief, abilities: ["Spell 1: Steal a magic item from an enemy minion and equip it to this one."]}

scenarios:
  - name: A turn opens with a draw, and the card comes before everything else
    from: start
    you: {god: Sage, deck: [Page, Guard], board: [Hag]}
    steps:
      - expect: {Page: {zone: hand}, you: {deck: 1}}
      - {refused: {cast: Hag, choose: [Hag]}, because: before anything else}
      - refused: {activate: Sage}
      - refused: {attack: [Hag]}
      - refused: end_turn
      - play: Page
      - expect: {Page: {zone: play}, you: {magic: 4, hand: 0}}

  - name: Only one card is played a turn
    from: start
    you: {hand: [Page, Guard]}
    steps:
      - play: Page
      - {refused: {play: Guard}, because: One card is played a turn}

  - name: The card comes from the turn player's own hand
    from: start
    you: {hand: [Page], discard: [Guard], deck: [Hare, Imp]}
    opponent: {hand: [Mote]}
    steps:
      - refused: {play: Mote}
      - refused: {play: Guard}
      - refused: {play: Imp}

  - name: The first player draws on the first turn, and their god acts once the card is down
    turn: 1
    from: start
    you: {god: Sage, deck: [Page]}
    steps:
      - play: Page
      - activate: Sage
      - {cast: Sage, choose: [Page]}
      - expect: {you: {magic: 4}}

  - name: With nothing to play, the turn goes on
    turn: 1
    from: start
    you: {god: Sage, hand: [Club, Salve]}
    steps:
      - activate: Sage
      - expect: {you: {hand: 2, magic: 5}}

  - name: A harmful card must be played if it is the only one
    from: start
    you: {hand: [Tithe]}
    steps:
      - refused: end_turn
      - play: Tithe
      - expect: {your god: {health: 18}, Tithe: {zone: discard}}

  - name: Items are barred on turns 1 and 2, and allowed on turn 3
    turn: 1
    from: start
    you: {hand: [Club, Page]}
    opponent: {hand: [Salve, Guard]}
    steps:
      - play: Page
      - end_turn
      - {refused: {play: Salve, choose: [Page]}, because: round 1}
      - play: Guard
      - end_turn
      - {play: Club, choose: [Page]}
      - expect: {Page: {attack: 4}, Club: {zone: play}}

  - name: An empty deck is refilled from the discard pile when a card must be drawn
    opponent: {discard: [Page, Guard, Mote]}
    steps:
      - expect: {opponent: {deck: 0, discard: 3}}
      - end_turn
      - expect: {opponent: {hand: 1, deck: 2, discard: 0}}

  - name: Drawing the last card doesn't reshuffle yet
    opponent: {deck: [Page], discard: [Guard]}
    steps:
      - end_turn
      - expect: {opponent: {hand: 1, deck: 0, discard: 1}}

  - name: With no deck and no discards the draw is skipped, and nobody loses
    steps:
      - end_turn
      - end_turn
      - expect: {winner: none, you: {hand: 0}}

  - name: There is no limit on a hand or a board
    from: start
    you:
      hand: [Page, Page, Page, Page, Page, Page, Page, Page, Page, Page, Page, Guard]
      board: [Hag, Hag, Hag, Hag, Hag, Hag, Hag, Hag, Hag, Hag]
    steps:
      - play: Guard
      - end_turn
      - expect: {Guard: {zone: play}, you: {hand: 11}}

  - name: A visitation resolves for no magic and is discarded
    from: start
    you: {hand: [Bolt]}
    opponent: {board: [Guard, Page]}
    steps:
      - {play: Bolt, choose: [Guard]}
      - expect: {Guard: {health: 3}, Bolt: {zone: discard}, you: {magic: 4, discard: 1}}

  - name: A visitation with no target is played for no effect
    from: start
    you: {hand: [Purge], deck: [Club, Mail]}
    steps:
      - play: Purge
      - expect: {Purge: {zone: discard}, you: {deck: 1}}

  - name: A visitation is never a response
    you: {board: [Page]}
    opponent: {hand: [Bolt]}
    steps:
      - attack: [Page]
      - refused: {play: Bolt, choose: [Page]}

  - name: An item goes on your own minion, and not on a god or an enemy
    from: start
    you: {hand: [Club], board: [Page, Hag]}
    opponent: {board: [Guard]}
    steps:
      - refused: {play: Club, choose: [Guard]}
      - refused: {play: Club, choose: [your god]}
      - {play: Club, choose: [Hag]}
      - end_turn
      - expect: {Hag: {attack: 4}, Page: {attack: 2}}

  - name: An item needs a bearer
    from: start
    you: {hand: [Club, Page]}
    steps:
      - {refused: {play: Club}, because: legal bearer}

  - name: A god carries an item that says so
    from: start
    you: {hand: [Crown], board: [Page]}
    steps:
      - refused: {play: Crown, choose: [Page]}
      - {play: Crown, choose: [your god]}
      - expect: {your god: {attack: 2}}

  - name: An item may narrow its bearers, and change what their spells cost
    from: start
    you: {hand: [Broom], board: [Page, Hag]}
    steps:
      - refused: {play: Broom, choose: [Page]}
      - {play: Broom, choose: [Hag]}
      - {cast: Hag, choose: [Page]}
      - expect: {you: {magic: 3}}

  - name: A minion carries several items, and the newest weapon counts
    from: start
    you: {hand: [Silver Blade], board: [{card: Guard, items: [Iron Blade, Club]}]}
    opponent: {board: [Mote]}
    steps:
      - play: Silver Blade
      - {attack: [Guard], blocks: {Mote: Guard}}
      - assign_damage
      - expect: {Mote: {health: 6}}

  - name: Arming a minion can make it worse
    you: {board: [{card: Page, items: [Iron Blade]}]}
    opponent: {board: [Mote]}
    steps:
      - {attack: [Page], blocks: {Mote: Page}}
      - assign_damage
      - expect: {Mote: {health: 9}}

  - name: Items are discarded when their bearer dies
    you: {board: [{card: Page, health: 0, items: [Club, Iron Blade]}]}
    steps:
      - end_turn
      - expect: {Club: {zone: discard}, you: {discard: 3}}

  - name: An item that needs no bearer is used and discarded
    from: start
    you: {hand: [Salve], board: [{card: Page, health: 1}, Hag]}
    steps:
      - {play: Salve, choose: [Page]}
      - expect: {Page: {health: 3}, Salve: {zone: discard}}

  - name: An item that is used at once needs its target
    from: start
    you: {hand: [Salve, Page]}
    steps:
      - {refused: {play: Salve}, because: first target}

  - name: An item's own Spell waits a turn, and is cast by naming the item
    from: start
    you: {hand: [Wand], board: [Page]}
    steps:
      - play: Wand
      - refused: {cast: Wand, choose: [Page]}
      - end_turn
      - end_turn
      - {cast: Wand, choose: [Page]}
      - expect: {Page: {health: 3}, you: {magic: 3}}

  - name: Card text can move an item, and its bonus goes along
    you: {board: [Porter, {card: Page, items: [Mail]}]}
    steps:
      - expect: {Page: {health: 7}}
      - activate: Porter
      - expect: {Page: {health: 4}, Porter: {health: 7}}

  - name: A stolen item still goes to its owner's discard pile
    you: {board: [{card: Thief, health: 0}]}
    opponent: {deck: [Guard], board: [{card: Page, items: [Club]}]}
    steps:
      - cast: Thief
      - expect: {Thief: {attack: 4}, Page: {attack: 2}}
      - end_turn
      - expect: {you: {discard: 1}, opponent: {discard: 1}}

  - name: Card text grants an extra play
    from: start
    you: {hand: [Imp, Fiend, Page]}
    steps:
      - {play: Imp, choose: [yes, Fiend]}
      - expect: {Fiend: {zone: play}, you: {hand: 1}}
      - refused: {attack: [Fiend]}

  - name: An extra play that says "may" can be declined
    from: start
    you: {hand: [Imp, Fiend]}
    steps:
      - {play: Imp, choose: [no]}
      - expect: {Fiend: {zone: hand}}

  - name: A new minion does nothing on its first turn, but older ones do
    from: start
    you: {hand: [Nurse], board: [Hag]}
    steps:
      - play: Nurse
      - {refused: {activate: Nurse, choose: [Hag]}, because: arrived this turn}
      - {cast: Hag, choose: [Nurse]}
      - {refused: {attack: [Nurse]}, because: arrives}

  - name: A new minion blocks and heals on the opponent's next turn
    from: start
    you: {hand: [Nurse]}
    opponent: {board: [Page]}
    steps:
      - play: Nurse
      - end_turn
      - refused: {attack: [Page], blocks: {}}
      - {attack: [Page], blocks: {Nurse: Page}}
      - assign_damage
      - {activate: Nurse, choose: [Nurse]}
      - expect: {Nurse: {health: 3}}

  - name: Always-on text and arrival triggers work at once
    from: start
    you: {hand: [Herald], board: [Page]}
    steps:
      - play: Herald
      - expect: {Page: {attack: 3}, Herald: {attack: 2}, you: {magic: 5}}

  - name: An arrival trigger works at once even as a Skill
    from: start
    you: {hand: [Usher]}
    steps:
      - play: Usher
      - expect: {you: {magic: 6}}

  - name: Card text lets a new minion attack
    from: start
    you: {hand: [Hare]}
    steps:
      - play: Hare
      - attack: [Hare]
      - assign_damage
      - expect: {enemy god: {health: 18}}

  - name: A minion that is put into play counts as just played
    from: start
    you: {hand: [Muster], deck: [Club], discard: [Hag]}
    steps:
      - play: Muster
      - expect: {Hag: {zone: play}}
      - refused: {cast: Hag, choose: [Hag]}
      - refused: {attack: [Hag]}

  - name: A stolen minion counts as just played, and dies into its owner's pile
    from: start
    you: {hand: [Charm]}
    opponent: {deck: [Club], board: [{card: Hag, health: 0}]}
    steps:
      - play: Charm
      - {refused: {attack: [Hag]}, because: arrives}
      - end_turn
      - expect: {opponent: {discard: 1}, you: {discard: 1}}

  - name: A borrowed minion goes home
    from: start
    you: {hand: [Fling]}
    opponent: {board: [Page]}
    steps:
      - play: Fling
      - end_turn
      - attack: [Page]
      - assign_damage
      - expect: {your god: {health: 18}}

  - name: A card that leaves play forgets its damage, and drops its items
    from: start
    you: {hand: [Gust]}
    opponent: {deck: [Bolt], board: [{card: Page, health: 1, items: [Club]}]}
    steps:
      - play: Gust
      - expect: {Page: {zone: hand}, Club: {zone: discard}}
      - end_turn
      - play: Page
      - expect: {Page: {health: 4, attack: 2}}

  - name: A card that can't be played is not compulsory
    from: start
    you: {hand: [Curfew]}
    opponent: {hand: [Page]}
    steps:
      - play: Curfew
      - end_turn
      - refused: {play: Page}
      - end_turn
      - expect: {Page: {zone: hand}}
