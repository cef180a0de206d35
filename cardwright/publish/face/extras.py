"""The faces that belong to no card: the back, and sheets of markers."""

from cardwright.model.layouts import Size
from cardwright.model.theme import outlines
from cardwright.publish.face import svg
from cardwright.publish.face.colors import tone
from cardwright.publish.face.compose import Designer
from cardwright.publish.face.frame import metal_gradient, texture, whole
from cardwright.publish.face.model import HEIGHT, WIDTH, Box, Face, Picture
from cardwright.publish.face.plan import canvas_of, frame_scale
from cardwright.publish.face.wording import one_line

MARKER_SPOTS = [(x, y) for y in (176, 456) for x in (175, 455)]
MARKER_RADIUS = 127


def back(designer: Designer, size: Size) -> Face:
    """Its border is wide and even, so that a printer's drift doesn't show."""
    style = designer.theme.card
    cut = style.corners == "cut"
    width, height = canvas = canvas_of(size)
    centre = (width / 2, height / 2 - 50)
    inner = Box(34, 34, width - 68, height - 68)
    banner = Box(width / 2 - 231, height / 2 + 200, 462, 116)
    border, emblem = svg.plate(inner, 26, cut), outlines()[style.emblem]
    if designer.low_ink:
        shapes = svg.path(border, "none", style.tint, 3) + svg.placed(
            svg.path(emblem, "none", style.tint), centre, 280
        )
    else:
        dark = tone(style.tint, 0.22, 0.6)
        spikes = svg.placed(svg.path(outlines()["spark"], "url(#metal)", style.edge, 0.5), centre, 570)
        shapes = (
            metal_gradient(style.metal)
            + svg.gradient("body", dark, tone(style.tint, 0.46), dark)
            + f'<clipPath id="inner"><path d="{border}"/></clipPath>'
            + svg.path(whole(canvas), style.edge)
            + f'<g clip-path="url(#inner)">{svg.path(border, "url(#body)")}'
            + f"{texture(style.pattern, canvas)}</g>"
            + svg.path(border, "none", "url(#metal)", 6)
            + svg.path(svg.plate(svg.inset(inner, 16), 18, cut), "none", "url(#metal)", 2)
            + spikes
            + svg.circle(centre, 170, dark, "url(#metal)", 9)
            + svg.circle(centre, 152, "none", "url(#metal)", 2)
            + svg.placed(svg.path(emblem, "url(#metal)"), centre, 215)
            + svg.path(svg.plate(banner, 20, cut), dark, "url(#metal)", 4)
        )
    title = designer.label("name", designer.title, svg.inset(banner, 14), 48, "display")
    return Face(
        "Card back",
        Picture.drawn(width, height, shapes),
        "#ffffff" if designer.low_ink else style.edge,
        (title,),
        size=size,
        scale=frame_scale(size),
    )


def marker_names(designer: Designer) -> list[str]:
    vocabulary = designer.definition.vocabulary
    names = [term.name for term in (*vocabulary.statuses, *vocabulary.counters)]
    return list(dict.fromkeys([*names, *designer.theme.markers]))


def markers(designer: Designer, name: str) -> Face:
    """Four markers, an inch across, above a slip with their reminder text."""
    look, ink = designer.looks.of_marker(name), designer.theme.card.ink
    tint, icon = look.tint or ink, outlines()[look.icon or "spark"]
    shapes = svg.gradient("body", tone(tint, 0.6), tone(tint, 0.34, 0.8))
    labels = []
    for x, y in MARKER_SPOTS:
        if designer.low_ink:
            shapes += svg.circle((x, y), MARKER_RADIUS, "none", tint, 3)
            shapes += svg.placed(svg.path(icon, "none", tint, 2), (x, y - 30), 126)
        else:
            shapes += svg.circle((x, y), MARKER_RADIUS, "url(#body)", tone(tint, 0.25, 0.6), 6)
            shapes += svg.circle((x, y), MARKER_RADIUS - 12, "none", "#fff", 2, 0.5)
            shapes += svg.placed(svg.path(icon, "#fff"), (x, y - 30), 126)
        labels.append(designer.label("marker", one_line(name), Box(x - 80, y + 38, 160, 50), 34))
    entry = designer.wording.glossary.named(name)
    labels.append(designer.label("name", one_line(name), Box(50, 620, 530, 50), 40, "display", color=ink))
    if entry:
        labels.append(
            designer.label(
                "reminder", one_line(entry.reminder), Box(50, 674, 530, 160), 30, "regular", color=ink
            )
        )
    return Face(name, Picture.drawn(WIDTH, HEIGHT, shapes), "#ffffff", tuple(labels))
