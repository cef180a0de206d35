game: duel
defaults: {type: unit, cost: 1}
cards:
  - {name: Pup, attack: 1, health: 1}
  - {name: Ox, cost: 4, attack: 3, health: 6}
  - {name: Elk, cost: 3, attack: 2, health: 4}
  - {name: Archer, attack: 1, health: 1, abilities: ["When played: Deal 1 damage."]}
  - {name: Urn, type: relic}
  - {name: Axe, type: weapon, attack: 3, durability: 2}
  - {name: Zap, type: spell, abilities: [Deal 1 damage.]}
  - {name: Boom, type: spell, abilities: [Destroy a unit.]}
  - {name: Quake, type: spell, abilities: [Destroy all units.]}
  - {name: Smash, type: spell, abilities: [Destroy a relic.]}
  - {name: Exile, type: spell, abilities: [Banish a unit.]}
  - {name: Recall, type: spell, abilities: [Return an allied unit to your hand.]}
  - {name: Tally, attack: 2, health: 4, abilities: ["When played: Gain +X/+0. X equals the number of enemy units in play."]}
  - {name: Study, type: spell, abilities: ["Draw X cards and deal X damage to the enemy leader. X equals the number of cards in your hand plus 1."]}
  - {name: Wither, type: spell, abilities: ["Give an enemy unit -X/-X. X equals the number of allied cards in play."]}
  - {name: Cull, type: spell, abilities: ["Destroy an enemy unit with X health or less. X equals the number of allied units in play."]}
  - {name: Oath, type: spell, abilities: ["Give your leader the following effect: At the end of your turn, deal 1 damage to the enemy leader. (This effect is not stackable and lasts for the rest of the match.)"]}
  - {name: Curse, type: spell, abilities: ["Give the enemy leader the following effect: At the start of your turn, deal 2 damage to your leader."]}
  - {name: Omen, type: spell, abilities: ["Give your leader the following effect: Whenever you play a unit, gain 2 armor, then remove this effect."]}
  - {name: Snare, type: spell, abilities: ["Give an enemy unit the following effect: Can't attack next turn."]}
  - {name: Haste, type: spell, abilities: ["Give an allied unit +1/+0 and the ability to attack 2 times per turn."]}
  - {name: Shrine, type: relic, abilities: ["When played: Gain 1 armor. On death: Summon a 2/2 Shade."]}
  - {name: Keeper, attack: 2, health: 4, abilities: ["Whenever an allied relic is destroyed, gain +1/+1."]}
  - {name: Curator, attack: 2, health: 4, abilities: ["Whenever an allied relic comes into play, gain +1/+0."]}
  - {name: Ruin, type: spell, abilities: ["Destroy all allied relics. Deal X damage to the enemy leader. X equals the number of relics destroyed."]}
  - {name: Mourn, type: spell, abilities: ["Deal X damage to the enemy leader. X equals the number of allied cards destroyed this match."]}
  - {name: Census, type: spell, abilities: ["Deal X damage to the enemy leader. X equals the number of allied units with different names destroyed this match."]}
  - {name: Muster, type: spell, abilities: ["Deal X damage to the enemy leader. X equals the number of allied units that have come into play this match."]}
  - {name: Finale, type: spell, abilities: ["Deal X damage to the enemy leader. X equals the number of cards played this turn (excluding this card)."]}
  - {name: Echo, type: spell, abilities: ["Summon a copy of a random allied unit destroyed this match."]}
  - {name: Golem, attack: 2, health: 4, abilities: ["Can't be destroyed or banished by enemy spells and effects."]}
  - {name: Idol, type: relic, abilities: ["Can't be destroyed by effects."]}
  - {name: Ward, attack: 2, health: 4, abilities: ["Reduce damage from spells and effects to 0."]}
  - {name: Mist, attack: 2, health: 4, abilities: ["Can't be targeted by enemy spells and effects."]}
  - {name: Duelist, attack: 2, health: 4, abilities: ["Whenever this unit fights another unit, deal 1 damage to the enemy unit."]}
  - {name: Lancer, attack: 2, health: 4, abilities: ["Whenever this unit attacks, if attacking a unit, deal 2 damage to that unit first."]}
  - {name: Jailer, attack: 2, health: 4, abilities: ["Whenever an enemy unit is banished, gain +1/+0."]}
  - {name: Homer, attack: 2, health: 4, abilities: ["When this unit is returned to your hand, gain 2 armor."]}
  - {name: Scribe, attack: 2, health: 4, abilities: ["Once on each of your turns, when you play a spell, gain +1/+0."]}
  - {name: Hail, type: spell, abilities: ["Deal 1 damage to a random enemy. Do this 3 times. If you control a unit, do this 5 times instead."]}
  - {name: Topple, type: spell, abilities: ["Destroy all enemy units with the highest attack."]}
  - {name: Sift, type: spell, abilities: ["Put 2 random units with different names from your deck into play."]}
  - {name: Blank, type: spell, abilities: ["Remove all effects on an enemy unit except changes to its attack or health."]}
  - {name: Wipe, type: spell, abilities: ["Remove all effects from an enemy unit."]}
  - {name: Grow, type: spell, abilities: ["Increase your leader's maximum health by 5. Restore 2 health to your leader."]}
  - {name: Shrink, type: spell, abilities: ["Set each leader's maximum health to 10."]}
  - {name: Tax, type: spell, abilities: ["Add 2 to the cost of a unit in your hand. Deal damage to the enemy leader equal to its original cost."]}
  - {name: Beat, type: spell, abilities: ["If your deck has an even number of cards, gain 2 armor. Draw a card."]}
  - {name: Rage, type: spell, abilities: ["If your leader has taken damage at least 2 times this match, gain 5 armor."]}
  - {name: Sleeper, attack: 2, health: 4, abilities: ["When played: At the start of your next turn, gain 3 armor."]}
  - {name: Binge, type: spell, abilities: ["Spend all your mana. Deal X damage to the enemy leader. X equals the number of mana spent."]}
  - {name: Purge, type: spell, abilities: ["Discard your hand. Gain 2 armor for each card you discarded."]}
  - {name: Hire, type: spell, abilities: ["Choose: Put one of the following cards into your hand: Pup, Ox."]}
  - {name: Wake, type: spell, abilities: ["Transform an enemy unit or relic into a 2/2 Imp."]}
  - {name: Both, type: spell, abilities: ["Gain 2 armor and draw a card if you control a unit."]}
  - {name: Slayer, attack: 2, health: 4, abilities: ["Whenever this unit attacks an enemy unit, destroy that unit before it can deal any damage."]}
  - {name: Sunlit, attack: 2, health: 4, abilities: ["Gain +2/+0 during your turn."]}
  - {name: Bargain, attack: 2, health: 4, abilities: ["This card's cost is reduced by 1 if you control a unit."]}
  - {name: Vigil, type: relic, abilities: ["At the end of your turn, if an allied unit was destroyed this turn, gain 2 armor."]}
  - {name: Potter, type: spell, abilities: ["Gain 2 armor for each allied Urn in play."]}
  - {name: Sweeper, attack: 2, health: 4, abilities: ["Whenever an allied Urn is destroyed, gain +1/+0."]}
  - {name: Smith, type: spell, abilities: ["If you have a weapon equipped, deal damage equal to its attack to the enemy leader."]}
  - {name: Erect, type: spell, abilities: ["Summon an Urn."]}

