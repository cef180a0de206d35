# For each code and game: sets that get that one diagnostic and no other, and near misses that get none.
# A line is a card. "weapon| " sets its type, and " && " joins two abilities on one card.
never-triggers:
  duel:
    bad:
      - "leader| When played: Draw a card."
      - "leader| Draw a card."
    good:
      - "leader| Whenever your leader attacks, draw a card."
      - "spell| Give a unit \"On death: Draw a card.\""
      - "spell| Summon a 1/1 Teal with \"On death: Draw a card.\""
  gow:
    bad:
      - "=1 PASSIVE: When summoned, gain 2 Armor."
      - "=3: Draw a card when you play this Troop."
      - "=1 PASSIVE: When this Troop enters play, Stun an enemy."
      - "=1 PASSIVE: When this Troop is played or summoned, pool a Gem."
      - "1-3: When this Troop is played, draw a card."
      - "hero| =0 PASSIVE: When this Hero is played, draw a card."
    good:
      - "=2 PASSIVE: When another ally is played, draw a card."
      - "=2 PASSIVE: When you play a Troop, draw a card."
      - "0-3: When this Troop is played, draw a card."
      - "=1 PASSIVE: When this Troop is played or dies, draw a card."
      - "weapon| =2 PASSIVE: When this Weapon is equipped, draw a card."
      - "weapon| =2 PASSIVE: When this Weapon is played, draw a card."
  idc:
    bad:
      - "god| Whenever this god attacks, draw a card."
      - "god| When this god comes into play, draw a card."
    good:
      - "When this minion comes into play, draw a card."
      - "god| Whenever one of your minions attacks, heal your god for 1."
endless-loop:
  gow:
    bad:
      - "-0: Gain 1 Armor."
      - "-0: Deal 1 damage to an enemy."
      - "-0: Flip a coin. If heads, gain 1 Attack."
      - "-0: Pool a Gem."
      - "-0: Steal 1 Life from an enemy."
      - "=2 ACTIVE ADVANCED: Draw a card."
      - "=2 TEMPORARY ADVANCED ACTIVE: Give an ally 1 Attack."
      - "=1 ADVANCED ACTIVE: Gain a Gold Counter."
      - "=1 ADVANCED ACTIVE: Heal an ally for 2."
      - "=1 ADVANCED ACTIVE: Spend 1 Gold to gain 2 Gold."
      - "=1 ADVANCED ACTIVE: Choose one: • Gain 1 Attack. • Gain 1 Armor."
      - "=1 ADVANCED PASSIVE: Whenever this Troop is swapped, gain 1 Armor."
      - "-1: Gain 1 Attack, then search your Gem Deck for a Red Gem and attach it to this Troop."
      - "hero| -1: Gain 1 Armor, then pool a Gem and attach it to this Hero."
    good:
      - "-1: Gain 1 Armor."
      - "-0: Gain 1 Armor. Once per turn."
      - "-0: Take 1 damage and gain 1 Attack."
      - "-0: Gain 2 Attack and Silence this Troop."
      - "-0: Recycle this Troop and draw a card."
      - "-0: Flip a coin. If heads, gain 1 Attack. If tails, destroy this Troop."
      - "-0: If a Storm is active, end the Storm."
      - "-0: Deal 1 damage to all Troops."
      - "-1: Pool a Gem and attach it to this Troop."
      - "-1: Gain 1 Attack, then search your Gem Deck for a Blue Gem and attach it to this Troop."
      - "-2: Gain 1 Attack, then search your Gem Deck for a Red Gem and attach it to this Troop."
      - "-1: Deal 1 damage to an enemy, then attach a Gem from your Mana Pond to this Troop."
      - "=1 ACTIVE: Gain 1 Attack."
      - "=1 ADVANCED ACTIVE: Sacrifice 1 Life to your Hero."
      - "=1 ADVANCED ACTIVE: Spend 1 AP to draw 2 cards."
      - "=1 ADVANCED ACTIVE: Spend 2 Gold to gain 1 Gold and 1 Armor."
      - "=1 ADVANCED ACTIVE: Recycle a card from your hand to give this Troop 2 Armor."
      - "=1 ADVANCED ACTIVE: Recycle a Gem attached to this Troop and gain 2 Attack."
      - "=1 ADVANCED ACTIVE: Summon a Troop from your hand."
      - "=1 ADVANCED PASSIVE: Gain 1 Armor."
      - "=1 PASSIVE: When this Troop is swapped, gain 1 Armor."
      - "weapon| -0: Deal 2 damage to an enemy, then this Weapon loses 1 BP."
  idc:
    bad:
      - "Spell 1: Gain 2 magic."
      - "Spell 2: Deal 1 damage to target minion and gain 2 magic."
      - "Spell 1: Deal 1 damage to one of your own minions and gain 2 magic."
    good:
      - "Spell 0: Gain 1 magic."
      - "Skill: Gain 2 magic."
      - "Spell 2: Draw a card and gain 1 magic."
      - "Spell 1: Gain 2 magic. Once per round."
      - "Spell 1: Roll a die. On a 4 or better, gain 2 magic."
      - "Spell 1: If you control a Witch, gain 2 magic."
      - "Spell 1: Discard a card to gain 2 magic."
      - "Spell 1: Sacrifice a minion to gain 3 magic."
      - "Spell 1: Steal 1 magic from your opponent."
