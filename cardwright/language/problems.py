"""How the scanner, the parser and the binder say that a line can't be read."""

from cardwright.language.reading import TextProblem
from cardwright.language.syntax import Located

_BY_HAND = 'mark it `{text: "\u2026", manual: true}` to print it as written and resolve it by hand'
MANUAL = f"reword it, or {_BY_HAND}"

_USUAL_HELP = {"unclear-pronoun": "name what it stands for", "unclear-target": "name the target"}


class Unreadable(Exception):
    def __init__(
        self,
        where: Located,
        message: str,
        help: str = "",
        code: str = "unreadable-text",
        fix: str | None = None,
    ) -> None:
        super().__init__(message)
        if code == "unreadable-text":
            help = f"{help}; or {_BY_HAND}" if help else MANUAL
        help = help or _USUAL_HELP.get(code, MANUAL)
        self.problem = TextProblem(code, message, help, where.start, where.end, fix=fix)