scenarios:
  - name: "When played: Gain +X/+0. X equals the number of enemy units in play."
    you: {hand: [Tally]}
    opponent: {board: [Pup, Ox]}
    steps:
      - play: Tally
      - expect: {Tally: {attack: 4, health: 4}}
  - name: "Draw X cards and deal X damage to the enemy leader. X equals the number of cards in your hand plus 1."
    you: {hand: [Study, Pup], deck: [Ox, Ox, Ox]}
    steps:
      - play: Study
      - expect: {you: {hand: 3}, enemy leader: {health: 28}}
  - name: "Give an enemy unit -X/-X. X equals the number of allied cards in play."
    you: {hand: [Wither], board: [Pup], relics: [Urn]}
    opponent: {board: [Ox]}
    steps:
      - {play: Wither, choose: [Ox]}
      - expect: {Ox: {attack: 1, health: 4}}
  - name: "Destroy an enemy unit with X health or less. X equals the number of allied units in play."
    you: {hand: [Cull], board: [Elk]}
    opponent: {board: [Ox, Pup]}
    steps:
      - refused: {play: Cull, choose: [Ox]}
      - {play: Cull, choose: [Pup]}
      - expect: {opponent: {board: [3/6]}}
  - name: "Give your leader the following effect: At the end of your turn, deal 1 damage to the enemy leader. (This effect is not stackable and lasts for the rest of the match.)"
    you: {hand: [Oath, Oath]}
    opponent: {deck: [Pup]}
    steps:
      - play: Oath
      - play: Oath
      - end_turn
      - expect: {enemy leader: {health: 29}}
  - name: "Give the enemy leader the following effect: At the start of your turn, deal 2 damage to your leader."
    you: {hand: [Curse]}
    opponent: {deck: [Pup]}
    steps:
      - play: Curse
      - end_turn
      - expect: {enemy leader: {health: 28}, your leader: {health: 30}}
  - name: "Give your leader the following effect: Whenever you play a unit, gain 2 armor, then remove this effect."
    you: {hand: [Omen, Pup, Elk]}
    steps:
      - play: Omen
      - play: Pup
      - play: Elk
      - expect: {your leader: {armor: 2}}
  - name: "Give an enemy unit the following effect: Can't attack next turn."
    you: {hand: [Snare], deck: [Pup]}
    opponent: {board: [Ox], deck: [Pup, Pup]}
    steps:
      - {play: Snare, choose: [Ox]}
      - end_turn
      - refused: {attack: Ox}
      - end_turn
      - end_turn
      - attack: Ox
      - expect: {your leader: {health: 27}}
  - name: "Give an allied unit +1/+0 and the ability to attack 2 times per turn."
    you: {hand: [Haste], board: [Elk]}
    steps:
      - {play: Haste, choose: [Elk]}
      - attack: Elk
      - attack: Elk
      - expect: {enemy leader: {health: 24}}
  - name: "When played: Gain 1 armor. On death: Summon a 2/2 Shade."
    you: {hand: [Shrine, Smash]}
    steps:
      - play: Shrine
      - {play: Smash, choose: [Shrine]}
      - expect: {your leader: {armor: 1}, you: {board: [2/2], relics: 0}}
  - name: "Whenever an allied relic is destroyed, gain +1/+1."
    you: {hand: [Smash, Boom], board: [Keeper, Pup], relics: [Urn]}
    steps:
      - {play: Boom, choose: [Pup]}
      - {play: Smash, choose: [Urn]}
      - expect: {Keeper: {attack: 3}}
  - name: "Whenever an allied relic comes into play, gain +1/+0."
    you: {hand: [Urn, Pup], board: [Curator]}
    steps:
      - play: Urn
      - play: Pup
      - expect: {Curator: {attack: 3}}
  - name: "Destroy all allied relics. Deal X damage to the enemy leader. X equals the number of relics destroyed."
    you: {hand: [Ruin], relics: [Urn, Urn]}
    steps:
      - play: Ruin
      - expect: {enemy leader: {health: 28}, you: {relics: 0}}
  - name: "Deal X damage to the enemy leader. X equals the number of allied cards destroyed this match."
    you: {hand: [Smash, Boom, Mourn], board: [Pup], relics: [Urn]}
    steps:
      - {play: Boom, choose: [Pup]}
      - {play: Smash, choose: [Urn]}
      - play: Mourn
      - expect: {enemy leader: {health: 28}}
  - name: "Deal X damage to the enemy leader. X equals the number of allied units with different names destroyed this match."
    you: {hand: [Quake, Census], board: [Pup, Pup, Elk]}
    opponent: {board: [Ox]}
    steps:
      - play: Quake
      - play: Census
      - expect: {enemy leader: {health: 28}}
  - name: "Deal X damage to the enemy leader. X equals the number of allied units that have come into play this match."
    you: {hand: [Pup, Elk, Urn, Muster]}
    steps:
      - play: Pup
      - play: Elk
      - play: Urn
      - play: Muster
      - expect: {enemy leader: {health: 28}}
  - name: "Deal X damage to the enemy leader. X equals the number of cards played this turn (excluding this card)."
    you: {hand: [Pup, Elk, Finale]}
    steps:
      - play: Pup
      - play: Elk
      - play: Finale
      - expect: {enemy leader: {health: 28}}
  - name: "Summon a copy of a random allied unit destroyed this match."
    you: {hand: [Boom, Echo], board: [Ox]}
    steps:
      - {play: Boom, choose: [Ox]}
      - play: Echo
      - expect: {you: {board: [3/6]}}
  - name: "Can't be destroyed or banished by enemy spells and effects."
    you: {hand: [Boom, Exile]}
    opponent: {board: [Golem], hand: [Boom], deck: [Pup]}
    steps:
      - {play: Boom, choose: [Golem]}
      - {play: Exile, choose: [Golem]}
      - expect: {opponent: {board: [2/4]}}
      - end_turn
      - {play: Boom, choose: [Golem]}
      - expect: {Golem: {zone: discard}}
  - name: "Can't be destroyed by effects."
    you: {hand: [Smash], relics: [Idol]}
    steps:
      - {play: Smash, choose: [Idol]}
      - expect: {you: {relics: 1}}
  - name: "Reduce damage from spells and effects to 0."
    you: {hand: [Zap, Archer], board: [Ox]}
    opponent: {board: [Ward]}
    steps:
      - {play: Zap, choose: [Ward]}
      - {play: Archer, choose: [Ward]}
      - {attack: Ox, target: Ward}
      - expect: {Ward: {health: 1}}
  - name: "Can't be targeted by enemy spells and effects."
    you: {hand: [Zap, Zap], board: [{card: Mist, as: mine}]}
    opponent: {board: [{card: Mist, as: theirs}]}
    steps:
      - refused: {play: Zap, choose: [theirs]}
      - {play: Zap, choose: [mine]}
      - expect: {mine: {health: 3}}
  - name: "Whenever this unit fights another unit, deal 1 damage to the enemy unit."
    you: {board: [Duelist]}
    opponent: {board: [Ox, Pup], deck: [Elk]}
    steps:
      - {attack: Duelist, target: Ox}
      - expect: {Ox: {health: 3}}
      - end_turn
      - {attack: Pup, target: Duelist}
      - expect: {Pup: {zone: discard}, Duelist: {health: 1}}
  - name: "Whenever this unit attacks, if attacking a unit, deal 2 damage to that unit first."
    you: {board: [{card: Lancer, as: one}, {card: Lancer, as: two}]}
    opponent: {board: [Ox]}
    steps:
      - {attack: one, target: Ox}
      - {attack: two, target: enemy leader}
      - expect: {Ox: {health: 2}, enemy leader: {health: 28}}
  - name: "Whenever an enemy unit is banished, gain +1/+0."
    you: {board: [Jailer], hand: [Exile, Boom]}
    opponent: {board: [Ox, Pup]}
    steps:
      - {play: Exile, choose: [Ox]}
      - {play: Boom, choose: [Pup]}
      - expect: {Jailer: {attack: 3}}
  - name: "When this unit is returned to your hand, gain 2 armor."
    you: {board: [Homer], hand: [Recall]}
    steps:
      - {play: Recall, choose: [Homer]}
      - expect: {your leader: {armor: 2}}
  - name: "Once on each of your turns, when you play a spell, gain +1/+0."
    you: {board: [Scribe], hand: [Zap, Zap]}
    steps:
      - {play: Zap, choose: [enemy leader]}
      - {play: Zap, choose: [enemy leader]}
      - expect: {Scribe: {attack: 3}}
  - name: "Deal 1 damage to a random enemy. Do this 3 times. If you control a unit, do this 5 times instead."
    you: {hand: [Hail, Hail, Pup]}
    steps:
      - play: Hail
      - expect: {enemy leader: {health: 27}}
      - play: Pup
      - play: Hail
      - expect: {enemy leader: {health: 22}}
  - name: "Destroy all enemy units with the highest attack."
    you: {hand: [Topple]}
    opponent: {board: [Ox, Pup, Ox]}
    steps:
      - play: Topple
      - expect: {opponent: {board: [1/1]}}
  - name: "Put 2 random units with different names from your deck into play."
    you: {hand: [Sift], deck: [Pup, Pup, Pup, Pup, Pup, Ox]}
    steps:
      - play: Sift
      - expect: {you: {board: [1/1, 3/6], deck: 4}}
  - name: "Remove all effects on an enemy unit except changes to its attack or health."
    you: {hand: [Blank, Zap]}
    opponent: {board: [{card: Ward, attack: 5}]}
    steps:
      - {play: Blank, choose: [Ward]}
      - {play: Zap, choose: [Ward]}
      - expect: {Ward: {attack: 5, health: 3}}
  - name: "Remove all effects from an enemy unit."
    you: {hand: [Wipe, Zap]}
    opponent: {board: [{card: Ward, attack: 5}]}
    steps:
      - {play: Wipe, choose: [Ward]}
      - {play: Zap, choose: [Ward]}
      - expect: {Ward: {attack: 2, health: 3}}
  - name: "Increase your leader's maximum health by 5. Restore 2 health to your leader."
    you: {hand: [Grow]}
    steps:
      - play: Grow
      - expect: {your leader: {health: 32}}
  - name: "Set each leader's maximum health to 10."
    you: {hand: [Shrink], leader: {health: 4}}
    steps:
      - play: Shrink
      - expect: {your leader: {health: 4}, enemy leader: {health: 10}}
  - name: "Add 2 to the cost of a unit in your hand. Deal damage to the enemy leader equal to its original cost."
    you: {hand: [Tax, Ox]}
    steps:
      - play: Tax
      - expect: {Ox: {cost: 6}, enemy leader: {health: 26}}
  - name: "If your deck has an even number of cards, gain 2 armor. Draw a card."
    you: {hand: [Beat, Beat], deck: [Pup, Pup, Pup]}
    steps:
      - play: Beat
      - expect: {your leader: {armor: 0}}
      - play: Beat
      - expect: {your leader: {armor: 2}}
  - name: "If your leader has taken damage at least 2 times this match, gain 5 armor."
    you: {hand: [Zap, Zap, Rage, Rage]}
    steps:
      - {play: Zap, choose: [your leader]}
      - play: Rage
      - {play: Zap, choose: [your leader]}
      - play: Rage
      - expect: {your leader: {armor: 5}}
  - name: "When played: At the start of your next turn, gain 3 armor."
    you: {hand: [Sleeper], deck: [Pup]}
    opponent: {deck: [Pup]}
    steps:
      - play: Sleeper
      - expect: {your leader: {armor: 0}}
      - end_turn
      - end_turn
      - expect: {your leader: {armor: 3}}
  - name: "Spend all your mana. Deal X damage to the enemy leader. X equals the number of mana spent."
    you: {hand: [Binge], mana: 5}
    steps:
      - play: Binge
      - expect: {enemy leader: {health: 26}, you: {mana: 0}}
  - name: "Discard your hand. Gain 2 armor for each card you discarded."
    you: {hand: [Purge, Pup, Ox]}
    steps:
      - play: Purge
      - expect: {your leader: {armor: 4}}
  - name: "Choose: Put one of the following cards into your hand: Pup, Ox."
    you: {hand: [Hire]}
    steps:
      - {play: Hire, choose: [2]}
      - expect: {Ox: {zone: hand}, you: {hand: 1}}
  - name: "Transform an enemy unit or relic into a 2/2 Imp."
    you: {hand: [Wake]}
    opponent: {board: [Pup], relics: [Urn]}
    steps:
      - {play: Wake, choose: [Urn]}
      - expect: {opponent: {board: [1/1, 2/2], relics: 0}}
  - name: "Gain 2 armor and draw a card if you control a unit."
    you: {hand: [Both, Both, Pup], deck: [Ox]}
    steps:
      - play: Both
      - expect: {your leader: {armor: 0}, you: {deck: 1}}
      - play: Pup
      - play: Both
      - expect: {your leader: {armor: 2}, you: {deck: 0}}
  - name: "Whenever this unit attacks an enemy unit, destroy that unit before it can deal any damage."
    you: {board: [Slayer]}
    opponent: {board: [Ox]}
    steps:
      - {attack: Slayer, target: Ox}
      - expect: {Ox: {zone: discard}, Slayer: {health: 4}}
  - name: "Gain +2/+0 during your turn."
    you: {board: [Sunlit]}
    opponent: {deck: [Pup]}
    steps:
      - expect: {Sunlit: {attack: 4}}
      - end_turn
      - expect: {Sunlit: {attack: 2}}
  - name: "This card's cost is reduced by 1 if you control a unit."
    you: {hand: [Bargain, Pup]}
    steps:
      - expect: {Bargain: {cost: 1}}
      - play: Pup
      - expect: {Bargain: {cost: 0}}
  - name: "At the end of your turn, if an allied unit was destroyed this turn, gain 2 armor."
    you: {hand: [Boom], board: [Pup], relics: [Vigil]}
    opponent: {deck: [Pup]}
    steps:
      - {play: Boom, choose: [Pup]}
      - end_turn
      - expect: {your leader: {armor: 2}}
  - name: "Gain 2 armor for each allied Urn in play."
    you: {hand: [Potter], relics: [Urn, Urn, Idol]}
    steps:
      - play: Potter
      - expect: {your leader: {armor: 4}}
  - name: "Whenever an allied Urn is destroyed, gain +1/+0."
    you: {hand: [Smash], board: [Sweeper], relics: [Urn]}
    steps:
      - {play: Smash, choose: [Urn]}
      - expect: {Sweeper: {attack: 3}}
  - name: "If you have a weapon equipped, deal damage equal to its attack to the enemy leader."
    you: {hand: [Smith], weapon: Axe}
    steps:
      - play: Smith
      - expect: {enemy leader: {health: 27}}
  - name: "Summon an Urn."
    you: {hand: [Erect]}
    steps:
      - play: Erect
      - expect: {you: {relics: 1}}
