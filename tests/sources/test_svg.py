import pytest

from cardwright.sources.svg import LINKS, SCRIPTS, inert_svg

SPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'


def cleaned(inside, attributes='viewBox="0 0 40 20"'):
    return inert_svg(f"<svg {SPACES} {attributes}>{inside}<circle r='7'/></svg>".encode())


@pytest.mark.parametrize(
    ("inside", "removed"),
    [
        ("<script>unwanted()</script>", (SCRIPTS,)),
        ('<rect onClick="unwanted()"/>', (SCRIPTS,)),
        ('<foreignObject><p xmlns="http://www.w3.org/1999/xhtml">unwanted</p></foreignObject>', (SCRIPTS,)),
        ('<a xlink:href="javascript:unwanted()"><rect/></a>', ()),
        ('<set attributeName="href" to="unwanted"/>', ()),
        ('<image xlink:href="../unwanted.png"/>', (LINKS,)),
        ('<use href="unwanted.svg#a"/>', (LINKS,)),
        ('<image href="data:text/html,unwanted"/>', (LINKS,)),
        ('<rect style="fill: URL( unwanted.svg#a)"/>', (LINKS,)),
        (r'<rect fill="u\72l(unwanted.svg)"/>', (LINKS,)),
        ('<style>@import "unwanted.css"; a {fill: url(unwanted.png); stroke: red}</style>', (LINKS,)),
        ("<metadata>unwanted</metadata><!-- unwanted --><?xml-stylesheet href='unwanted'?>", ()),
    ],
)
def test_nothing_runs_or_is_fetched(inside, removed):
    svg = cleaned(inside)
    assert b"unwanted" not in svg.data and b'<circle r="7"' in svg.data
    assert svg.removed == removed


def test_what_draws_is_kept():
    style = ".a{fill:url(#b);stroke:red}"
    svg = cleaned(f'<style>{style}</style><use xlink:href="#c"/><image href="data:image/png;base64,AA=="/>')
    assert all(part.encode() in svg.data for part in (style, 'href="#c"', "base64,AA=="))
    assert svg.removed == ()


@pytest.mark.parametrize(
    ("attributes", "size"),
    [
        ('viewBox="5,5,40,20"', (40, 20)),
        ('width="100%" height="100%" viewBox="0 0 40 20"', (40, 20)),
        ('width="1in" height="36pt"', (96, 48)),
        ("", (100, 100)),
    ],
)
def test_its_size(attributes, size):
    svg = cleaned("", attributes)
    assert (svg.width, svg.height) == size


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"<html/>",
        b"<svg><g></svg>",
        b'<svg width="0" height="5"/>',
        b'<!DOCTYPE svg [<!ENTITY e SYSTEM "other.txt">]><svg><text>&e;</text></svg>',
        b"<svg>" + b"<g>" * 2000 + b"</g>" * 2000 + b"</svg>",
    ],
)
def test_what_is_no_drawing_is_refused(data):
    with pytest.raises(ValueError):
        inert_svg(data)
