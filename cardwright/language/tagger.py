"""Gives each word its terminal, looking a little way ahead so that the grammar can stay LALR(1)."""

from cardwright.language.senses import DESCRIPTIONS, NOMINAL, NOUNS, contact_start
from cardwright.language.syntax import Word

_TERMINALS = {
    "verb": "VERB",
    "aux": "AUX",
    "sub": "SUB",
    "adverb": "ADVERB",
    "prep": "PREP",
    "link": "LINK",
    "post": "POSTWORD",
    "done": "POSTWORD",
    "relative": "LINK",
    "predet": "PREDET",
    "det": "DET",
    "pronoun": "PRONOUN",
    "possessive": "POSSESSIVE",
    "stop": "STOP",
    "colon": "JOIN",
    "bullet": "JOIN",
    "conj": "CONJ",
}
_BRACKETS = {"(": "LPAR", ")": "RPAR", "[": "LBRACKET", "]": "RBRACKET"}
_ENDS_PHRASE = ("NOUN", "BARE", "PRONOUN", "POSTWORD", "CONTACT_VERB")
_BOUNDARY = ("CONJ", "JOIN", "STOP", "SUB", "LBRACKET", "RBRACKET", "")
_FIGHTERS = frozenset(
    {"ally", "enemy", "unit", "troop", "hero", "minion", "god", "badass", "rogue", "combatant", "wild card"}
    | {"attacker", "blocker", "defender", "target", "card", "one"}
)
_OWNED = _FIGHTERS | {
    "weapon",
    "magic item",
    "column",
    "row",
    "front",
    "back",
    "spell",
    "trait",
    "skill",
    "team",
}
_OWNED |= {"hand", "deck", "gem deck", "pond", "discard", "gem", "visitation", "turn", "ability", "effect"}
_COUNTING = ("for each", "equal to", "boosted by", "plus")
_END = Word("", "")


def _get(words: list[Word], at: int) -> Word:
    return words[at] if 0 <= at < len(words) else _END


def _merged(first: Word, last: Word, cls: str, value: str) -> Word:
    return Word(cls, value, first.start, last.end, first.form, first.number, first.high)


def _merge_fixed(words: list[Word]) -> list[Word]:
    """Join the runs that act as one word: ", and then", "2 of", "that died this turn"."""
    out: list[Word] = []
    for at, word in enumerate(words):
        last = _get(out, len(out) - 1)
        if word.cls == "conj" and last.cls in ("conj", "stop", "") and word.value != ",":
            if last.cls == "conj":
                out[-1] = Word(
                    "conj", word.value, word.start, word.end, "," if "," in (last.value, last.form) else ""
                )
            elif last.value == ";" or word.value == "or":
                out[-1:] = [Word("conj", word.value, word.start, word.end, ";")]
            elif not out or word.value not in ("then", "and", "but"):
                out.append(word)
        elif word.means("conj", ",") and (last.means("conj", "then") or (last.cls == "stop" and out)):
            pass
        elif word.cls == "colon" and last.means("adverb", "either"):
            out[-1].end = word.end
        elif word.cls == "bullet" and last.cls in ("stop", "colon", "conj"):
            out[-1] = word
        elif word.means("link", "of") and (
            last.cls == "number" or last.means("det", "all", "each", "any", "both", "another")
        ):
            out[-1] = _merged(last, word, "predet", last.value or "some")
        elif word.means("link", "of") and last.means("pronoun", "that much"):
            out[-1].end = word.end
        elif word.cls == "det" and last.means("det", "all", "both"):
            out[-1:] = [_merged(last, last, "predet", last.value), word]
        elif word.cls in ("verb", "done") and last.value == "that" and _is_relative(out, word):
            out[-1] = Word("relative", word.value, last.start, word.end, word.form)
        elif _ends_this_turn(out, word):
            out[-2].end, out[-2].number = word.end, 1
            out.pop()
        elif (
            word.means("unknown")
            and word.value.lower() == "way"
            and last.value == "this"
            and _get(out, len(out) - 2).cls == "done"
        ):
            out[-2].end = word.end
            out.pop()
        elif last.means("pronoun", "that much") and word.cls in NOMINAL and word.cls != "number":
            last.cls = "det"
            out.append(word)
        elif last.means("link", "that is") and (word.cls == "link" or word.means("post", "in play")):
            word.start = last.start
            out[-1] = word
        elif word.means("post", "both sides", "including self") and last.means("conj", ","):
            out[-1] = word
        elif word.cls == "material" and last.means("conj", "but") and not last.form:
            last.cls, last.value = "prep", "except"
            out.append(word)
        elif (
            word.means("number")
            and word.form == "up to"
            and last.means("conj", ",")
            and _get(words, at + 1).cls in ("", "stop")
        ):
            out[-1], word.form = Word("prep", "max", word.start, word.start), ""
            out.append(word)
        elif number := _bounded_number(out, word, _get(words, at + 1)):
            number.form = ">=" if word.value == "more" else "<="
            out.pop()
            out[-1].end = word.end
        elif last.cls == "possessive" and word.cls in ("stop", "conj", "sub", "prep", "adverb"):
            # "Swap its Life with that Troop's" leaves the noun out.
            out += [Word("noun", "same", last.start, last.end), word]
        elif word.cls == "colon" and _get(words, at + 1).cls == "bullet":
            pass
        else:
            out.append(word)
    return out


