"""The report as one HTML file, with its charts and styles inside it."""

from importlib.resources import files

import jinja2

from cardwright.playtest.simulation import findings
from cardwright.playtest.simulation.report import Report

_MOST_BARS = 25


def length_bars(report: Report, most: int = _MOST_BARS) -> list[tuple[int, int, int]]:
    """Match lengths in equal steps: the first turn of each, its last, and how many matches it holds."""
    turns = report["turns"]
    if not turns["histogram"]:
        return []
    # An even step, so that the turns of the two players don't make a comb of it.
    step = (turns["max"] - turns["min"]) // most + 1
    step += step % 2 if step > 1 else 0
    counts = [0] * ((turns["max"] - turns["min"]) // step + 1)
    for turn, count in turns["histogram"]:
        counts[(turn - turns["min"]) // step] += count
    starts = range(turns["min"], turns["max"] + 1, step)
    return [(at, min(at + step - 1, turns["max"]), count) for at, count in zip(starts, counts, strict=True)]


def template(name: str) -> jinja2.Template:
    folder = files("cardwright.templates") / "report"
    environment = jinja2.Environment(
        loader=jinja2.FunctionLoader(lambda name: (folder / name).read_text("utf-8")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        percent="{:.1%}".format, number="{:,}".format, span=findings.span, points=lambda x: f"{100 * x:+.1f}"
    )
    environment.filters.update(rate=findings.rate)
    return environment.get_template(name)


def report_page(report: Report) -> str:
    return template("report.html").render(
        report=report,
        findings=findings.findings(report),
        set_up=findings.set_up(report),
        bars=length_bars(report),
        matchups=findings.matchups(report),
    )
