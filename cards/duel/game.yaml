# The whole game: the duel's rules, in this game's words, with five keywords and a status of its own.
name: Lamplighters
extends: duel

words:
  leader: keeper
  relic: fixture
  mana: oil
  mana slot: lamp
  Guard: Bulwark
  Hidden: Veiled
  When played: Arrival
  On death: Farewell

rules: {second_player_cards: 2}

fields:
  faction:
    role: color
    values: [Kiln, Mire, Belfry, Town]
    tints: {Kiln: "#b5441f", Mire: "#2f7449", Belfry: "#4350a8", Town: "#7a6547"}
  guests: {kind: number}

types:
  keeper: {required: [guests]}

limits:
  quota: {keeper: {min: 1, max: 1}}
  rules:
    - name: Guest limit
      where: {faction: {not: [Town, {of: leader, field: faction}]}}
      max: {of: leader, field: guests}

vocabulary:
  tags: [Artisan, Beast, Bird, Clay, Folk, Moth, Spirit]
  keywords:
    - {name: Last Drop, if: you have no oil}
    - {name: Scald N, has: "When this unit is attacked, deal N damage to the attacker."}
    - {name: Flutter N, does: Summon N Dusk Moths.}
    - {name: Regrow N, has: "At the end of your turn, restore N health to this unit."}
    - {name: Chime, when: you cast a spell}
  statuses:
    - name: Singe
      polarity: negative
      adjectives: [Singed]
      has: ["At the end of your turn, this unit takes 1 damage."]
      lasts: 2 turns