def _bounded_number(out: list[Word], word: Word, following: Word) -> Word | None:
    """The number in "3 Attack or less"."""
    number, noun, conj = (_get(out, len(out) - back) for back in (3, 2, 1))
    fits = (
        word.means("adjective", "more", "less")
        and conj.means("conj", "or")
        and noun.cls in (*NOUNS, "material")
    )
    return (
        number
        if fits and number.cls == "number" and not number.form and following.cls not in NOMINAL
        else None
    )


def _is_relative(out: list[Word], verb: Word) -> bool:
    noun = _get(out, len(out) - 2)
    return noun.cls in ("noun", "tag", "post") or noun.means("pronoun", "anything")


def _ends_this_turn(out: list[Word], word: Word) -> bool:
    """ "this turn" after "that died" belongs to it; the merged word's `number` records it."""
    verb = _get(out, len(out) - 2)
    is_past = (
        verb.cls in ("relative", "done")
        and (verb.form == "past" or verb.value == "cast")
        and verb.value != "deal"
    )
    return is_past and word.means("noun", "turn") and out[-1].means("det", "this")


def _modifies(word: Word, noun: Word, before: Word) -> bool:
    """Whether a noun describes a later one: "enemy Troop", "Poison damage"."""
    if word.plural and word.cls != "tag":
        return False
    if noun.means("noun", "damage"):
        return word.cls in ("status", "stat") or word.value in (
            "spell",
            "trait",
            "skill",
            "skull gem",
            "weapon",
            "combat",
        )
    if noun.means("noun", "storm"):
        return word.value in ("skull gem", "troop", "weapon")
    if noun.means("noun", "card") and word.cls == "noun":
        return word.value in _OWNED or word.value in ("skull gem", "top", "bottom")
    if word.means("noun", "enemy", "ally"):
        is_deed = noun.means("stat", "attack") and noun.plural
        return (
            noun.cls in ("tag", "name", "rarity")
            or noun.value in _OWNED
            or is_deed
            or (noun.cls == "counter" and before.value == "all")
        )
    if word.cls == "tag" or word.means("noun", "front", "back", "target"):
        return not word.plural and (
            noun.cls == "tag" or (noun.cls == "noun" and noun.value in _FIGHTERS | {"weapon", "magic item"})
        )
    if word.means("noun", "top", "bottom"):
        return noun.means("noun", "card", "gem")
    return word.cls == "status" and noun.means("noun", "status", "effect")


def _next_noun(words: list[Word], at: int, after_top: bool) -> Word:
    while (word := _get(words, at)).cls in DESCRIPTIONS or word.type == "MOD_CONJ":
        if word.cls in ("number", "label") and not after_top:
            return _END
        at += 1
    return word if word.cls in NOUNS else _get(words, at - 1) if _get(words, at - 1).cls == "rarity" else _END


