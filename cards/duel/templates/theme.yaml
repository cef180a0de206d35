fonts: {display: Vollkorn}

page:
  light: {background: "#f6efe2", surface: "#fffaf0", text: "#211b2e", muted: "#5c546b", line: "#ded2bb", accent: "#8f4210"}
  dark: {background: "#14111f", surface: "#1f1a30", text: "#f1e9d8", muted: "#b3a9c4", line: "#39314f", accent: "#ffc65c"}

card: {edge: "#14111f", ink: "#211b2e", tint: "#41306b", emblem: flame}

colors:
  Kiln: {icon: flame}
  Mire: {icon: butterfly}
  Belfry: {icon: star}
  Town: {icon: house}

rarities:
  common: {tint: "#cfc8ba"}
  rare: {tint: "#4fb3e8"}
  epic: {tint: "#c76be0"}
  legendary: {tint: "#ffb020"}

markers:
  Singe: {icon: flame, tint: "#b5441f"}

# The emblem in each card's generated picture. A card with `art:` needs none.
emblems:
  Oda Emberhand: flame
  Cinder Mouse: paw
  Bellows Apprentice: cloud
  Teapot Golem: golem
  Glassblower: potion
  Chimney Salamander: dragon
  Journeyman Tiler: house
  Cracked Urn: chalice
  Ash Raker: trident
  Terracotta Hound: wolf
  Porcelain Duelist: swords
  Old Mother Furnace: flame
  Spit of Sparks: spark
  Second Firing: sun
  Open the Flue: flame
  Red-Hot Poker: spear
  Bottle Kiln: tower
  Potsherd: gem
  Granny Sedge: witch-hat
  Reed Frog: leaf
  Fat Cocoon: swirl
  Leech Pedlar: drop
  Fen Flicker: ghost
  Sedge Adder: serpent
  Peat Cutter: axe
  Moth Herder: staff
  Stilt Heron: bird
  Mossback Tortoise: shield
  Bog Oak: tree
  The Moon Moth: butterfly
  Leave a Light On: flame
  Soft Ground: wave
  Render Tallow: skull
  Creeping Moss: mushroom
  Muslin Net: web
  Drowned Lantern: amulet
  Dusk Moth: butterfly
  Verger Quill: key
  Choir Bat: bat
  Rope Puller: knot
  Almanac Clerk: book
  Gutter Gargoyle: demon
  Frost Sexton: snowflake
  Steeple Owl: owl
  Star Counter: star
  Clock Jack: hourglass
  Carillonneur: harp
  Old Thunder: bolt
  Curfew: lock
  Muffle: silence
  Falling Clapper: hammer
  Read the Stars: lens
  Stroke of Midnight: moon
  Handbell: hammer
  Brass Orrery: compass
  Peal: target
  Mayor Tolliver: crown
  Link Runner: flame
  Rooftop Tabby: cat
  Wick Trimmer: swords
  Night Porter: key
  Early Baker: hourglass
  Oil Merchant: coin
  Broadsheet Seller: scroll
  Dray Horse: horse
  Ladder Crew: tower
  Tollgate Giant: beard
  The Last Lamplighter: hood
  Lighting Pole: staff
  Corner Lamp: sun
