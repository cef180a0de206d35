"""What designers commonly call the words of a game that they can adapt."""

from functools import cache
from importlib.resources import files

from pydantic import BaseModel

from cardwright.model.builtin import shipped_yaml
from cardwright.model.spelling import plural, word_key

Table = dict[str, tuple[str, ...]]


class Synonyms(BaseModel):
    """`schema/GAME.synonyms.yaml` says what each holds."""

    types: Table
    stats: Table
    short: Table
    abbreviations: Table
    resources: Table
    pairs: tuple[str, ...]
    tags: tuple[str, ...]
    texts: tuple[str, ...]
    rarities: tuple[str, ...]
    keywords: Table
    terms: Table


@cache
def synonyms_of(engine: str) -> Synonyms:
    return Synonyms.model_validate(shipped_yaml(files("cardwright.schema") / f"{engine}.synonyms.yaml"))


def looked_up(text: str, table: Table) -> tuple[str, str] | None:
    """The key that `text` is or stands under, and its spelling there. It may be a plural."""
    for key, others in table.items():
        for word in (key, *others):
            if word_key(text) in (word_key(word), word_key(plural(word))):
                return key, word
    return None
