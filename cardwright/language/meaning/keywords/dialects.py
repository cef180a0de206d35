"""A game's dialect, with a frame for each way to use each of a project's keywords."""

from collections.abc import Collection
from dataclasses import replace

from cardwright.language.meaning.conditions.history import looking_back
from cardwright.language.meaning.dialect import Dialect
from cardwright.language.meaning.frames import Frames
from cardwright.language.meaning.keywords import bestowing, labels, performing
from cardwright.model.vocabulary import Keyword


def with_keywords(dialect: Dialect, keywords: Collection[Keyword]) -> Dialect:
    orders = [frame for keyword in keywords if keyword.does for frame in performing.orders(keyword)]
    deeds = [frame for keyword in keywords if keyword.does for frame in performing.events(keyword)]
    gains = [bestowing.events(keyword) for keyword in keywords if keyword.has][:1]
    conditions = [frame for keyword in keywords if keyword.if_ for frame in labels.conditions(keyword)]
    conditions += [looking_back(deeds, deeds[0].example)] if deeds else []
    return replace(
        dialect,
        orders=Frames(dialect.orders.what, (*orders, *dialect.orders)),
        events=Frames(dialect.events.what, (*deeds, *gains, *dialect.events)),
        conditions=Frames(dialect.conditions.what, (*conditions, *dialect.conditions)),
    )
