cards:
  - name: Crab Apple
    type: tree
    cost: 1
    season: Spring
    fruit: 1
    abilities:
      - Harvest when this is planted.

  - name: Quince
    type: tree
    cost: 2
    season: Autumn
    fruit: 2
    abilities:
      - Your other trees cost 1 less.

  - name: Old Walnut
    type: tree
    cost: 5
    season: Autumn
    fruit: 4
    abilities:
      - Can't be felled.

  - name: Wild Cherry
    type: tree
    cost: 3
    season: Spring
    fruit: 3
    abilities:
      - Draw a card at each harvest.

  - name: Heatwave
    type: weather
    cost: 2
    season: Summer
    abilities:
      - Harvest twice.

  - name: Late Frost
    type: weather
    cost: 1
    season: Spring
    abilities:
      - Each tree loses 1 fruit.