roll-table:
  gow:
    bad:
      - "-2: Roll a die. On a 7, draw a card."
      - "-2: Roll a die. On a 0, draw a card."
      - "-2: Roll a die. If the result is higher than 6, draw a card."
      - "-2: Roll a die. 1-3: Draw a card. 4-7: Pool a Gem."
      - "-2: Roll a die. On a 1 or 2, draw a card. On a 2, pool a Gem."
      - "-2: Roll a die. If you roll 3 or less, draw a card. If you roll 3 or more, pool a Gem."
      - "-2: Roll a die. If you roll a 3, draw a card. If you roll a 3, pool a Gem."
      - "-2: Roll 2 dice. On a 1, deal 9 damage to an enemy."
    good:
      - "-2: Roll a die. On a 4 or better, draw a card. On a 6, also pool a Gem."
      - "-2: Roll a die. On a 3 or less, draw a card."
      - "-2: Roll a die. If the result is even, draw a card."
      - "-2: Roll 2 dice. On a 7, deal 9 damage to an enemy."
      - "-2: Roll 2 dice. On a 4 or less, deal 9 damage to an enemy."
      - "-2: Roll 2 dice. If the result is odd, deal 9 damage to an enemy."
  idc:
    bad:
      - "Skill: Roll a die. On an 8, draw a card."
trigger-cycle:
  duel:
    bad:
      - "Whenever you summon a unit, summon a 1/1 Teal."
      - "Whenever your leader is healed, deal 1 damage to your leader.\nWhenever your leader takes damage, restore 1 health to your leader."
    good:
      - "Whenever you play a unit, summon a 1/1 Teal."
      - "On death: Summon a 1/1 Teal."
      - "Lifesteal. Deadly. Shield. Hidden."
  gow:
    bad:
      - "=1 ADVANCED PASSIVE: Whenever this Troop gains Armor, gain 1 Armor."
      - "=1 ADVANCED PASSIVE: Whenever an enemy takes damage, deal 1 damage to it."
      - "=1 ADVANCED PASSIVE: Whenever an enemy gains Armor, gain 1 Armor."
      - |
        =1 ADVANCED PASSIVE: Whenever an ally gains Life, deal 1 damage to an enemy.
        =2 ADVANCED PASSIVE: Whenever an enemy takes damage, give your Hero 1 Life.
      - |
        =1 ADVANCED PASSIVE: Whenever you draw a card, pool a Gem.
        =1 ADVANCED PASSIVE: Whenever you pool a Gem, gain a Soul Counter.
        =1 ADVANCED PASSIVE: Whenever you gain a Soul Counter, draw a card.
      - |
        =1 ADVANCED PASSIVE: Whenever an enemy is Burned, Freeze it.
        =1 ADVANCED PASSIVE: Whenever an enemy is Frozen, Burn it.
      - "=1 ADVANCED: Whenever this Troop gains Attack, gain 1 Armor. && =1 ADVANCED: Whenever this Troop gains Armor, gain 1 Attack."
    good:
      - "=1 PASSIVE: When this Troop gains Armor, gain 1 Armor."
      - "=1 ADVANCED PASSIVE: Whenever this Troop gains Armor, gain 1 Attack."
      - "=1 ADVANCED PASSIVE: Whenever this Troop takes attack damage, deal 1 damage to the attacker."
      - "=1 ADVANCED PASSIVE: Whenever this Troop is attacked, deal 1 damage to the attacker."
      - "=1 ADVANCED PASSIVE: Whenever an enemy takes Poison damage, deal 1 damage to it."
      - "=1 ADVANCED PASSIVE: Whenever an enemy Troop takes damage, deal 1 damage to the enemy Hero."
      - "=1 ADVANCED PASSIVE: Whenever this Troop takes damage, deal 1 damage to the enemy Hero."
      - "=1 ADVANCED PASSIVE: Whenever an enemy dies, deal 1 damage to all enemies."
      - "=1 ADVANCED PASSIVE: Whenever you gain a Gold Counter, gain 1 more. && =1: Gain a Gold Counter."
      - "=1 ADVANCED PASSIVE: Whenever an enemy gains a negative status effect, Stun it."
      - |
        =1 ADVANCED PASSIVE: Whenever this Troop gains Attack, gain 1 Armor.
        =1 ADVANCED PASSIVE: Whenever this Troop gains Armor, gain 1 Attack.
      - |
        =1 ADVANCED PASSIVE: Whenever you draw a card, pool a Gem.
        =1 ADVANCED PASSIVE: Whenever you pool a Gem, gain a Soul Counter.
  idc:
    bad:
      - |
        Whenever your god is healed, deal 1 damage to the enemy god.
        Whenever the enemy god takes damage, heal your god for 1.
    good:
      - |
        Skill: Whenever your god is healed, deal 1 damage to the enemy god.
        Whenever the enemy god takes damage, heal your god for 1.
      - "Whenever this minion deals damage, heal your god for 1."
      - "Whenever an enemy minion dies, destroy a magic item."
