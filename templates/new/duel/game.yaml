extends: duel

# Your names for the duel's own words. Cards may be written in either; yours are the ones shown.
# Card types: leader, unit, spell, weapon, relic. Stats: cost, attack, health, durability, armor.
# Keywords: Guard, Swift, Rush, Tireless, Shield, Hidden, Deadly, Lifesteal, When played, On death,
# Freeze, Silence. Also: character, mana, mana slot.
words:
  # unit: creature
  # health: toughness
  # Guard: Sentinel

# What a card may state, beside its cost, stats, rarity and tags.
fields:
  faction:
    role: color
    values: [Forge, Grove, Neutral]
    tints: {Forge: "#b5432f", Grove: "#2f8f46"}

vocabulary:
  tags: [Beast, Construct]
  # Each is defined in card text, by one of `has`, `does`, `when` and `if`.
  keywords:
    - {name: Mend N, does: Restore N health to your leader.}

limits:
  size: {deck: 16}  # a duel's usual deck has 30
  copies: {default: 2, legendary: 1}

rules:
  starting_health: 20  # usually 30
  starting_hand: 3
  max_mana: 10
  board_size: 7
  empty_deck: fatigue  # or lose, or nothing
  damage_lasts: true
