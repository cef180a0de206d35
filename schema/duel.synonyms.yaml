# What designers commonly call the duel's words. `import` reads a sheet by these, and says what it assumed.
# Card text is never compiled by them: a project's own `words` decide that.

types:
  leader: [hero, champion, commander, general, avatar, warlord, captain, summoner, ruler]
  unit: [minion, creature, follower, monster, troop, ally, character, fighter, warrior, soldier, servant, beast]
  spell: [action, event, sorcery, instant, tactic, magic, trick, skill, ritual, order, command, incantation]
  weapon: [equipment, gear, arms, item]
  relic: [artifact, artefact, amulet, enchantment, structure, building, landmark, location, support, permanent]

# Headers that are words, which become the stat's name.
stats:
  cost: [price]
  attack: [power, strength, might, offense, offence]
  health: [toughness, life, defense, defence, hit points, endurance, vitality, stamina]
  durability: [uses, charges]
# Headers that only stand for a stat, or for one of those words.
short:
  cost: [mana, mana cost, mana value, casting cost, play cost, card cost, cmc, mv, mp]
  attack: [atk, att, atq, damage, dmg, attack power]
  health: [hp, health points, max health, max hp]
  durability: [dur]
  power: [pow, pwr]
  strength: [str]
  toughness: [tough, tgh]
  defense: [def]
  life: [lp, life points]
# These become the stat's name only if card text uses them.
abbreviations:
  attack: [ATK]
  health: [HP]
# A cost column may be called after what pays it.
resources:
  mana: [energy, gold, essence, ember, aether, ether, supply, supplies, coins, crystals, ink, faith, elixir, play points]
# One column for both of a card's numbers, as in 2/3.
pairs: [stats, statline, body, p/t, a/h, atk/hp, atk/def, attack/health, power/toughness]
tags: [race, tribe, tribes, trait, traits, species, family, kin, kindred, creature type, minion type, unit type]
texts: [keyword, keywords, mechanics]
rarities: [free, basic, starter, common, bronze, uncommon, silver, rare, gold, super rare, ultra rare, epic, mythic, legendary, unique]

# Only those that mean the same wherever they are used.
keywords:
  Guard: [Taunt, Provoke]
  Swift: [Charge, Haste]
  Tireless: [Windfury, Double Attack]
  Shield: [Divine Shield, Barrier]
  Hidden: [Stealth]
  Deadly: [Poisonous, Deathtouch, Lethal, Venomous]
  Lifesteal: [Lifelink]
  When played: [Battlecry, Fanfare, On play, Deploy, Arrival]
  On death: [Deathrattle, Last Words, Last Breath, Dying Wish]
terms:
  mana slot: [mana crystal, mana gem, mana orb]