def _joins_modifiers(words: list[Word], at: int) -> bool:
    """Whether a conjunction stands between two descriptions of one thing: "Red or Blue Gems"."""
    left, right, conj = _get(words, at - 1), _get(words, at + 1), words[at]
    if conj.value not in (",", "and", "or") or right.type not in ("MODIFIER", "NOUN", "BARE", "NUMBER"):
        return False
    end = at + 1
    while _get(words, end + 1).type == "MOD_CONJ":
        end += 2
    if conj.value == "," and end == at + 1:
        return False
    is_attributive = words[end].type == "MODIFIER"
    if left.cls == right.cls == "number":
        return words[end].type == "BARE" and conj.value != "and"
    if left.cls == "material" and right.means("adjective", "non"):
        return True
    if left.cls in DESCRIPTIONS - {"number", "label"} and not left.plural:
        return (
            right.cls in DESCRIPTIONS - {"number", "label"}
            and (left.cls != "material" or right.cls == "material")
            or (is_attributive and right.cls != "number" and left.cls != "material")
        )
    if left.plural or right.cls == "number":
        return False
    if is_attributive and _next_noun(words, end + 1, False).means("noun", "damage"):
        return _modifies(left, Word("noun", "damage"), _END)
    if is_attributive and left.cls == right.cls:
        return left.cls in ("tag", "status") or _next_noun(words, end + 1, False).means("noun", "storm")
    after_link = (
        _get(words, at - 2).cls == "link"
        or _get(words, at - 2).cls == "conj"
        and _get(words, at - 4).cls == "link"
    )
    return left.cls == right.cls == "status" and after_link and conj.value != "and"


def _tag_phrases(words: list[Word]) -> None:
    """Right to left, so that each word knows whether its phrase goes on."""
    for at in range(len(words) - 1, -1, -1):
        word, following = words[at], _get(words, at + 1)
        goes_on = following.type in ("NOUN", "BARE", "MODIFIER", "NUMBER", "MOD_CONJ")
        if word.cls in NOUNS:
            noun = _next_noun(words, at + 1, word.value in ("top", "bottom")) if goes_on else _END
            is_modifier = following.type == "MOD_CONJ" or (
                noun is not _END and _modifies(word, noun, _get(words, at - 1))
            )
            word.type = "MODIFIER" if is_modifier else "NOUN"
        elif word.cls in DESCRIPTIONS:
            starts_anew = (
                following.cls in ("number", "pair", "label") and word.cls != "adjective" or word.plural
            )
            if (word.cls == "label" and following.cls in ("status", "keyword")) or following.means(
                "adjective", "next"
            ):
                starts_anew = True
            if word.means("adjective", "next") or not starts_anew:
                word.type = ("NUMBER" if word.cls == "number" else "MODIFIER") if goes_on else "BARE"
            else:
                word.type = "BARE"
        elif word.cls == "conj" and _joins_modifiers(words, at):
            word.type = "MOD_CONJ"
        elif word.cls == "det" and not goes_on and following.type != "DET":
            word.type = "BARE"
        elif word.cls == "predet" and not goes_on and following.type not in ("DET", "PRONOUN", "PREDET"):
            word.type = "BARE"
        else:
            word.type = (
                _BRACKETS[word.value] if word.cls == "bracket" else _TERMINALS.get(word.cls, "UNKNOWN")
            )


def _tag_links(words: list[Word]) -> list[Word]:
    """Tell the prepositions that belong to a noun from those that belong to the verb."""
    out: list[Word] = []
    counting = False
    for at, word in enumerate(words):
        last, following = _get(out, len(out) - 1), _get(words, at + 1)
        after_phrase = last.type in _ENDS_PHRASE
        if word.cls == "relative" and (word.number or following.type not in ("DET", "PRONOUN", "NOUN")):
            word.type = "POSTWORD"
        elif word.type == "LINK" and not after_phrase:
            word.type = "PREP"
        elif word.type == "POSTWORD" and not after_phrase:
            word.type = "ADVERB"
        elif after_phrase and word.type == "PREP" and _belongs_to_noun(word, following, last, counting):
            word.cls, word.type = "link", "LINK"
        elif word.type == "AUX" and word.value == "not" and last.type == "VERB":
            word.type = "ADVERB"
        elif word.type == "ADVERB" and last.type == "AUX" and following.type in ("AUX", "VERB"):
            word.type = "AUX"
        elif word.type == "VERB" and word.value in _CONTACT_VERBS and word.form != "ing":
            _mark_contact(out, word, words[at + 1 :])
        if word.type in ("PREP", "VERB", "STOP"):
            counting = word.value in _COUNTING
        out.append(word)
    return out


