"""Each option of a choice of modes by itself, for a player to pick from."""

from cardwright.effects.steps import Step, modes_in
from cardwright.language.saying.abilities import Wording
from cardwright.language.saying.steps import body


def options_of(said: Wording) -> tuple[tuple[str, ...], ...]:
    """The voice has said the whole line, and so knows what each variable holds."""

    def words(option: tuple[Step, ...]) -> str:
        text = body(said.voice, option)
        return text[1:-1].removesuffix(".") if text.startswith("[") and text.endswith("]") else text

    return tuple(tuple(map(words, step.options)) for step in modes_in(said.effect))