hits-hero:
  duel:
    bad:
      - "spell| Destroy an enemy character."
      - "spell| Set an enemy character's health to 1."
    good:
      - "spell| Destroy an enemy unit."
      - "Deadly"
      - "spell| Destroy your opponent's weapon."
      - "spell| Deal 3 damage to an enemy character."
  gow:
    bad:
      - "-4: Return an enemy to its owner's hand."
      - "-4: Recycle a random enemy."
      - "-4: Kill the weakest enemy."
      - "-9: Destroy all enemies."
      - "-4: Destroy an enemy with 3 or less Life."
      - "-6: Destroy an enemy Column."
      - "-4: Destroy a Front-Line enemy."
      - "-4: Destroy the enemy in front of this Troop."
      - "-4: Take control of an enemy."
      - "-4: Deal 3 damage to an enemy. If it is Poisoned, destroy it."
      - "-4: Set an enemy's Life to 1."
      - "=2 PASSIVE: When this Troop is attacked, destroy the attacker."
      - |
        - {name: Titan, type: hero, tags: [Mech]}
        - {name: Saw, type: weapon, rarity: rare, attack: 1, breaking_point: 1, abilities: ["-4: Destroy an enemy Mech."]}
    good:
      - "-4: Deal 3 damage to an enemy."
      - "-4: Inflict Death's Mark on an enemy."
      - "-4: Return an enemy Troop to its owner's hand."
      - "-4: Destroy an enemy Mech."
      - "-4: Destroy a Back-Line enemy."
      - "-8: Destroy an enemy Row."
      - "-8: Destroy all Troops in an enemy Column."
      - "-4: Destroy the enemy Hero's Weapon."
      - "-4: Destroy a Gem attached to an enemy."
      - "-4: Deal 3 damage to an enemy. If it is a Troop, destroy it."
      - "-4: Remove all Armor from an enemy."
      - "-4: Pick up the top card of your opponent's Deck and destroy it."
      - "=2 PASSIVE: When an ally dies, return it to your hand."
  idc:
    good:
      - "Spell 4: Destroy target minion."
kills-god:
  idc:
    bad:
      - |
        Lethal poison.
        Unblockable.
      - |
        magic item| Any minion or god damaged by the equipped minion dies.
        magic item| Equipped minion can't be blocked.
      - |
        Whenever this minion damages a god, destroy it.
        visitation| Enemy minions can't block this turn.
      - "Any damage this minion deals is lethal. && Can't be blocked."
    good:
      - "Lethal poison."
      - "Can't be blocked."
      - |
        Lethal poison.
        Can't be blocked by Witches.
      - |
        Lethal poison.
        Can only be blocked by one minion.
      - |
        Any damage dealt to this minion by an iron weapon is lethal.
        Can't be blocked.
