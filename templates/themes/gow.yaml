fonts:
  display: Cinzel

page:
  light: {background: "#f2eff8", surface: "#fffefc", text: "#211a33", muted: "#5b5273", line: "#d7d0e6", accent: "#5b2fb0"}
  dark: {background: "#120e1f", surface: "#1d172f", text: "#eee9f8", muted: "#b0a6c9", line: "#392f57", accent: "#f0c35c"}

card:
  corners: cut
  pattern: facets
  edge: "#0f0c17"
  paper: "#f7f0df"
  ink: "#201a14"
  metal: "#e2c477"
  tint: "#4a3a8c"
  emblem: gem

types:
  hero: {tint: "#5a4a9c", icon: crown, ornate: true}
  weapon: {tint: "#5d6878", icon: sword}
  skull gem: {tint: "#55505e", icon: skull}
  gem: {icon: gem}

rarities:
  common: {tint: "#b4b8c0"}
  rare: {tint: "#6fcf82"}
  ultra rare: {tint: "#6db3f7"}
  epic: {tint: "#c590f7"}
  legendary: {tint: "#f7b23e", ornate: true}
  mythic: {tint: "#62efe4", ornate: true}

stats:
  breaking_point: {shape: hexagon, tint: "#56606e"}

currency: gems
prefixes:
  - {pattern: '(?P<badge>[-−–—]\s*\d+)', term: Spell, tint: "#1f54a8"}
  - {pattern: '(?P<badge>=\s*\d+)(?P<words>[a-z\s]*)', term: Trait, tint: "#7a2f8f"}
  - {pattern: '(?P<badge>\d[-−–—,\d\s]*)', term: Bonus, tint: "#8a5a00"}

markers:
  Poison: {icon: potion, tint: "#4f8f1f"}
  Burn: {icon: flame, tint: "#d1491b"}
  Death's Mark: {icon: skull, tint: "#3f3a4a"}
  Disease: {icon: plague, tint: "#84841c"}
  Entangle: {icon: thorns, tint: "#23703f"}
  Freeze: {icon: snowflake, tint: "#2b8fc4"}
  Hunter's Mark: {icon: target, tint: "#b3262e"}
  Mana Burn: {icon: drop, tint: "#4a45c4"}
  Silence: {icon: silence, tint: "#8344a3"}
  Stun: {icon: swirl, tint: "#bf8a0c"}
  Web: {icon: web, tint: "#5f6673"}
  Barrier: {icon: shield, tint: "#1b8c93"}
  Enchant: {icon: spark, tint: "#b8409a"}
  Enrage: {icon: fist, tint: "#a8231b"}
  Immunize: {icon: cross, tint: "#2f9468"}
  Gold: {icon: coin, tint: "#b58a12"}
  Soul: {icon: ghost, tint: "#5667b8"}
  Map: {icon: compass, tint: "#8a5a34"}
  Storm: {icon: cloud, tint: "#3c5578"}
