"""Picks one meaning for each item, from the words around it: "Burn" is a verb when a target follows."""

from cardwright.language.lexing.draft import Word
from cardwright.language.lexing.scanner import Item

NOUNS = frozenset({"noun", "tag", "stat", "status", "counter", "keyword", "name", "pair", "statement"})
DESCRIPTIONS = frozenset(
    {"adjective", "afflicted", "color", "rarity", "kingdom", "material", "participle", "number", "label"}
)
NOMINAL = NOUNS | DESCRIPTIONS
_OPENS_PHRASE = NOMINAL | {"det", "pronoun", "predet"}
_OPENS_CLAUSE = frozenset({"", "stop", "colon", "bullet", "bracket", "conj", "sub"})
_ENDS_PHRASE = NOUNS | {"pronoun", "post", "material", "rarity", "label"}
_NOT_AN_OBJECT = frozenset({"damage", "spell", "turn", "round", "status", "effect", "storm"})
_PLAIN_ORDER = (
    *("noun", "stat", "status", "tag", "counter", "keyword", "material", "color", "rarity", "kingdom"),
    *(
        "afflicted",
        "adjective",
        "det",
        "pronoun",
        "predet",
        "sub",
        "prep",
        "link",
        "post",
        "adverb",
        "conj",
        "aux",
    ),
)
_TAKES_BASE_VERB = ("self", "you", "them")
_NOTHING = Item({}, 0, 0)
_START = Word("", "")