self-cleansing:
  gow:
    bad:
      - "-3: Freeze an enemy, then Burn it."
      - "-3: Burn and Freeze all enemies."
      - "-3: Entangle an enemy Troop, deal 2 damage to it and Burn it."
      - "-3: Burn and Entangle an enemy."
      - "-3: Freeze an enemy Row, then Burn all enemies."
      - "-3: Mana Burn an enemy. Deal 1 True damage to all enemies."
      - "-3: Freeze an enemy. If a Storm is active, Burn it."
      - "-3: Poison all allies, then cleanse all allies."
      - "=1 PASSIVE: When this Troop is attacked, Freeze and Burn the attacker."
    good:
      - "-3: Freeze an enemy and Burn another enemy."
      - "-3: Freeze and Entangle an enemy."
      - "-3: Burn an enemy and Mana Burn it."
      - "-3: Freeze the enemy Hero and Burn all enemy Troops."
      - "-3: Choose an enemy and flip a coin. If heads, Freeze it. If tails, Burn it."
      - "-3: Choose one: • Freeze all enemies. • Burn all enemies."
      - "-3: Stun an enemy and deal 2 damage to it."
      - "-3: Give an ally Barrier, then cleanse it."
      - "=2 ACTIVE: Inflict Mana Burn on an enemy, then deal 2 damage to it."
nothing-to-reverse:
  gow:
    bad:
      - "=1 TEMPORARY ACTIVE: Deal 2 damage to an enemy."
      - "=1 TEMPORARY PASSIVE: Gain a Gold Counter."
      - "=1 TEMPORARY ACTIVE: Heal an ally for 3."
      - "=1 TEMPORARY ACTIVE: Lose 2 Life to draw a card."
      - "=1 PASSIVE TEMPORARY: When this Troop attacks, pool a Gem."
    good:
      - "=1 TEMPORARY ACTIVE: Draw a card and gain 1 Attack."
      - "=1 TEMPORARY ACTIVE: Gain Barrier."
      - "=1 TEMPORARY ACTIVE: Steal 2 Attack from an enemy."
      - "=1 TEMPORARY ACTIVE: This Troop can attack from the Back-Line."
      - "=1 TEMPORARY ACTIVE: You may give this Troop 2 Attack."
      - "=1 TEMPORARY PASSIVE: Immune to Burn."
over-cap:
  duel:
    bad:
      - "spell| Summon eight 1/1 Teals."
      - "spell| Draw 11 cards."
      - "spell| If you control 8 or more units, draw a card."
      - "spell| Gain 11 empty mana slots."
    good:
      - "spell| Summon seven 1/1 Teals."
      - "spell| If you have 10 mana slots, draw a card."
  gow:
    bad:
      - "-3: Gain two Action Points."
      - "-3: Your opponent loses 2 AP next turn."
      - "=3 PASSIVE: You have 2 extra AP each turn."
      - "=3 ACTIVE: Spend 4 AP to draw 6 cards."
      - "-3: Pool 5 Gems."
      - "-3: Pool 3 Gems, then pool 2 Gems."
      - "-3: Attach 5 Gems from your Mana Pond to an ally."
      - "-3: Pick up 6 Gems and put them in your Mana Pond."
      - "=2 PASSIVE: If you have 5 or more Gems in your Mana Pond, draw a card."
      - "=2 PASSIVE: If there are more than 4 Gems in your Mana Pond, draw a card."
    good:
      - "-3: Your opponent loses 1 AP next turn."
      - "-3: Pool 4 Gems."
      - "-3: Pick up 5 Gems and attach them to an ally."
      - "-3: Choose one: • Pool 3 Gems. • Pool 2 Gems and draw a card."
      - "=2 PASSIVE: If you have 4 Gems in your Mana Pond, draw a card."
      - |
        -3: Pool 5 Gems.
        =2 PASSIVE: Your Mana Pond can hold 1 more Gem.
  idc:
    good:
      - "visitation| Gain 5 magic."
