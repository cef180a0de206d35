# How the cards look. The first layout that fits a card is used; boxes are [x, y, width, height] in mm.
# Run `cardwright serve --outline` and change a number to see what it does.
# A text or a picture is left out on a card that lacks its fields.

# A god starts in play and is never shuffled, so it can be larger and have a back of its own.
- for: {type: god}
  size: tarot
  back: frames/god-back.svg
  background: "#6f5012"
  layers:
    - {picture: "{art}", at: [9.6, 9.6, 50.8, 50.8]}
    - {picture: frames/god.svg, at: [0, 0, 70, 120]}
    - {text: "{name}", at: [9.5, 63.6, 51, 7], font: Cinzel, style: bold, size: 17, align: center}
    - {text: "{type_line}", at: [27, 72.4, 16, 3.8], font: Cinzel, style: bold, size: 7.5, color: "#f1d68f", align: center}
    - {text: "{abilities}\n{flavor}", at: [10, 77.5, 50, 27], size: 9}
    - {picture: frames/attack.svg, at: [2, 103, 14, 14]}
    - {text: "{attack}", at: [5, 105.6, 8, 8], style: bold, size: 19, color: white, align: center}
    - {picture: frames/health.svg, at: [54, 103, 14, 14]}
    - {text: "{health}", at: [57, 105.6, 8, 8], style: bold, size: 19, color: white, align: center}
    - {text: "**Immune:** {immunities}", at: [18, 105.6, 34, 3.8], size: 8, align: center}
    - {picture: frames/weapon.svg, at: [23, 110, 24, 5.6], if: weapon}
    - {picture: "icons/{weapon}.svg", at: [25.6, 111, 3.6, 3.6]}
    - {text: "{weapon} weapon", at: [29.4, 111, 15.6, 3.6], style: bold, size: 7, color: "#f1d68f", align: center}
    - {text: "{set_title} · v{set_version}", at: [17, 116.4, 36, 2.6], size: 5, color: "#b9b39c", align: center}

# A visitation lies on its side. It is shuffled with the rest, so it has their size and their back.
- for: {type: visitation}
  landscape: true
  back: frames/back.svg
  layers:
    - {picture: "{art}", at: [7.2, 19.2, 32, 32]}
    - {picture: frames/visitation.svg, at: [0, 0, 88, 63]}
    - {text: "{name}", at: [11, 5, 66, 6], font: Cinzel, style: bold, size: 14, align: center}
    - {text: "{type_line}", at: [51, 15.1, 24, 3.8], font: Cinzel, style: bold, size: 7.5, color: "#f1d68f", align: center}
    - {text: "{abilities}\n{flavor}", at: [45.5, 20.5, 35.5, 27], size: 10, align: center}
    - {text: "{unique}", at: [45, 48, 36, 3.6], style: bold, size: 8, align: center}
    - {text: "{set_title} · v{set_version}", at: [26, 59.4, 36, 2.6], size: 5, color: "#b9b39c", align: center}

# Minions and magic items share one frame. The tint of the card's type shows through its border.
- back: frames/back.svg
  background: "{type}"
  layers:
    - {picture: "{art}", at: [7, 11, 49, 33]}
    - {picture: frames/upright.svg, at: [0, 0, 63, 88]}
    - {text: "{name}", at: [8.5, 4.4, 46, 5.2], font: Cinzel, style: bold, size: 11.5, align: center}
    - {fill: "{type}", at: [11.9, 42, 39.2, 4], radius: 2, opacity: 0.85}
    - {text: "{type_line}", at: [13.5, 42.1, 36, 3.8], font: Cinzel, style: bold, size: 7, color: white, align: center}
    - {text: "{abilities}\n{flavor}", at: [9, 47.5, 45, 25.7], size: 9, if: health}
    - {text: "{abilities}\n{flavor}", at: [9, 47, 45, 30], size: 9, unless: health}
    - {picture: frames/attack.svg, at: [2, 73, 12, 12], if: attack}
    - {text: "{attack}", at: [4.5, 75.2, 7, 7], style: bold, size: 16, color: white, align: center}
    - {picture: frames/health.svg, at: [49, 73, 12, 12], if: health}
    - {text: "{health}", at: [51.5, 75.2, 7, 7], style: bold, size: 16, color: white, align: center}
    - {text: "**Immune:** {immunities}", at: [15, 74, 33, 3.6], size: 7.5, align: center}
    - {picture: frames/weapon.svg, at: [19.5, 78, 24, 5.6], if: weapon}
    - {picture: "icons/{weapon}.svg", at: [22.1, 79, 3.6, 3.6]}
    - {text: "{weapon} weapon", at: [25.9, 79, 15.6, 3.6], style: bold, size: 7, color: "#f1d68f", align: center}
    - {picture: frames/weapon.svg, at: [19.5, 78, 24, 5.6], if: unique, unless: weapon}
    - {text: "{unique}", at: [23, 79, 17, 3.6], style: bold, size: 7, color: "#f1d68f", align: center, unless: weapon}
    - {text: "{set_title} · v{set_version}", at: [14, 84.5, 35, 2.6], size: 5, color: "#b9b39c", align: center}