_CONTACT_VERBS = (
    "attack",
    "damage",
    "deal",
    "take",
    "destroy",
    "block",
    "cast",
    "start",
    "play",
    "summon",
    "spend",
    "recycle",
    "discard",
)


def _belongs_to_noun(word: Word, following: Word, noun: Word, counting: bool) -> bool:
    if word.value == "from":
        return following.cls == "kingdom"
    if (
        word.value == "except"
        and noun.cls in ("noun", "tag")
        and noun.value != "weapon"
        and following.cls != "material"
    ):
        word.value = "other than"
        return True
    if word.value == "at":
        return following.means("adjective", "full") and noun.cls in ("noun", "tag")
    return word.value == "on" and counting and noun.value in ("status", "gem", "effect", "magic item", "buff")


def _mark_contact(out: list[Word], verb: Word, rest: list[Word]) -> None:
    start = contact_start(out, len(out))
    if start is None:
        return
    run_start = next((at for at in range(start - 1, -1, -1) if out[at].type in _BOUNDARY), -1)
    run_rest = next((rest[:at] for at, word in enumerate(rest) if word.type in _BOUNDARY), rest)
    has_other_verb = any(word.type in ("VERB", "AUX") for word in (*out[run_start + 1 :], *run_rest))
    takes_object = bool(run_rest) and run_rest[0].type in ("NUMBER", "NOUN", "MODIFIER")
    if has_other_verb and not takes_object:
        out.insert(start, Word("contact", "", out[start].start, out[start].start, type="CONTACT", used=True))
        verb.cls, verb.type = "contact", "CONTACT_VERB"


class _Joins:
    """Tells a conjunction between clauses from one inside a clause."""

    def __init__(self, words: list[Word]) -> None:
        self.words = words
        self.out: list[Word] = []
        self.clause: list[Word] = []

    def run(self) -> list[Word]:
        for at, word in enumerate(self.words):
            last = _get(self.out, len(self.out) - 1)
            if word.type == "CONJ":
                word.type = self._conjunction(at)
            elif self._opens_purpose(at):
                word.type = "JOIN"
            elif word.type in ("VERB", "AUX") and self._comma_is_missing(word, last):
                self.out.append(Word("conj", ",", word.start, word.start, type="JOIN"))
                self.clause = []
            elif word.type == "LBRACKET" and last.type not in ("JOIN", "STOP", "LBRACKET", ""):
                self.out.append(Word("conj", ",", word.start, word.start, type="JOIN"))
            if word.type in ("JOIN", "STOP", "SUB", "LBRACKET"):
                self.clause = []
            if word.type not in ("JOIN", "STOP", "LBRACKET"):
                self.clause.append(word)
            self.out.append(word)
        return self.out

    def _opens_purpose(self, at: int) -> bool:
        """ "Spend 2 Gold to draw a card"."""
        verb_at = at + 2 if _get(self.words, at + 1).type == "ADVERB" else at + 1
        return self.words[at].means("prep", "to") and _get(self.words, verb_at).type == "VERB"

    def _has_verb(self) -> bool:
        return any(word.type in ("VERB", "AUX") for word in self.clause)

    def _comma_is_missing(self, word: Word, last: Word) -> bool:
        """ "When this Troop dies draw a card"."""
        opens = last.type != "AUX" and word.form == "" and word.type == "VERB"
        return opens and self._has_verb() and self.clause[0].type == "SUB"

    def _run_after(self, at: int) -> tuple[list[Word], int]:
        end = at + 1
        while _get(self.words, end).type not in _BOUNDARY:
            if self._opens_purpose(end):
                break
            end += 1
        return self.words[at + 1 : end], end

    def _conjunction(self, at: int) -> str:
        word = self.words[at]
        run, end = self._run_after(at)
        if not run or not self.clause or word.value in ("then", "but") or word.form == ";":
            return "JOIN"
        opener = self.clause[0]
        has_comma = "," in (word.value, word.form)
        is_fronted = opener.type in ("SUB", "PREP", "ADVERB") and opener.value != "immune to"
        is_fronted = is_fronted or (not self._has_verb() and self.clause[-1].means("noun", "turn", "round"))
        if any(w.type in ("VERB", "AUX") for w in run):
            is_statement = any(
                w.cls in ("pair", "keyword") or w.value == "immune to" or w.form == "+" for w in self.clause
            )
            complete = self._has_verb() or is_statement or (is_fronted and has_comma)
            return "JOIN" if complete or run[0].type in ("VERB", "AUX") else "CONJ"
        if run[0].type in ("PREP", "ADVERB", "LINK", "POSTWORD", "LPAR"):
            if (
                run[0].value == "immune to"
                or word.value != ","
                or _get(self.words, end).type == "SUB"
                and run[0].value in ("doubled", "tripled", "halved")
            ):
                return "JOIN"
            return "JOIN" if run[0].value == "otherwise" else "COMMA"
        if is_fronted and word.value == "," and self._main_clause_follows(run, end):
            return "JOIN"
        return "JOIN" if self._repeats_verb(run, word, end) else "CONJ"

    def _main_clause_follows(self, run: list[Word], end: int) -> bool:
        if run[0].cls in ("pair", "keyword") or run[0].form in ("+", "-"):
            return True
        while _get(self.words, end).type == "CONJ" and "," not in (
            self.words[end].value,
            self.words[end].form,
        ):
            run, end = self._run_after(end)
            if any(word.type in ("VERB", "AUX") for word in run):
                return run[0].type not in ("VERB", "AUX")
        return False

    def _repeats_verb(self, run: list[Word], conj: Word, end: int) -> bool:
        """ "Deal 3 damage to an enemy and 1 to its Hero" is two clauses with one verb."""
        prepositions = {word.value for word in self.clause if word.type == "PREP"}
        if any(word.type == "PREP" and word.value in prepositions for word in run):
            return True
        if (
            run[0].cls == "predet"
            and _get(self.words, end).value == "if"
            and run[-1].value in ("damage", "2", "3")
        ):
            return True
        if run[0].cls in ("number", "pair") and self._has_verb():
            follows_recipient = "to" in prepositions and (run[0].type == "BARE" or run[0].form == "+")
            return (
                follows_recipient
                or (conj.value == "or" and _get(self.words, end).value == "if")
                or (conj.value == "," and run[0].form == "+" and "for each" in [w.value for w in run])
            )
        pairs = zip(run, run[1:], strict=False)
        return self._has_verb() and any(
            a.type in _ENDS_PHRASE and b.cls in ("number", "pair", "status") for a, b in pairs
        )