web-improves:
  gow:
    bad:
      - "-4: Destroy an enemy Troop, then lose 3 Life."
      - "-4: Deal 8 damage to your Hero and 2 damage to an enemy."
      - "-4: Spend 8 Souls to destroy an enemy Troop. && =1: Gain a Soul."
      - "-4: Deal 1 damage to an enemy for every 4 Souls you have. && =1: Gain a Soul."
      - "-4: Deal 2 damage to an enemy for every 4 Souls you have. && =1: Gain a Soul."
      - "-4: If you have 10 or more Souls, destroy an enemy Troop. && =1: Gain a Soul."
      - "-4: Recycle 3 cards from your hand, then destroy an enemy Troop."
      - "-4: Destroy 2 allied Troops, then Stun all enemies."
      - "-4: Give all allies Barrier. Your opponent draws 3 cards."
      - "-4: Destroy an enemy Troop with 5 or more Attack."
    good:
      - "-4: Take 2 damage and destroy an enemy Troop."
      - "-4: Take 2 damage and deal 6 damage to an enemy."
      - "-4: Take 4 damage and deal 4 damage to an enemy."
      - "-4: Take 6 damage and deal 3 damage to all enemies."
      - "-4: Take 3 damage and draw 2 cards."
      - "-4: Deal 3 damage to all Troops."
      - "-4: Sacrifice 3 Life to your Hero."
      - "-4: Draw 2 cards, then recycle 2 cards from your hand."
      - "-4: Destroy an enemy Troop with 4 or less Life."
      - "-4: Spend 8 Souls to deal 8 damage to an enemy. && =1: Gain a Soul."
      - "-4: Deal 4 damage to an enemy, plus 1 for every 4 Souls you have. && =1: Gain a Soul."
      - "-4: Roll a die. On a 5 or 6, destroy an enemy Troop."
      - "=4 ACTIVE: Take 6 damage and destroy an enemy Troop."
  idc:
    good:
      - "Spell 4: Your god takes 6 damage. Destroy target minion."
off-turn-barred:
  idc:
    bad:
      - "Spell 2: An attacking minion gets -2/-0 this turn."
      - "Spell 2: Deal 2 damage to target attacker."
      - "Skill: All attacking enemy minions get -1/-0 this turn."
      - "Spell 3: Return an attacking enemy minion to its owner's hand."
      - "Spell 2: A minion blocked by this one gets -1/-0."
    good:
      - "Spell 2: An attacking minion gets +2/+0 this turn."
      - "Spell 2: An attacking minion gets +3/-1 this turn."
      - "Spell 2: An enemy blocker gets -2/-0 this turn."
      - "Spell 2: An enemy minion gets -2/-0 this turn."
      - "Spell 2: Prevent all damage dealt by an attacking minion this turn."
      - "Skill: An enemy attacker gets -1/-0 this turn. Use during any spell phase."
      - "Skill: When an enemy minion attacks, it gets -1/-0 this turn."
      - "Enemy attackers get -1/-0."
cost-unreachable:
  duel:
    bad:
      - "Pay 11: Draw a card."
      - "- {name: Ox, type: unit, cost: 11, attack: 2, health: 2}"
      - "- {name: Ox, type: unit, cost: 11, attack: 2, health: 2}\n- {name: Elk, type: unit, cost: 12, attack: 2, health: 2, abilities: [\"Costs (1) less for each card in your hand.\"]}"
    good:
      - "- {name: Ox, type: unit, cost: 10, attack: 2, health: 2}"
      - "- {name: Ox, type: unit, cost: 11, attack: 2, health: 2}\n- {name: Elk, type: unit, cost: 2, attack: 2, health: 2, abilities: [\"Your units cost (1) less.\"]}"
      - "- {name: Ox, type: unit, cost: 11, attack: 2, health: 2}\n- {name: Elk, type: unit, cost: 2, attack: 2, health: 2, abilities: [\"When played: Gain 1 mana this turn only.\"]}"
  idc:
    bad:
      - "Spell 5: Draw 3 cards."
      - "Spell 6: Gain 2 magic."
      - |
        Spell 5: Draw 3 cards.
        Your opponent's god generates 1 less magic each round.
    good:
      - "Spell 4: Draw 3 cards."
      - |
        Spell 5: Draw 3 cards.
        visitation| Gain 3 extra magic this round.
      - |
        Spell 5: Draw 3 cards.
        Your spells cost 1 less magic.
  gow:
    good:
      - "-12: Draw 3 cards."
no-source:
  gow:
    bad:
      - "-2: Deal 2 damage to an enemy, boosted by your Souls."
      - "-2: Steal 2 Gold from your opponent."
      - "=1 PASSIVE: When you gain a Map Counter, draw a card."
      - |
        =1 ACTIVE: Spend 2 Map Counters to draw a card.
        =1 ACTIVE: Pay a Map Counter to pool a Gem.
        =1 PASSIVE: Gain a Gold Counter.
    good:
      - "=1 PASSIVE: Gain a Gold Counter."
      - "=1 ACTIVE: Spend 1 AP to draw 2 cards."