class _Chooser:
    def __init__(self, items: list[Item]) -> None:
        self.items = items
        self.words: list[Word] = []
        self.has_verb = False
        """Whether the run of words since the last conjunction or mark has its verb."""

    def run(self) -> list[Word]:
        for at, item in enumerate(self.items):
            word = self._choose(at, item)
            if word.cls in _OPENS_CLAUSE and word.value not in ("(", ")"):
                self.has_verb = False
            elif word.cls == "verb":
                self.has_verb = True
            self.words.append(word)
        return self.words

    def _item(self, at: int) -> Item:
        return self.items[at] if at < len(self.items) else _NOTHING

    def _before(self, distance: int = 1) -> Word:
        return self.words[-distance] if len(self.words) >= distance else _START

    def _is(self, at: int, cls: str, *values: str) -> bool:
        sense = self._item(at).senses.get(cls)
        return sense is not None and (not values or sense.value in values)

    def _nominal(self, at: int) -> bool:
        senses = self._item(at).senses
        is_participle = "verb" in senses and senses["verb"].form == "past" and self._nominal(at + 1)
        return is_participle or not NOMINAL.isdisjoint(senses)

    def _opens_phrase(self, at: int) -> bool:
        return not _OPENS_PHRASE.isdisjoint(self._item(at).senses) or self._nominal(at)

    def _only_verb(self, at: int) -> bool:
        senses = self._item(at).senses
        return "aux" in senses or (len(senses) == 1 and "verb" in senses and senses["verb"].form != "past")

    def _is_time(self, at: int) -> bool:
        return (
            self._is(at + 1, "noun", "turn", "round")
            and self._item(at).senses.keys() & {"det", "adjective"} != set()
        )

    def _object_follows(self, at: int) -> bool:
        """Whether a target comes next, or after more verbs: "Poison and Burn them"."""
        at += 1
        while self._is(at, "conj", "and", ",", "or"):
            at += 2 if self._is(at + 1, "conj", "and", "or") else 1
            if not self._is(at, "verb") or (self._only_verb(at) and self.has_verb):
                return False
            at += 1
        senses = self._item(at).senses
        if senses.keys() & {"stat", "status"} or self._is_time(at):
            return False
        return self._opens_phrase(at) and not self._is(at, "noun", *_NOT_AN_OBJECT - {"storm"})

    def _choose(self, at: int, item: Item) -> Word:
        senses = item.senses
        if item.word:
            if "noun" in senses and self._one_is_noun(at):
                return Word("noun", "one", item.start, item.end)
            return item.word
        if self._is(at, "aux", "do") and (
            self._is(at + 1, "number") or self._is(at + 1, "det", "a", "no") or self._is(at + 1, "predet")
        ):
            return Word("verb", "deal", item.start, item.end, "s" if item.end - item.start > 2 else "")
        if self._is(at, "post", "would be dealt"):
            return Word("done", "deal", item.start, item.end, "past")
        if self._is(at, "aux", "do"):
            return item.as_word("aux")
        if self._is(at, "noun", "target") and self._before().means("aux", "can"):
            return Word("verb", "reach", item.start, item.end)
        if self._is(at, "noun", "target") and self._aims(at):
            return Word("verb", "target", item.start, item.end, "s" if senses["noun"].form else "")
        if "verb" in senses and (word := self._verb(at, item)):
            return word
        if len(senses) == 1:
            return item.as_word(next(iter(senses)))
        return item.as_word(self._other_class(at, item))

    def _aims(self, at: int) -> bool:
        """Whether "target" is the verb of "a Spell targets an ally" or "Spells can't target it"."""
        before = self._before()
        is_deed = before.means("noun", "spell", "skill", "trait", "visitation")
        return (is_deed or before.means("aux", "can't")) and self._opens_phrase(at + 1)

    def _one_is_noun(self, at: int) -> bool:
        before = self._before()
        described = before.cls in ("det", "adjective", "afflicted", "color") or before.means(
            "prep", "for each"
        )
        return (
            described
            and not before.means("det", "a")
            and not self._nominal(at + 1)
            and not self._is(at + 1, "link", "of")
        )

    def _verb(self, at: int, item: Item) -> Word | None:
        word, before = item.as_word("verb"), self._before()
        alone = len(item.senses) == 1
        if before.cls == "aux" or (before.cls == "adverb" and self._before(2).cls == "aux"):
            is_copula = before.value == "not" and not self._before(2).means("aux")
            if not is_copula and (word.form != "ing" or alone):
                return self._auxiliary(at, word)
        if word.value in ("be", "have") and (alone or before.cls != "det"):
            return self._auxiliary(at, word)
        if word.form == "past":
            return self._past(at, item, word)
        if word.form == "ing":
            return word if alone or (before.cls == "sub" and not self._nominal(at + 1)) else None
        if (
            word.value in ("cast", "hit")
            and before.means("noun", "spell")
            and word.value == "cast"
            or word.value in ("cast", "damage")
            and alone
            and before.cls in _ENDS_PHRASE
            and self._is(at + 1, "prep", "by")
        ):
            word.cls = "done"
            return word
        if word.value == "get" and self._participle_follows(at):
            word.cls, word.value = "aux", "be"
            return word
        return word if alone or self._verb_fits(at, item, word) else None

    def _participle_follows(self, at: int) -> bool:
        at += 1
        while self._is(at, "aux", "not") or self._is(
            at, "adverb", "also", "already", "only", "fully", "now", "immediately"
        ):
            at += 1
        if self._is(at, "verb", "cast", "damage", "put", "set") and "noun" not in self._item(at).senses:
            return True
        sense = self._item(at).senses.get("verb")
        return (
            sense is not None
            and sense.form == "past"
            and not (self._is(at + 1, "noun", "gem", "minion", "troop"))
        )

    def _auxiliary(self, at: int, word: Word) -> Word:
        """ "be" and "have" are auxiliaries before a participle."""
        if word.value in ("be", "have") and self._participle_follows(at):
            word.cls = "aux"
        return word

    def _past(self, at: int, item: Item, word: Word) -> Word | None:
        before = self._before()
        if before.cls in _ENDS_PHRASE and before.cls != "rarity":
            if "post" in item.senses or "link" in item.senses:
                return None
            if self.has_verb or self._verb_ahead(at + 1) or self._run_opener().cls not in ("sub", "conj"):
                is_attribute = (
                    before.cls == "noun" and before.value in ("enemy", "ally", "target") and not before.plural
                )
                word.cls = "participle" if is_attribute and self._is(at + 1, "noun") else "done"
            return word
        if "adjective" in item.senses or "adverb" in item.senses:
            return None
        attributive = self._nominal(at + 1) and not self._is(at + 1, "number")
        if attributive or before.cls not in ("sub", "conj"):
            word.cls = "participle"
        return word

    def _run_opener(self) -> Word:
        return next((word for word in reversed(self.words) if word.cls in _OPENS_CLAUSE), _START)

    def _verb_ahead(self, at: int) -> bool:
        while at < len(self.items) and _OPENS_CLAUSE.isdisjoint(self.items[at].senses):
            if self._only_verb(at):
                return True
            at += 1
        return False

    def _verb_fits(self, at: int, item: Item, word: Word) -> bool:
        """Whether a word that could also be a noun or an adjective is a verb here."""
        before = self._before()
        if before.means("pronoun", "that") and self._before(2).cls in _ENDS_PHRASE:
            return True
        if before.means("pronoun", "you") and self._only_verb(at + 1) and self._contact_start() is not None:
            return True
        if word.value in ("buff", "debuff", "counter"):
            opens = before.cls in _OPENS_CLAUSE or before.cls == "adverb" or before.means("prep", "to")
            return (
                opens
                and not word.form
                and self._opens_phrase(at + 1)
                and not self._is(at + 1, "noun", "spell")
            )
        if "predet" in item.senses:
            opens = before.cls in _OPENS_CLAUSE or before.cls == "adverb"
            return opens and not self._is(at + 1, "noun", "damage") and not self._is(at + 1, "number")
        if "adjective" in item.senses and before.means("conj", "or") and self._before(2).cls == "stat":
            # "5 health or lower".
            return self._opens_phrase(at + 1)
        if before.cls == "conj" and self._before(2).cls == "verb":
            return True
        if before.cls == "conj" and word.form == "s" and not self._verb_ahead(at + 1) and before.value != ",":
            return self._before(2).cls != "noun" or self._before(2).value != "spell"
        if (
            before.cls in _OPENS_CLAUSE
            or before.means("prep", "to")
            or (before.cls == "adverb" and not self.has_verb)
        ):
            if word.form == "s":
                return before.cls != "sub" and not self._verb_ahead(at + 1) and self._object_follows(at)
            if word.value == "draw" and self._is(at + 1, "sub", "until"):
                return True
            if word.value == "play" and before.cls in ("", "stop") and self._is(at + 1, "prep", "on"):
                return True
            if word.value == "discard" and self._is(at + 1, "adverb", "after use"):
                return True
            if "noun" in item.senses and word.value == "die":
                return True
            return self._object_follows(at) or (word.value == "attack" and self._is(at + 1, "link", "with"))
        if before.cls in _ENDS_PHRASE and not self._only_verb(at + 1):
            is_caused = (
                any(w.means("verb", "have", "make") and not w.form for w in self.words[-5:])
                and word.form == ""
            )
            if is_caused and word.value != "attack" and not word.value.startswith("status"):
                return self._object_follows(at)
            wants_base = before.plural or (before.cls == "pronoun" and before.value in _TAKES_BASE_VERB)
            if self.has_verb:
                agrees = before.value in _TAKES_BASE_VERB if word.form == "" else not before.plural
                return agrees and self._contact_start() is not None and not self._nominal(at + 1)
            if word.form == "s":
                return not (
                    before.means("noun", "enemy", "ally") and self._before(2).cls in _OPENS_CLAUSE - {"sub"}
                )
            return wants_base or (before.cls == "tag" and not self._is(at + 1, "prep"))
        return False

    def _contact_start(self) -> int | None:
        return contact_start(self.words, len(self.words))

    def _other_class(self, at: int, item: Item) -> str:
        senses, before = item.senses, self._before()
        after_phrase = before.cls in _ENDS_PHRASE or before.cls == "done"
        if self._is(at, "adverb", "back in"):
            return "prep" if self._opens_phrase(at + 1) else "adverb"
        if "det" in senses and "pronoun" in senses:
            following = self._item(at + 1).senses.get("verb")
            finite = following is not None and (
                following.form == "s" or (following.form == "past" and not self._nominal(at + 2))
            )
            is_relative = (
                following is not None and after_phrase and before.plural and not self._is(at + 2, "prep")
            )
            return "det" if self._nominal(at + 1) and not finite and not is_relative else "pronoun"
        if "adjective" in senses and "adverb" in senses and senses["adjective"].value == "only":
            return "adjective" if before.means("det", "the", "your") else "adverb"
        if self._is(at, "det", "any") and "adverb" in senses:
            is_determiner = self._is(
                at + 1, "noun", "deck", "player", "discard", "hand", "god", "hero", "pond"
            )
            return "det" if is_determiner else "adverb"
        if "det" in senses and "adverb" in senses:
            return "det" if self._nominal(at + 1) or self._is(at + 1, "link", "of") else "adverb"
        if "sub" in senses and "prep" in senses:
            return (
                "sub"
                if self._verb_ahead(at + 1) or (before.cls in _OPENS_CLAUSE and senses["sub"].value == "when")
                else "prep"
            )
        if "link" in senses and len(senses) > 1:
            opens = self._item(at + 1).senses.keys() & {
                "det",
                "pronoun",
                "name",
                "label",
            } and not self._is_time(at + 1)
            if opens or not senses.keys() & {"post", "adjective"}:
                return "link"
        if "post" in senses and after_phrase and not ("adjective" in senses and self._nominal(at + 1)):
            return "post"
        if "noun" in senses and "adverb" in senses:
            return (
                "noun" if before.cls == "det" or self._nominal(at + 1) and before.cls != "verb" else "adverb"
            )
        if "prep" in senses and "adjective" in senses:
            return "prep" if self._is(at + 1, "number") else "adjective"
        if "noun" in senses and "adjective" in senses and self._nominal(at + 1):
            return "adjective"
        if "adverb" in senses and "post" in senses:
            return "adverb"
        return next((cls for cls in _PLAIN_ORDER if cls in senses), next(iter(senses)))


def contact_start(words: list[Word], verb_at: int) -> int | None:
    """Where the subject starts in "any Troop your Hero attacks", a relative clause with no "that"."""
    at = verb_at - 1
    if at >= 0 and words[at].cls == "noun":
        at -= 1
        while at >= 0 and words[at].cls in ("participle", "adjective"):
            at -= 1
        if at < 0 or words[at].cls != "det":
            return None
    elif at < 0 or words[at].cls != "pronoun":
        return None
    before = words[at - 1] if at > 0 else _START
    return at if before.cls in ("noun", "tag") or before.means("pronoun", "anything") else None


def choose_senses(items: list[Item]) -> list[Word]:
    return _Chooser(items).run()
