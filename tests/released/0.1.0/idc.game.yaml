# yaml-language-server: $schema=game.schema.json
version: 1
id: idc
name: Iron Druid Chronicles
engine: idc
notice: Unofficial fan work. The Iron Druid Chronicles and its card game are by Kevin Hearne.

fields:
  attack: {kind: number, role: stat, short: ATK, aliases: [atk]}
  health: {kind: number, role: stat, short: HP, min: 1, aliases: [hp, life]}
  weapon: {kind: choice, vocabulary: materials, lower_case: true, aliases: [material]}
  immunities: {kind: list, vocabulary: materials, lower_case: true, aliases: [immunity, immune, immune to]}
  unique: {kind: flag}

types:
  god: &fighter
    required: [attack, health]
    optional: [weapon, immunities, unique]
  badass: {<<: *fighter, plural: Badasses}
  rogue: *fighter
  combatant: *fighter
  wild card: *fighter
  visitation: {optional: [unique]}
  magic item: {optional: [unique], aliases: [item]}

zones:
  god: {types: [god], drawn: false}
  deck: {headings: [Main Deck, Minions, Additional Cards]}

groups:
  total: {label: cards in all}
  others: {label: "Visitations, Wild Cards and Magic Items", types: [visitation, wild card, magic item]}

limits:
  size: {total: 24}
  quota: {god: 1, badass: 1, rogue: 2, combatant: 12, others: 8}
  copies: {default: 4, unique: 1, wild card: 1}

switches:
  starting_hand: {default: 5, about: Cards that each player draws before the first turn.}
  turn_limit: {default: 100, min: 1, about: Turns after which a match is called off.}
  magic_per_round: {default: 4, about: The magic that a player has as their turn starts.}
  gods_strike_back: {default: true, about: A god deals its attack to the attackers that reach it.}

vocabulary:
  stats:
    - {name: Attack, reminder: The damage that this card deals in combat.}
    - name: Health
      reminder: Lost health stays lost until healed. A card at 0 or below dies when damage resolves.

  tags:
    - {name: Witch, forms: [Witches]}
    - Kabbalist
    - Bacchant
    - {name: Werewolf, forms: [Werewolves]}
    - {name: Faery, forms: [Faeries, Faerie, Fairy, Fairies]}
    - Demon
    - Vampire
    - Giant
    - Fir Bolg
    - Sea Serpent

  materials:
    - Iron
    - Silver
    - {name: Wood, forms: [Wooden]}
    - Fire
    - Lightning
    - Poison
    - {name: Magic, forms: [Magical]}
    - Deodorant

  terms:
    - {name: Spell, reminder: Costs the magic shown. On your opponent's turn you may cast only healing and buffs.}
    - {name: Skill, reminder: "Costs nothing and works once a turn, but not on the turn its card is played."}
    - {name: minion, reminder: "A badass, rogue, combatant or wild card. A god is not one."}
    - {name: magic, reminder: Pays for spells. Yours is set to 4 as your turn starts and must last the round.}
    - {name: round, reminder: From the start of your turn to the start of your next.}
    - {name: long reach, reminder: "This card strikes first, and whatever it brings to 0 health doesn't strike back."}
    - name: lethal poison
      reminder: Whatever takes combat damage from this card dies when damage resolves. Healing doesn't help.
    - name: unblockable
      reminder: "No minion may block this card, so its attack reaches the god."
    - name: immune
      forms: [immunity]
      reminder: Damage of the kind named is reduced to 0. Nothing is immune to a card with no weapon.
    - {name: Unique, reminder: A deck may hold only one copy.}
    - {name: visitation, reminder: "A card that does what it says when played, and is then discarded."}
    - {name: magic item, reminder: A card that you give to a minion or use at once. None is played in round 1.}
    - {name: buff, reminder: "A change that helps your own side. It lasts the turn, unless the card says otherwise."}
    - {name: destroy, reminder: Send a minion to the discard pile at once. It can't be healed first.}
    - {name: remove from the game, reminder: Set a card aside for good. It isn't shuffled back into the deck.}