duplicate-card:
  duel:
    bad:
      - "- {name: Ox, type: unit, cost: 2, attack: 2, health: 2, abilities: [\"Guard\"]}\n- {name: Elk, type: unit, cost: 2, attack: 2, health: 2, abilities: [\"Guard.\"]}"
  gow:
    bad:
      - |
        - {name: A, type: troop, rarity: rare, colors: [red, blue], kingdom: Adana, attack: 1, life: 2, abilities: ["-2: Burn an enemy.", "=1: Gain 1 Armor."]}
        - {name: B, type: troop, rarity: rare, colors: [blue, red], attack: 1, life: 2, armor: 0, abilities: ["=1 PASSIVE: This Troop gains one Armor.", "-2: Inflict Burn on an enemy."]}
    good:
      - |
        - {name: A, type: troop, rarity: rare, colors: [red], attack: 1, life: 2}
        - {name: B, type: troop, rarity: rare, colors: [blue], attack: 1, life: 2}
        - {name: C, type: troop, rarity: rare, colors: [red], attack: 1, life: 2, tags: [Elf]}
        - {name: D, type: troop, rarity: rare, colors: [red], attack: 1, life: 2, draft: true}
        - {name: E, type: troop, rarity: rare, colors: [red], attack: 1, life: 2, abilities: [{text: Juggle., manual: true}]}
        - {name: F, type: troop, rarity: rare, colors: [red], attack: 1, life: 2, abilities: [{text: Sing., manual: true}]}
  idc:
    bad:
      - |
        - {name: A, type: visitation, abilities: [Draw 2 cards.]}
        - {name: B, type: visitation, abilities: [Draw two cards.]}
    good:
      - |
        - {name: A, type: combatant, attack: 3, health: 3, weapon: iron}
        - {name: B, type: combatant, attack: 3, health: 3, weapon: wood}
strictly-better:
  duel:
    bad:
      - "- {name: Ox, type: unit, cost: 2, attack: 2, health: 2}\n- {name: Elk, type: unit, cost: 3, attack: 2, health: 2}"
    good:
      - "- {name: Ox, type: unit, cost: 2, attack: 2, health: 2}\n- {name: Elk, type: unit, cost: 3, attack: 2, health: 2, abilities: [\"Guard\"]}"
      - "- {name: Ox, type: unit, cost: 2, attack: 2, health: 2, token: true}\n- {name: Elk, type: unit, cost: 3, attack: 2, health: 2, token: true}"
  gow:
    bad:
      - |
        - {name: A, type: troop, rarity: rare, colors: [red], attack: 1, life: 2, abilities: ["-3: Burn an enemy."]}
        - {name: B, type: troop, rarity: rare, colors: [red], attack: 1, life: 2, abilities: ["-2: Inflict Burn on an enemy."]}
      - |
        - {name: A, type: troop, rarity: rare, colors: [red], attack: 1, life: 2, abilities: ["=1: Immune to Burn."]}
        - {name: B, type: troop, rarity: rare, colors: [red], attack: 1, life: 2, abilities: ["=2: Immune to Burn."]}
    good:
      - |
        - {name: A, type: troop, rarity: rare, colors: [red], attack: 2, life: 2, abilities: ["-3: Burn an enemy."]}
        - {name: B, type: troop, rarity: rare, colors: [red], attack: 1, life: 2, abilities: ["-2: Burn an enemy."]}
        - {name: C, type: troop, rarity: rare, colors: [red], attack: 9, life: 9, abilities: ["-2: Stun an enemy."]}
  idc:
    bad:
      - |
        - {name: A, type: combatant, attack: 3, health: 3}
        - {name: B, type: combatant, attack: 3, health: 4}

does-nothing:
  duel:
    bad:
      - "spell| Deal 0 damage to a unit."
    good:
      - "spell| Set a unit's attack to 0."
  gow:
    bad:
      - "-1: Pool 2 Gems from your Mana Pond."
      - "-1: Stun all Back-Line enemies except Troops."
      - "-1: Return a Troop from your hand to your hand."
      - "-1: Deal 0 damage to an enemy."
      - "-1: Steal 2 Armor from this Troop."
      - "-1: Move an enemy Front-Line Troop to the Front-Line."
      - "-1: Stun an enemy Elf that isn't an Elf."
      - "-1: Remove all Armor from an enemy and deal damage to it equal to its Armor."
    good:
      - "-1: Return a Troop from your destroyed pile to your hand."
      - "-1: Set an enemy's Attack to 0."
      - "-1: Move an enemy Back-Line Troop to the Front-Line."
      - "-1: Remove all Armor from an enemy and deal damage to it equal to the Armor it had."