def _lower_causative(words: list[Word]) -> list[Word]:
    """ "You may have this Troop take …" is "this Troop may take …"; "make it attack" is "it must attack"."""
    for at, word in enumerate(words):
        if not (word.type == "VERB" and word.value in ("have", "make") and not word.form):
            continue
        end = next(
            (i for i in range(at + 1, len(words)) if words[i].type in (*_BOUNDARY, "VERB", "AUX", "PREP")), at
        )
        verb_at = end + 1 if words[end].means("prep", "to") else end
        verb = _get(words, verb_at)
        if verb.type != "VERB" and _get(words, end - 1).means("stat", "attack") and word.value == "make":
            end = verb_at = end - 1
            verb = words[end] = Word("verb", "attack", words[end].start, words[end].end, type="VERB")
        start = (
            at - 2
            if _get(words, at - 2).means("pronoun", "you") and _get(words, at - 1).means("aux", "may")
            else at
        )
        if verb.type != "VERB" or verb.form or end == at + 1 or _get(words, start - 1).type not in _BOUNDARY:
            continue
        modal = "may" if start < at else "must" if verb.value in ("attack", "block") else "will"
        auxiliary = Word("aux", modal, words[start].start, word.end, type="AUX")
        return _lower_causative([*words[:start], *words[at + 1 : end], auxiliary, *words[verb_at:]])
    return words


def tag(words: list[Word]) -> list[Word]:
    words = _merge_fixed(words)
    _tag_phrases(words)
    tagged = _Joins(_tag_links(_lower_causative(words))).run()
    for at, word in enumerate(tagged):
        # After a comma, "with 1 Life" can only belong to the verb.
        if _get(tagged, at - 1).type == "COMMA" and word.type in ("LINK", "POSTWORD"):
            word.type = "PREP" if word.type == "LINK" else "ADVERB"
    return tagged
