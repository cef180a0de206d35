# yaml-language-server: $schema=game.schema.json
version: 1
id: gow
name: Gems of War
engine: gow
notice: >-
  Unofficial fan work. The card game is by Zelfore; Gems of War belongs to Infinity Plus 2 and 505 Games.

fields:
  rarity:
    kind: choice
    role: rarity
    lower_case: true
    values: [Common, Rare, Ultra Rare, Epic, {name: Legendary, forms: [Legend]}, Mythic]
  colors:
    kind: list
    role: color
    vocabulary: colors
    lower_case: true
    aliases: [color, colours, colour, mana colors, mana colours]
    tints: {red: "#c8372d", blue: "#2a6fc9", green: "#2f8f46", yellow: "#d9a514", purple: "#7d43b5", brown: "#8a5a34"}
  kingdom: {kind: choice, role: group, vocabulary: kingdoms}
  attack: {kind: number, role: stat, short: ATK, aliases: [atk]}
  armor: {kind: number, role: stat, short: ARM, aliases: [armour]}
  life: {kind: number, role: stat, short: LIFE, min: 1, aliases: [hp, health]}
  breaking_point: {kind: number, role: stat, short: BP, min: 1, aliases: [bp]}

types:
  hero:
    plural: Heroes
    optional: [colors, kingdom, armor, life]
    defaults: {life: 35, armor: 0}
  troop:
    required: [rarity, colors, attack, life]
    optional: [armor, kingdom]
    defaults: {armor: 0}
  weapon:
    required: [rarity, attack, breaking_point]
    optional: [colors, kingdom]
  skull gem: {built_in: true, aliases: [Skull]}
  gem: {built_in: true, required: [colors]}

cards:
  - {name: Skull Gem, type: skull gem, text: "Spend {attack_ap|0=|# AP and }this card to attack with one of your units."}
  - {name: Red Gem, type: gem, fields: {colors: [red]}}
  - {name: Blue Gem, type: gem, fields: {colors: [blue]}}
  - {name: Green Gem, type: gem, fields: {colors: [green]}}
  - {name: Yellow Gem, type: gem, fields: {colors: [yellow]}}
  - {name: Purple Gem, type: gem, fields: {colors: [purple]}}
  - {name: Brown Gem, type: gem, fields: {colors: [brown]}}

zones:
  hero: {types: [hero], drawn: false}
  deck: {types: [troop, weapon, skull gem], headings: [Main Deck, Regular Deck, Primary Deck]}
  gems: {label: Gem Deck, types: [gem], headings: [Colored Gems, Coloured Gems, Side Deck], pays_for: colors}

limits:
  size:
    deck: {min: 30, max: 40}
    gems: 25
  quota:
    hero: 1
    skull gem: {min: 5, max: 15}
    mythic: {max: 1}
  copies: {common: 5, rare: 4, ultra rare: 3, epic: 2, legendary: 1, mythic: 1}

