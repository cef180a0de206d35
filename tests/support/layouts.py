"""A small game with layouts in plain colours, and ways to read them back."""

import io

from PIL import Image

RED, GREEN, BLUE, YELLOW, WHITE = (255, 0, 0), (0, 160, 0), (0, 0, 255), (255, 220, 0), (255, 255, 255)

GAME = """\
name: Marsh
fields:
  faction: {kind: choice, role: color, values: [Ember, Deep Tide], tints: {Ember: "#ff00ff"}}
  cost: {kind: number or text, role: cost}
  attack: {kind: number or text, role: stat}
  health: {kind: number or text, role: stat}
types: {creature: {}, location: {}, hero: {}}
"""
CARDS = """\
- {name: Egg, type: creature, faction: Ember, attack: 0, health: 3, back: Bird, abilities: [Hatch it.]}
- {name: Bird, type: creature, faction: Deep Tide, copies: 0, abilities: [Fly away.]}
- {name: Newt, type: creature, faction: Deep Tide, art: art/tall.png}
- {name: Lagoon, type: location, faction: Deep Tide, art: art/tall.png, abilities: [Swim here.]}
- {name: Queen, type: hero, faction: Ember, health: 30, abilities: [Rule well.]}
"""
LAYOUTS = """\
- for: {type: location}
  size: tarot
  landscape: true
  back: art/wide-back.png
  layers:
    - {picture: "{art}", at: [0, 0, 120, 45]}
    - {picture: "frames/{faction}.png", at: [100, 45, 20, 25]}
    - {text: "{name}", at: [5, 3, 80, 8], font: display, size: 14, color: "#ffffff", align: left}
    - {text: "{abilities}", at: [5, 47, 90, 20]}
- {for: {type: hero}, size: tarot}
- layers:
    - {picture: "frames/{faction}.png", at: [0, 0, 63, 20]}
    - {text: "{name}", at: [5, 25, 50, 8], size: 12}
    - {text: "{abilities}", at: [5, 40, 50, 30], valign: top}
    - {text: "{attack}/{health}", at: [40, 75, 18, 8], align: right, if: attack}
"""


def striped(size, *colors):
    """A PNG of equal bands, from the top down."""
    image = Image.new("RGBA" if len(colors[0]) == 4 else "RGB", size)
    for number, color in enumerate(colors):
        image.paste(color, (0, size[1] * number // len(colors), *size))
    saved = io.BytesIO()
    image.save(saved, "PNG")
    return saved.getvalue()


MARSH = {
    "cardwright.yaml": "game: game.yaml\nmarkup: markdown\n",
    "game.yaml": GAME,
    "cards/set.yaml": CARDS,
    "templates/layouts.yaml": LAYOUTS,
    "frames/ember.png": striped((40, 40), RED),
    "frames/deep-tide.png": striped((40, 40), BLUE),
    "art/tall.png": striped((100, 300), GREEN, YELLOW, BLUE),
    "art/wide-back.png": striped((120, 70), YELLOW, RED),
}


def laid_out(layouts, cards=None, **files):
    return {**MARSH, "templates/layouts.yaml": layouts, "cards/set.yaml": cards or CARDS, **files}


def color_at(image, x, y, dots=300 / 25.4):
    """The nearest plain colour, at a point in millimetres."""
    pixel = image.convert("RGB").getpixel((int(x * dots), int(y * dots)))
    near = (
        color
        for color in (RED, GREEN, BLUE, YELLOW, WHITE)
        if max(abs(a - b) for a, b in zip(color, pixel, strict=True)) < 12
    )
    return next(near, pixel)


def texts_on(page):
    """Each piece of a PDF page's text: where its baseline starts in mm from the top left, and its points."""
    found = []

    def note(text, outer, inner, font, size):
        x, y = (inner[4] * outer[i] + inner[5] * outer[i + 2] + outer[i + 4] for i in (0, 1))
        if text.strip():
            found.append((text.strip(), x * 25.4 / 72, (float(page.mediabox.height) - y) * 25.4 / 72, size))

    page.extract_text(visitor_text=note)
    return found
