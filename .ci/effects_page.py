"""Write the reference in docs/effects.md from the effects' types, or with --check, fail if it is stale."""

import inspect
import json
import sys
import typing
from dataclasses import MISSING, Field, fields
from pathlib import Path
from typing import Any, Literal

from cardwright.effects.node import NODES, Node
from cardwright.effects.schema import FAMILIES
from cardwright.effects.shapes import alternatives, shapes

PAGE = Path(__file__).parent.parent / "docs" / "effects.md"
MARK = "<!-- The rest of this page is written by `make schemas`, from cardwright/effects. -->\n"
_PLAIN = {int: "integer", str: "string", bool: "boolean", type(None): "null"}


def _title(family: str) -> str:
    return {"ability": "Abilities", "prefix": "Prefixes"}.get(family, f"{family.title()}s")


def _type(hint: Any) -> str:
    members = list(alternatives(hint))
    names = []
    for family, union in FAMILIES.items():
        if set(alternatives(union)) <= set(members):
            names.append(f"[{family}](#{_title(family).lower()})")
            members = [member for member in members if member not in alternatives(union)]
    for member in members:
        if typing.get_origin(member) is Literal:
            names += [f'`"{word}"`' for word in typing.get_args(member)]
        elif typing.get_origin(member) is tuple:
            names.append(f"list of {_type(typing.get_args(member)[0])}")
        else:
            names.append(_PLAIN.get(member) or f"[`{member.op}`](#{member.op.replace(' ', '-')})")
    return ", ".join(names)


def _shortest(value: object) -> Any:
    """A value's JSON, without the fields that hold their defaults."""
    if not isinstance(value, Node):
        return value
    given = [f.name for f in fields(typing.cast(Any, value)) if getattr(value, f.name) != f.default]
    return {value.tag: value.op, **{name: _shortest(getattr(value, name)) for name in given}}


def _row(op: str, field: Field[Any]) -> str:
    default = "required" if field.default is MISSING else f"`{json.dumps(_shortest(field.default))}`"
    return f"| `{field.name}` | {_type(shapes(op)[field.name].type)} | {default} |"


def _entry(cls: type[Node]) -> str:
    rows = [_row(cls.op, field) for field in fields(typing.cast(Any, cls))]
    table = "\n".join(["", "| Field | Holds | Default |", "|---|---|---|", *rows, ""]) if rows else ""
    return f"### `{cls.op}`\n\n{inspect.cleandoc(cls.__doc__ or '')}\n{table}"


def reference() -> str:
    sections = {_title(family): alternatives(union) for family, union in FAMILIES.items()}
    listed = {cls for members in sections.values() for cls in members}
    sections["Other parts"] = tuple(cls for _, cls in sorted(NODES.items()) if cls not in listed)
    return "".join(
        f"\n## {title}\n" + "".join(f"\n{_entry(cls)}" for cls in members)
        for title, members in sections.items()
    )


def main() -> None:
    page = PAGE.read_text("utf-8")
    current = page.partition(MARK)[0] + MARK + reference()
    if page != current:
        if "--check" in sys.argv:
            sys.exit("docs/effects.md is out of date. Run `make schemas`.")
        PAGE.write_text(current, "utf-8", newline="\n")


if __name__ == "__main__":
    main()
