"""How a stage says that a line can't be read."""

from cardwright.language.lexing.words import Located, Span


class Unreadable(Exception):
    """With no `help`, the advice stage finds some."""

    def __init__(
        self,
        where: Located,
        message: str,
        help: str = "",
        code: str = "unreadable-text",
        fix: str | None = None,
    ) -> None:
        super().__init__(message)
        self.where, self.message = Span(where.start, where.end), message
        self.help, self.code, self.fix = help, code, fix
        self.clause: Span | None = None
        """The clause at fault, if a frame was being tried on one."""
        self.frames: tuple[object, ...] = ()
        """The frames of its verb, the nearest first."""


class Leftover(Unreadable):
    """Words that parse, and that nothing here gives a meaning to."""

    def __init__(self, where: Located) -> None:
        super().__init__(where, "")
