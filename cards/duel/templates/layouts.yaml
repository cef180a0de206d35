# How the cards look. Boxes are [x, y, width, height] in mm.
# Run `cardwright serve --outline` and change a number to see what it does.
# A text or a picture is left out on a card that lacks its fields.

# Each type has a window of its own shape. The faction's tint shows through as the sky.
- back: frames/back.svg
  background: "{faction}"
  layers:
    - {picture: "{art}", at: [6.2, 11.8, 50.6, 36.4]}
    - {picture: "frames/{type}.svg", at: [0, 0, 63, 88]}
    - {text: "{name}", at: [13.5, 4.2, 44, 5.6], font: display, style: bold, size: 12, color: "#ffedb8", align: center, if: cost}
    - {text: "{name}", at: [6, 4.2, 51, 5.6], font: display, style: bold, size: 13.5, color: "#ffedb8", align: center, unless: cost}
    - {picture: frames/cost.svg, at: [1.4, 1, 12.5, 12.5], if: cost}
    - {text: "{cost}", at: [4.15, 4.8, 7, 7], style: bold, size: 18, color: "#2a1704", align: center}
    - {fill: "{faction}", at: [11.1, 46.8, 40.8, 4.4], radius: 2.2}
    - {picture: frames/ribbon.svg, at: [10.5, 46.2, 42, 5.6]}
    - {picture: "icons/{faction}.svg", at: [9.8, 45.8, 6.4, 6.4]}
    - {text: "{type_line}", at: [16.5, 47, 30, 4], style: bold, size: 8, color: white, align: center}
    - {fill: "{rarity}", at: [47.4, 46.9, 4.2, 4.2], radius: 2.1, if: rarity}
    - {picture: frames/rarity.svg, at: [46.7, 46.2, 5.6, 5.6], if: rarity}
    - {text: "{abilities}\n{flavor}", at: [8.5, 52.6, 46, 23], size: 10.5, align: center}
    - {text: "Invites **{guests}** guild cards", at: [15, 75, 33, 3.6], size: 8, align: center, if: {guests: {min: 1}}}
    - {picture: frames/attack.svg, at: [1.4, 74, 12.5, 12.5], if: attack}
    - {text: "{attack}", at: [4.15, 76.6, 7, 7], style: bold, size: 17, color: white, align: center}
    - {picture: frames/health.svg, at: [49.1, 74, 12.5, 12.5], if: health}
    - {text: "{health}", at: [51.85, 76.2, 7, 7], style: bold, size: 17, color: white, align: center}
    - {picture: frames/durability.svg, at: [49.1, 74, 12.5, 12.5], if: durability}
    - {text: "{durability}", at: [51.85, 76.2, 7, 7], style: bold, size: 17, color: white, align: center}
    - {text: "{set_title} · v{set_version}", at: [14, 84.8, 35, 2.6], size: 5, color: "#b9b0c9", align: center}