switches:
  starting_hand: {default: 5, about: Cards that each player draws before the first turn.}
  turn_limit: {default: 100, min: 1, about: Turns after which a match is called off.}
  attack_lanes: {default: false, about: A Troop attacks only down its own Column.}
  storm_turns: {default: 5, min: 1, about: Player turns that a Storm lasts.}
  storm_cards: {default: 1, min: 1, max: 100, about: Cards or Gems that a Storm turns up each turn.}
  columns: {default: 3, min: 1, max: 9, about: Columns on each side of the board.}
  hero_life: {default: 35, min: 1, max: 100000, compiled: true, about: The Life of a Hero whose card gives none.}
  legend_limit: {default: 1, min: 1, max: 9, about: Legends and Mythics that a player may have in play.}
  mythic_column_hits: {default: 2, min: 1, max: 100, about: Times that damage to its Column hits a Mythic.}
  weapon_wear: {default: 1, max: 1000, about: Breaking Point that a Weapon loses with each attack.}
  trait_uses: {default: 1, min: 1, max: 100, compiled: true, about: Times a turn that a Trait works.}
  draws_per_turn: {default: 1, max: 100, about: Cards drawn in the Draw/Pool Phase.}
  pools_per_turn: {default: 1, max: 100, about: Gems pooled in the Draw/Pool Phase.}
  pond_size: {default: 4, min: 1, max: 100, about: Gems that a Mana Pond holds.}
  ap_per_turn: {default: 2, min: 1, max: 100, about: AP that a turn grants.}
  first_turn_ap: {default: 1, max: 100, about: AP that the first turn of the match grants.}
  min_ap: {default: 1, max: 100, about: The least that cards can lower a turn's AP to.}
  max_ap: {default: 3, min: 1, max: 100, about: The most that cards can raise a turn's AP to.}
  troop_ap: {default: 1, max: 100, about: AP to play a Troop.}
  weapon_ap: {default: 1, max: 100, about: AP to play a Weapon.}
  attack_ap: {default: 1, max: 100, about: AP to attack.}
  draw_ap: {default: 1, min: 1, max: 100, about: AP to draw an extra card.}
  pool_ap: {default: 1, min: 1, max: 100, about: AP to pool an extra Gem.}
  poison_damage: {default: 1, max: 1000, about: True damage that Poison deals on tails.}
  burn_damage: {default: 3, max: 1000, about: Damage that Burn deals each turn.}
  deaths_mark_die: {default: 6, min: 1, max: 100, about: Faces of the die rolled for Death's Mark.}
  deaths_mark_calls: {default: 1, min: 1, max: 100, about: Faces of that die on which Death's Mark destroys.}
  disease_multiplier: {default: 2, min: 1, max: 100, about: What Disease multiplies the Gems needed by.}
  freeze_gems: {default: 1, max: 100, about: Gems that a Frozen unit may take in a turn.}
  hunters_mark_multiplier: {default: 2, min: 1, max: 100, about: What Hunter's Mark multiplies attack damage by.}
  mana_burn_gems: {default: 1, min: 1, max: 100, about: Gems that Mana Burn recycles each turn.}
  web_number: {default: 1, max: 1000, about: What Web makes each number of a Spell.}
  enchant_gems: {default: 1, min: 1, max: 100, about: Gems that an Enchanted unit picks up each turn.}
  enrage_multiplier: {default: 2, min: 1, max: 100, about: What Enrage multiplies attack damage by.}
  cleanse_die: {default: 6, min: 1, max: 100, about: Faces of the die rolled to cleanse a negative status.}
  cleanse_calls: {default: 1, max: 100, about: Faces of that die that cleanse on a status's first roll.}
  cleanse_step: {default: 1, max: 100, about: Further faces that cleanse on each later roll.}

vocabulary:
  stats:
    - {name: Attack, reminder: The damage that this unit deals when it attacks.}
    - {name: Armor, forms: [Armour], reminder: Worn away by damage before Life is. It doesn't grow back.}
    - {name: Life, forms: [Health, HP], reminder: A unit with none left is destroyed.}
    - name: Breaking Point
      forms: [BP]
      reminder: A Weapon loses {weapon_wear} each time its Hero attacks, and is destroyed at 0.

  # The engine plays `has` lines from gow.statuses.json, which `make schemas` writes.
  statuses:
    - name: Poison
      polarity: negative
      adjectives: [Poisoned]
      has: ["In your Status Phase, flip a coin. On tails, this unit takes {poison_damage} True damage."]
      lasts: for good
      reminder: >-
        On each of its turns, a coin flip of tails costs this unit {poison_damage} True damage. It never wears off.
    - name: Burn
      polarity: negative
      adjectives: [Burned, Burnt, Burning]
      has: ["In your Status Phase, this unit takes {burn_damage} damage."]
      reminder: This unit suffers {burn_damage} damage on each of its turns. Freeze puts it out.
    - name: Death's Mark
      forms: [Death Mark]
      polarity: negative
      adjectives: [Death Marked, Death-Marked, Death's Marked]
      reminder: >-
        On each of its turns, this Troop has {deaths_mark_calls|8=an 8|11=an 11|18=an 18|a #} in {deaths_mark_die}
        chance of being destroyed. Heroes can't have it.
    - name: Disease
      polarity: negative
      adjectives: [Diseased]
      reminder: This unit's Spells and Traits ask for {disease_multiplier|1=the usual|2=double the|# times the} Gems.
    - name: Entangle
      polarity: negative
      adjectives: [Entangled]
      reminder: This unit makes no attacks and its Attack can't be raised. Burn frees it.
    - name: Freeze
      polarity: negative
      adjectives: [Frozen]
      reminder: >-
        This unit takes {freeze_gems:word|0=no new Gems|1=at most one new Gem a turn|at most # new Gems a turn}.
        Burn thaws it.
    - name: Hunter's Mark
      polarity: negative
      adjectives: [Hunter's Marked, Hunter Marked]
      reminder: This unit takes {hunters_mark_multiplier|1=the usual|2=double|# times the} damage from attacks.
    - name: Mana Burn
      polarity: negative
      adjectives: [Mana Burned, Mana Burnt, Mana-Burned]
      reminder: This unit loses {mana_burn_gems:word} of its Gems on each of its turns. Damage from a Spell ends it.
    - name: Silence
      polarity: negative
      adjectives: [Silenced]
      reminder: This unit casts no Spells and takes no new Gems. Its Traits still work.
    - name: Stun
      polarity: negative
      adjectives: [Stunned]
      reminder: This unit's Traits are switched off. Damage from an attack ends it.
    - name: Web
      polarity: negative
      adjectives: [Webbed]
      reminder: The numbers in this unit's Spells all count as {web_number}, though the cost stays. Casting one ends it.
    - name: Barrier
      polarity: positive
      adjectives: [Barriered]
      reminder: Stops the next hit on this unit, however large, and is then gone.
    - name: Enchant
      forms: [Enchantment]
      polarity: positive
      adjectives: [Enchanted]
      reminder: >-
        On each of its turns, this unit gets
        {enchant_gems:word|1=your top Gem|each of your top # Gems} if the color suits it. Ends once it can afford a Spell.
    - name: Enrage
      polarity: positive
      adjectives: [Enraged]
      reminder: >-
        This unit's next attack hits {enrage_multiplier:word|1=no harder|2=twice as hard|# times as hard} and
        ignores the defender's Traits. A Troop that survives it becomes Enraged.
    - name: Immunize
      forms: [Immunise]
      polarity: positive
      adjectives: [Immunized, Immunised]
      reminder: Stops one negative status from landing on this unit, and is then gone.

  colors: [Red, Blue, Green, Yellow, Purple, Brown]

  tags:
    - Beast
    - Centaur
    - Construct
    - {name: Daemon, forms: [Demon]}
    - Divine
    - Dragon
    - {name: Dwarf, forms: [Dwarves, Dwarven]}
    - Elemental
    - {name: Elf, forms: [Elves, Elven]}
    - {name: Fey, forms: [Fae]}
    - Giant
    - Gnome
    - Goblin
    - Human
    - Knight
    - Marauder
    - Mech
    - Merfolk
    - Monster
    - Mystic
    - Naga
    - Orc
    - Raksha
    - Rogue
    - Stryx
    - Tauros
    - Undead
    - Urska
    - Wargare
    - Wildfolk

  kingdoms:
    - Adana
    - Apocalypse
    - Blackhawk
    - Blighted Lands
    - Broken Spire
    - Darkstone
    - Divinion Fields
    - Dragon's Claw
    - Drifting Sands
    - Forest of Thorns
    - Ghulvania
    - Glacial Peaks
    - Grosh-Nak
    - Guardians
    - Karakoth
    - Khaziel
    - Khetar
    - Leonis Empire
    - Maugrim Woods
    - Mist of Scales
    - Pan's Vale
    - Pridelands
    - Primal
    - Silverglade
    - Stormheim
    - Suncrest
    - Sword's Edge
    - Whitehelm
    - Wild Plains
    - Zaejin
    - Zhul'Kari

  counters:
    - {name: Gold, reminder: A counter that a player keeps. Only cards that name it use it.}
    - {name: Soul, reminder: A counter that a player keeps. Only cards that name it use it.}
    - {name: Map, forms: [Treasure Map], reminder: A counter that a player keeps. Only cards that name it use it.}

  terms:
    - {name: Spell, reminder: "Written -3: recycle that many of the unit's Gems to cast it, as often as you can pay."}
    - name: Trait
      reminder: >-
        Written =2: works while the unit has at least that many Gems of its colors,
        {trait_uses:word|1=once|2=twice|# times} a turn.
    - name: Bonus
      reminder: "Written 1,5 or 1-5: holds while the unit has just that many Gems. No status switches it off."
    - {name: PASSIVE, reminder: "Works by itself: on its trigger, all the time, or else early in each of your turns."}
    - {name: ACTIVE, reminder: You choose when to use it in your Action Phase.}
    - {name: TEMPORARY, reminder: What this Trait changes is undone when the turn ends.}
    - {name: ADVANCED, reminder: "This Trait isn't held to {trait_uses:word|1=once|2=twice|# times} a turn."}
    - name: Storm
      reminder: >-
        For {storm_turns:word|1=one turn|# turns}, the player whose turn it is turns up
        {storm_cards:word|1=one more card or Gem, and keeps it|# more cards or Gems, and keeps each} if it suits the
        Storm. A new Storm ends the old one.
    - {name: True damage, reminder: Goes past Armor and comes straight off Life.}
    - name: carry-over
      forms: [carryover, carry over]
      reminder: Damage left over after destroying one unit moves on to the next in the Row or Column.
    - {name: Cleanse, reminder: "Take every negative status off a unit, Poison too."}
    - {name: Steal, reminder: Move a stat from an enemy to your unit. It isn't damage.}
    - {name: Sacrifice, reminder: Move a stat away from one of your own units. It isn't damage.}
    - {name: Recycle, reminder: Put a card or Gem under the deck that it came from.}
    - {name: Pool, reminder: Move the top Gem of your Gem Deck into your Mana Pond.}
    - name: Pick up
      forms: [Pick-up]
      reminder: Show the top card to both players. It is recycled unless the ability does something with it.
    - {name: Reveal, reminder: Let both players see a card. It stays where it is.}
    - {name: Summon, reminder: "Put a Troop on the board by an ability, for no AP. This doesn't count as playing it."}
    - name: Mana Pond
      forms: [Pond]
      reminder: "Where {pond_size:word|1=one of your Gems waits|up to # of your Gems wait}, face up, to be attached."
    - name: Overflow
      reminder: >-
        When {pond_size|4=a fifth Gem|one Gem too many} reaches your Mana Pond, keep any {pond_size:word} and recycle
        the other.
    - name: AP
      forms: [Action Point]
      reminder: "You have {ap_per_turn} a turn. One plays a card, makes an attack, or draws or pools once more.\
        {troop_ap|1=| A Troop costs # instead.}{weapon_ap|1=| A Weapon costs # instead.}\
        {attack_ap|1=| An attack costs # instead.}{draw_ap|1=| A draw costs # instead.}\
        {pool_ap|1=| Pooling costs # instead.}"
    - name: Front-Line
      forms: [Front Line]
      reminder: "The {columns:word|1=slot|# slots} from which Troops attack and are attacked."
    - name: Back-Line
      forms: [Back Line]
      reminder: The {columns|1=slot|slots} behind the Front-Line. A Troop here steps up when the one before it goes.
    - {name: Column, reminder: A front slot and the slot behind it. An empty one leaves the Hero open.}
    - name: Row
      reminder: >-
        The {columns:word|1=front slot or the back slot|# front slots or the # back slots}. The Hero is in neither.
    - {name: rUp, reminder: Round a fraction up.}
    - {name: rDwn, reminder: Round a fraction down.}
