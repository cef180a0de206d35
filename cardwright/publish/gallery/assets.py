"""The gallery's styles, scripts and fonts."""

from statistics import mode

from cardwright.model.layouts import CORNER, POKER
from cardwright.model.theme import outlines
from cardwright.publish.edition import Edition
from cardwright.publish.face import svg
from cardwright.publish.face.colors import tone
from cardwright.publish.face.fonts import Font
from cardwright.publish.face.frame import metal_gradient, texture
from cardwright.publish.face.model import HEIGHT, SPACING, WIDTH, Picture
from cardwright.publish.face.plan import canvas_of
from cardwright.publish.face.scripts import StandIn, stand_ins_for
from cardwright.publish.gallery import builder
from cardwright.publish.gallery.rendering import Renderer

_COPIED = ("face.css", "gallery.css", "custom.css", "page.js", "query.js", "card-index.js", "search.js")


def _stand_in_rule(style: str, font: Font, stand_in: StandIn) -> str:
    """More letters for a font that `theme.css` has declared."""
    ranges = ",".join(f"U+{first:X}-{last:X}" for first, last in stand_in.ranges)
    return (
        f'@font-face {{ font-family: "Card {style}"; src: url("../fonts/{stand_in.font().file.name}"); '
        f"font-weight: {font.weight}; font-style: {'italic' if font.italic else 'normal'}; "
        f"unicode-range: {ranges}; }}\n"
    )


def _layout_rules(edition: Edition, renderer: Renderer) -> str:
    """Most cards are shown as wide as in a set with no layouts, or wider if they are."""
    widths = [edition.faces.size(card).width for card in edition.by_id.values()] or [POKER.width]
    unit = min(mode(widths), POKER.width)
    return renderer.render(
        "layout.css", corner=CORNER, widths=sorted(set(widths)), unit=unit, plain_width=POKER.width
    )


def assets(edition: Edition, renderer: Renderer, letters: str = "") -> dict[str, bytes]:
    """`letters` has every character of the cards' faces."""
    theme, fonts = edition.designer.theme, edition.designer.fonts
    style = theme.card
    band = tone(style.tint, 0.27, 0.7)
    emblem = svg.placed(svg.path(outlines()[style.emblem], "url(#metal)"), (50, 50), 70)
    icon = metal_gradient(style.metal) + svg.circle((50, 50), 49, style.edge) + emblem
    copied = (*_COPIED, *(builder.ASSETS if edition.definition.has_deck_limits else ()))
    files = {f"assets/{name}": (edition.files.template(f"gallery/{name}") or "").encode() for name in copied}
    # In one file, since an `index.html` that a project has copied asks for no other.
    files["assets/search.js"] = files["assets/card-index.js"] + files["assets/search.js"]
    files["assets/theme.css"] = renderer.render(
        "theme.css", theme=theme, fonts=fonts, spacing=SPACING._asdict(), band=band
    ).encode()
    files["assets/theme.css"] += _layout_rules(edition, renderer).encode()
    files["assets/icon.svg"] = Picture.drawn(100, 100, icon).data
    files["assets/band.svg"] = Picture.drawn(
        WIDTH, HEIGHT, f'<g opacity=".3">{texture(style.pattern, canvas_of(POKER))}</g>'
    ).data
    files["assets/face.css"] += (edition.files.template("gallery/text.css") or "").encode()
    needs = [(key, font, each) for key, font in fonts.items() for each in stand_ins_for(letters, font)]
    files["assets/theme.css"] += ("\n" + "".join(_stand_in_rule(*need) for need in needs)).encode()
    used = [*fonts.values(), *(each.font() for _, _, each in needs)]
    files |= {f"fonts/{font.file.name}": font.file.data for font in used}
    licences = {font.family: f"{font.family}\n\n{font.licence}" for font in used if font.licence}
    if licences:
        files["fonts/LICENSES.txt"] = "\n\n".join(licences.values()).encode()
    return files | {f"static/{name}": data for name, data in edition.files.static_files().items()}
