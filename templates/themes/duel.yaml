fonts:
  display: Vollkorn

card:
  pattern: facets
  metal: "#d3b47a"
  tint: "#2c4a7c"
  emblem: swords

types:
  leader: {tint: "#b98a1c", icon: crown, ornate: true}
  unit: {tint: "#3c6e9c", icon: helm}
  spell: {tint: "#7647ad", icon: spark}
  weapon: {tint: "#96592a", icon: sword}
  relic: {tint: "#178a8f", icon: amulet}

colors:
  neutral: {tint: "#6b7280"}

rarities:
  common: {tint: "#b9bfc8"}
  rare: {tint: "#6db3f2"}
  epic: {tint: "#c592f5"}
  legendary: {tint: "#f2b544", ornate: true}

stats:
  durability: {shape: shield, tint: "#4d6a88"}

currency: mana
prefixes:
  - {pattern: '(?P<badge>pay\s+\d+)', term: mana, tint: "#2a5fb0"}

markers:
  Damage: {icon: drop, tint: "#a52f26"}
  Armor: {icon: shield, tint: "#4d6a88"}
  Mana: {icon: gem, tint: "#2a5fb0"}
  Freeze: {icon: snowflake, tint: "#3d8fb8"}
