# Drafted from a sheet. Change any guess; `cardwright check` says if the cards still fit.
version: 1
id: orchard
name: Orchard
fields:
  cost: {label: Cost, kind: number, role: cost}
  season: {label: Season, kind: choice, role: group, values: [Spring, Autumn, Summer]}
  fruit: {label: Fruit, kind: number, role: stat}
types:
  tree: {label: Tree}
  weather: {label: Weather}
