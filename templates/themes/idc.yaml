fonts:
  display: Vollkorn

page:
  light: {background: "#f3efe2", surface: "#fdfbf3", text: "#1f261b", muted: "#555d48", line: "#d8d1b8", accent: "#1f6338"}
  dark: {background: "#0e1511", surface: "#17211a", text: "#ebe9da", muted: "#a9b49f", line: "#2f4034", accent: "#e3ac62"}

card:
  corners: round
  pattern: braid
  edge: "#0d120e"
  paper: "#f3ecd6"
  ink: "#1f1c12"
  metal: "#d2a468"
  tint: "#28633f"
  emblem: knot

types:
  god: {tint: "#b98a1c", icon: sun, ornate: true}
  badass: {tint: "#a52f26", icon: swords, ornate: true}
  rogue: {tint: "#1f7a80", icon: hood}
  combatant: {tint: "#34753a", icon: shield}
  wild card: {tint: "#8a3a8f", icon: dice}
  visitation: {tint: "#35529e", icon: moon}
  magic item: {tint: "#96592a", icon: amulet}

currency: magic
prefixes:
  - {pattern: '(?P<badge>spell\s+\w+)', term: Spell, tint: "#27508f"}
  - {pattern: '(?P<badge>skill)', term: Skill, tint: "#2a6638"}

markers:
  Damage: {icon: drop, tint: "#a52f26"}
  Magic: {icon: spark, tint: "#27508f"}
  Buff: {icon: fist, tint: "#34753a"}
