# yaml-language-server: $schema=game.schema.json
version: 1
id: duel
name: Duel
engine: duel
adaptable: true

fields:
  cost: {kind: number, role: cost, aliases: [mana, mana cost]}
  attack: {kind: number, role: stat, short: ATK, aliases: [atk]}
  health: {kind: number, role: stat, short: HP, min: 1, aliases: [hp]}
  durability: {kind: number, role: stat, short: DUR, min: 1}
  rarity: {kind: choice, role: rarity, lower_case: true, values: [Common, Rare, Epic, Legendary]}

types:
  leader: {optional: [health, rarity]}
  unit: {required: [cost, attack, health], optional: [rarity]}
  spell: {required: [cost], optional: [rarity]}
  weapon: {required: [cost, attack, durability], optional: [rarity]}
  relic: {required: [cost], optional: [rarity]}

zones:
  leader: {types: [leader], drawn: false}
  deck: {headings: [Main Deck]}

limits:
  size: {deck: 30}
  quota: {leader: {max: 1}}
  copies: {default: 2, legendary: 1}

switches:
  starting_health: {default: 30, min: 1, max: 100000, about: The health of a leader that prints none.}
  starting_hand: {default: 3, max: 100, about: Cards that each player draws before the first turn.}
  second_player_cards: {default: 1, max: 100, about: Cards that the second player draws besides.}
  second_player_mana: {default: 1, max: 100, about: Extra mana in the second player's first turn.}
  mulligan: {default: true, about: "Each player may redraw any of the opening hand, once."}
  mana_per_turn: {default: 1, max: 100, about: Mana slots gained each turn.}
  max_mana: {default: 10, min: 1, max: 1000, about: The most mana slots that a player can have.}
  board_size: {default: 7, min: 1, max: 100, about: Units that a player can have in play.}
  hand_size: {default: 10, min: 1, max: 100, about: Cards that a hand holds.}
  empty_deck: {default: fatigue, values: [fatigue, lose, nothing], about: "What a draw from an empty deck does. Fatigue deals 1 damage, then 2, and so on."}
  damage_lasts: {default: true, about: "If not, units heal as each turn ends."}
  defenders_strike_back: {default: true, about: A unit that is attacked deals its attack to the attacker.}
  turn_limit: {default: 90, min: 1, about: Turns after which a match is called off.}

vocabulary:
  stats:
    - name: Attack
      reminder: "The damage that a character deals {defenders_strike_back|0=when it attacks|in a fight}."
    - name: Health
      reminder: "A character dies at 0.{damage_lasts|0= Units heal as each turn ends.| Damage stays until it is healed.}"
    - {name: Durability, reminder: "A weapon loses 1 with each attack, and is destroyed at 0."}
    - {name: Armor, forms: [Armour], reminder: Damage to a leader comes off its armor first.}
    - {name: Cost, reminder: The mana that it takes to play a card.}

  statuses:
    - name: Freeze
      polarity: negative
      adjectives: [Frozen]
      has: [This character can't attack.]
      reminder: This character misses its next chance to attack.

  keywords:
    - {name: Guard, has: [Enemies must attack this character first.]}
    - {name: Swift, has: [This unit can attack at once.]}
    - {name: Rush, has: [This unit can attack units at once.]}
    - {name: Tireless, has: [This character can attack twice each turn.]}
    - name: Shield
      has: ["If this character would take damage, it loses Shield instead."]
    - name: Hidden
      has: [This character can't be attacked or targeted by enemies., "When this character attacks, it loses Hidden."]
      reminder: The enemy can't attack or choose this until it attacks.
    - {name: Deadly, has: ["Whenever this card deals damage to a unit, destroy that unit."]}
    - {name: Lifesteal, has: ["Whenever this card deals damage, restore that much health to your leader."]}
    - {name: When played, when: you play this card}
    - {name: On death, when: this card dies}

  terms:
    - {name: character, reminder: A unit or a leader.}
    - {name: mana, reminder: Pays for cards. Your mana slots refill as your turn starts.}
    - name: mana slot
      reminder: "Holds 1 mana. You gain {mana_per_turn:word} each turn, up to {max_mana}."
    - {name: Silence, forms: [Silenced], reminder: "Take away a unit's text, keywords and changes."}
    - {name: relic, reminder: A card that stays in play and doesn't fight.}
