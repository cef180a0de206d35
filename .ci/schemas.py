"""Write the JSON Schemas, switches and compiled statuses in schema/; with --check, fail if they are stale."""

import sys
from dataclasses import asdict, replace
from pathlib import Path

from cardwright.effects.abilities import Manual
from cardwright.effects.bundle import status_json
from cardwright.model.builtin import as_written
from cardwright.model.definition import BUILT_IN_GAMES
from cardwright.model.game_schema import game_schema
from cardwright.project import bare_project
from cardwright.project.definitions import bundle_status
from cardwright.project.schemas import dumped, schema_files

FOLDER = Path(__file__).parent.parent / "schema"


def statuses_file(game: str) -> bytes:
    """The game's statuses as a bundle would hold them, with a blank for each number that is a switch."""
    written, compiler = as_written(game), bare_project(game).compiler
    # A number that no text has stands in for each switch while the lines are compiled.
    marks = {name: 900 + at for at, name in enumerate(written.switches)}
    found = []
    for status in written.following(marks).vocabulary.statuses:
        compiled = bundle_status(compiler, status)
        if Manual() in (line.effect for line in compiled.abilities or ()):
            sys.exit(f"A line of {status.name} in {game}.yaml can't be read.")
        found.append(status_json(replace(compiled, abilities=compiled.abilities or None)))
    text = dumped(found).decode()
    for name, mark in marks.items():
        text = text.replace(f": {mark}", f': "{{{name}}}"').replace(str(mark), f"{{{name}}}")
    return text.encode()


def generated() -> dict[str, bytes]:
    files = {"game.schema.json": dumped(game_schema())}
    for game in BUILT_IN_GAMES:
        files[f"{game}.switches.json"] = dumped({n: asdict(s) for n, s in as_written(game).switches.items()})
        files[f"{game}.statuses.json"] = statuses_file(game)
        for name, content in schema_files(bare_project(game), closed=False).items():
            files[name if name.startswith(("effects", "layouts")) else f"{game}.{name}"] = content
    return files


def main() -> None:
    stale = {
        name: content
        for name, content in generated().items()
        if not (FOLDER / name).is_file() or (FOLDER / name).read_bytes().replace(b"\r\n", b"\n") != content
    }
    if stale and "--check" in sys.argv:
        sys.exit(f"Out of date in schema/: {', '.join(stale)}. Run `make schemas`.")
    for name, content in stale.items():
        (FOLDER / name).write_bytes(content)


if __name__ == "__main__":
    main()
