"""Faces for a project's own `face.html` that prints each run's text by itself, without `text.html`."""

from collections.abc import Iterable
from dataclasses import replace

from markupsafe import Markup

from cardwright.publish.face.model import Face, Paragraph, Run

_ICON = Markup('<img class="icon" src="{}pictures/{}" alt="{}" style="width:{}em">')


def flattened(face: Face, root: Markup) -> Face:
    """An icon's text is its picture, and a list is lines of one paragraph, so the text fits as measured."""

    def drawn(runs: Iterable[Run]) -> tuple[Run, ...]:
        return tuple(
            replace(run, text=_ICON.format(root, icon.picture.name, icon.name, icon.width))
            if (icon := run.icon)
            else run
            for run in runs
        )

    paragraphs: list[Paragraph] = []
    for each in face.body.paragraphs if face.body else ():
        head = paragraphs.pop() if each.follows else None
        before = (*head.runs, Run("\n")) if head else ()
        paragraphs.append(replace(head or each, runs=before + drawn(each.runs)))
    labels = (
        replace(
            label, text=Markup("<span>{}</span>").format(Markup().join(r.text for r in drawn(label.runs)))
        )
        if label.pictures
        else label
        for label in face.labels
    )
    body = face.body and replace(face.body, paragraphs=tuple(paragraphs))
    return replace(face, labels=tuple(labels), body=body)
