"""A language with keywords of each kind."""

from functools import cache

import yaml

from cardwright.language import Bearer, Language
from cardwright.model.builtin import builtin_definition
from cardwright.model.vocabulary import Keyword

KEYWORDS = """
- {name: Brace N, does: Gain N LIFE.}
- {name: Sunder TARGET, does: Deal damage to TARGET equal to its Attack and draw a card.}
- {name: Mend TARGET for N, does: Heal TARGET for N.}
- {name: Dig, forms: [Dug, Digging], does: Draw a card. Discard a card.}
- {name: Deep Dig N, does: "Do this N times: Dig."}
- {name: Barbs N, has: "When this UNIT takes damage, deal N damage to the enemy LEADER."}
- {name: Spell Power +N, has: Your Spells deal N more damage.}
- {name: "Debt: (N)", has: ["At the end of your turn, take N damage.", This UNIT can't attack.]}
- {name: Farewell, when: this UNIT dies}
- {name: Vigil, when: another ally dies}
- {name: Reel N, when: this UNIT takes N or more damage}
- {name: Flush, if: you have 3 or more cards in your hand}
- {name: Hoard N, if: you have N or more cards in your hand}
"""
_WORDS = {"gow": ("Troop", "Hero", "Life"), "idc": ("minion", "god", "health permanently")}


def definitions(game, text=KEYWORDS):
    for blank, word in zip(("UNIT", "LEADER", "LIFE"), _WORDS[game], strict=True):
        text = text.replace(blank, word)
    entries = yaml.safe_load(text)
    return [
        entry | {"has": [entry["has"]]} if isinstance(entry.get("has"), str) else entry for entry in entries
    ]


@cache
def language(game, text=KEYWORDS):
    keywords = tuple(map(Keyword.model_validate, definitions(game, text)))
    return Language(game, builtin_definition(game).vocabulary.model_copy(update={"keywords": keywords}))


def bearer(game, kind=""):
    return Bearer(kind or {"gow": "troop", "idc": "combatant"}[game])
