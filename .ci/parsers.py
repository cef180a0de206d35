"""Save Lark's parser for each grammar in grammar/, or with --check, fail if a grammar has changed since."""

import sys
from pathlib import Path

from cardwright.language.syntax import grammars, parser, prefixes

GRAMMARS = Path(__file__).parent.parent / "grammar"


def main() -> None:
    for grammar in sorted(GRAMMARS.glob("*.lark")):
        name, path = grammar.stem, grammar.with_suffix(".lalr")
        stamp, old = grammars.stamp(name), path.read_bytes() if path.exists() else b""
        if "--check" in sys.argv:
            # A newer Lark is no fault of the project's.
            if not old.startswith(stamp.split()[0]):
                sys.exit(f"{path.name} is out of date. Run `make schemas`.")
        elif not old.startswith(stamp):  # Lark numbers its states by chance, so no two savings are alike.
            lark = parser.build() if name == "core" else prefixes.build(name)
            with path.open("wb") as file:
                file.write(stamp)
                lark.save(file)


if __name__ == "__main__":
    main()
