"""Write the generated JSON Schemas in schema/, or with --check, fail if they are out of date."""

import sys
from pathlib import Path

from cardwright.model.builtin import BUILT_IN_GAMES
from cardwright.model.game_schema import game_schema
from cardwright.project import bare_project
from cardwright.project.schemas import dumped, schema_files

FOLDER = Path(__file__).parent.parent / "schema"


def generated() -> dict[str, bytes]:
    files = {"game.schema.json": dumped(game_schema())}
    for game in BUILT_IN_GAMES:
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
