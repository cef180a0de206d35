"""Ways that English card games say one thing. A set should keep to one of each group."""

from collections.abc import Iterator

# "+" marks where a noun or verb takes its "s", and "#" is any number.
_GROUPS = """
creature+, minion+, monster+, unit+, follower+, troop+
deck+, draw pile+
graveyard+, discard pile+
battlefield, board
health, life, hit points, hp
attack, atk
damage, dmg
# damage, # point+ of damage, # damage point+
# health, # point+ of health, # health point+
# life, # point+ of life, # life point+
# armor, # point+ of armor, # armor point+
victory point+, vp+
friendly, allied
enemy, opposing, hostile
enemies, foes
opponent+, adversary, rival+
opponent's, adversary's, rival's
adjacent, neighboring, neighbouring, adjoining
destroy+, kill+, slay+
restore+, heal+, recover+
deal+, inflict+
give+, grant+
choose+, select+, pick+
summon+, spawn+
exile+, banish
whenever, each time, every time
at the start of, at the beginning of
can't, cannot, can not
or less, or fewer, or lower
or more, or greater, or higher
this turn, until end of turn, until the end of the turn, until the end of this turn
when played, on play, when this enters play, when this is played, when you play this
on death, upon death, when this dies, when killed, when destroyed
"""

Phrase = tuple[str, ...]


def _groups() -> Iterator[tuple[Phrase, ...]]:
    """Singulars and plurals are groups of their own, so that a suggestion agrees with its sentence."""
    for line in _GROUPS.strip().splitlines():
        yield from {
            tuple(tuple(phrase.replace("+", ending).split()) for phrase in line.split(", "))
            for ending in ("", "s")
        }


def _by_first_word() -> dict[str, list[tuple[Phrase, tuple[Phrase, ...]]]]:
    found: dict[str, list[tuple[Phrase, tuple[Phrase, ...]]]] = {}
    for group in sorted(_groups()):
        for phrase in group:
            found.setdefault(phrase[0], []).append((phrase, tuple(p for p in group if p != phrase)))
    return found


SYNONYMS = _by_first_word()
"""By its first word, each phrase with the others of its group."""
