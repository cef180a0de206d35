# Every theme starts from this one. A game's theme, then the project's templates/theme.yaml, change parts of it.
fonts:
  body: Alegreya Sans
  display: Alegreya Sans

page:
  light: {background: "#f3f4f6", surface: "#ffffff", text: "#1b2029", muted: "#535c6b", line: "#d3d8e0", accent: "#3c6e1f"}
  dark: {background: "#12161c", surface: "#1b212a", text: "#e9edf2", muted: "#a3aebd", line: "#333d4b", accent: "#74c4ee"}

card:
  corners: round
  pattern: lines
  edge: "#11141a"
  paper: "#f6f3ec"
  ink: "#1b1a18"
  metal: "#c3cad4"
  tint: "#33627f"
  emblem: cards

# For the types, colours and groups that have no tint of their own, in order.
palette: ["#2a6fb0", "#b8402f", "#2f8a58", "#c48a17", "#7647ad", "#178a8f", "#b0407a", "#6f8424", "#8a5a34", "#566275"]
# The same for rarities, commonest first.
metals: ["#b9bfc8", "#6cc58a", "#6db3f2", "#c592f5", "#f2b544", "#5fe6dc"]

colors:
  red: {tint: "#c8372d", icon: flame}
  blue: {tint: "#2a6fc9", icon: drop}
  green: {tint: "#2f8f46", icon: leaf}
  yellow: {tint: "#d9a514", icon: sun}
  purple: {tint: "#7d43b5", icon: moon}
  brown: {tint: "#8a5a34", icon: mountain}
  orange: {tint: "#d9701a", icon: spark}
  white: {tint: "#b9b29c", icon: star}
  black: {tint: "#3b3744", icon: skull}

stats:
  attack: &attack {shape: swords, tint: "#b9601a"}
  power: *attack
  strength: *attack
  armor: &armor {shape: shield, tint: "#4d6a88"}
  defense: *armor
  toughness: *armor
  life: &life {shape: heart, tint: "#bd2434"}
  health: *life
  value: &money {shape: coin, tint: "#9a7410"}
  gold: *money
  price: *money
  cost: {shape: hexagon, tint: "#2a5fb0"}
