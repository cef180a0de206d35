"""Blocks of text as `text.typ` takes them.

`text` and `runs` are for templates that draw text by themselves, and know of no icons or lists.
"""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import Any

from cardwright.publish.face.fitting import breakable
from cardwright.publish.face.model import Body, Label, Run


def _run_data(run: Run) -> dict[str, Any]:
    icon = run.icon and {"picture": run.icon.picture.name, "name": run.icon.name, "width": run.icon.width}
    return {"text": breakable(run.text), "style": run.style, "faked": run.faked, "icon": icon}


def _clusters_data(clusters: Iterable[Sequence[Run]]) -> list[list[dict[str, Any]]]:
    return [list(map(_run_data, cluster)) for cluster in clusters]


def _measures(part: Label | Body) -> dict[str, Any]:
    return {key: getattr(part, key) for key in ("role", "box", "size", "floor", "color", "align", "line")}


def label_data(label: Label) -> dict[str, Any]:
    # A code is wider than its icon. If it may break anywhere, such a template can shrink it to fit.
    text = "\u200b".join(label.text) if label.pictures else breakable(label.text)
    words = {"text": text, "style": label.style, "clusters": _clusters_data(label.clusters)}
    return {**_measures(label), **words, "valign": "middle", "rtl": label.rtl}


def body_data(body: Body) -> dict[str, Any]:
    paragraphs = [
        {
            "runs": [(breakable(run.text), run.style) for run in paragraph.runs],
            "clusters": _clusters_data(paragraph.clusters),
            "badge": asdict(paragraph.badge) if paragraph.badge else None,
            **{key: getattr(paragraph, key) for key in ("flavor", "rtl", "item", "follows", "under_badge")},
        }
        for paragraph in body.paragraphs
    ]
    return {**_measures(body), "valign": body.valign, "hanging": body.hanging, "paragraphs": paragraphs}
