"""Tells a conjunction between clauses from one inside a clause."""

from __future__ import annotations

from cardwright.language.lexing.draft import Word
from cardwright.language.lexing.runs import BOUNDARY, ENDS_PHRASE, word_at


class Joins:
    """Tells a conjunction between clauses from one inside a clause."""

    def __init__(self, words: list[Word]) -> None:
        self.words = words
        self.out: list[Word] = []
        self.clause: list[Word] = []

    def run(self) -> list[Word]:
        for at, word in enumerate(self.words):
            last = word_at(self.out, len(self.out) - 1)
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
        verb_at = at + 2 if word_at(self.words, at + 1).type == "ADVERB" else at + 1
        return self.words[at].means("prep", "to") and word_at(self.words, verb_at).type == "VERB"

    def _has_verb(self) -> bool:
        return any(word.type in ("VERB", "AUX") for word in self.clause)

    def _comma_is_missing(self, word: Word, last: Word) -> bool:
        """ "When this Troop dies draw a card"."""
        opens = last.type != "AUX" and word.form == "" and word.type == "VERB"
        return opens and self._has_verb() and self.clause[0].type == "SUB"

    def _run_after(self, at: int) -> tuple[list[Word], int]:
        end = at + 1
        while word_at(self.words, end).type not in BOUNDARY:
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
        is_fronted = is_fronted or (
            not self._has_verb() and self.clause[-1].means("noun", "turn", "round", "heads", "tails")
        )
        if any(w.type in ("VERB", "AUX") for w in run):
            is_statement = any(
                w.cls in ("pair", "keyword") or w.value == "immune to" or w.form == "+" for w in self.clause
            )
            complete = self._has_verb() or is_statement or (is_fronted and has_comma)
            return "JOIN" if complete or run[0].type in ("VERB", "AUX") else "CONJ"
        if run[0].type in ("PREP", "ADVERB", "LINK", "POSTWORD", "LPAR"):
            if (
                run[0].value in ("immune to", "nothing happens")
                or word.value != ","
                or run[0].value in ("doubled", "tripled", "halved")
            ):
                return "JOIN"
            # In "When it dies, for each Elf, …" the phrase opens what follows.
            opens_next = opener.type == "SUB" and self._has_verb() and word_at(self.words, end).value == ","
            return "JOIN" if opens_next or run[0].value == "otherwise" else "COMMA"
        if is_fronted and word.value == "," and self._main_clause_follows(run, end):
            return "JOIN"
        return "JOIN" if self._repeats_verb(run, word, end) else "CONJ"

    def _main_clause_follows(self, run: list[Word], end: int) -> bool:
        if run[0].cls in ("pair", "keyword") or run[0].form in ("+", "-"):
            return True
        while word_at(self.words, end).type == "CONJ" and "," not in (
            self.words[end].value,
            self.words[end].form,
        ):
            run, end = self._run_after(end)
            if any(word.type in ("VERB", "AUX") for word in run):
                return run[0].type not in ("VERB", "AUX")
        return False

    def _repeats_verb(self, run: list[Word], conj: Word, end: int) -> bool:
        """ "Deal 3 damage to an enemy and 1 to its Hero" is two clauses with one verb."""
        if run[0].means("pronoun", "the rest") and len(run) > 1 and self._has_verb():
            return True
        prepositions = {word.value for word in self.clause if word.type == "PREP"}
        if any(word.type == "PREP" and word.value in prepositions for word in run):
            return True
        if (
            run[0].cls == "predet"
            and word_at(self.words, end).value == "if"
            and run[-1].value in ("damage", "2", "3")
        ):
            return True
        if run[0].cls in ("number", "pair") and self._has_verb():
            if run[-1].means("adjective", "more", "extra") and self._has_verb():
                return True
            follows_recipient = "to" in prepositions and (run[0].type == "BARE" or run[0].form == "+")
            return (
                follows_recipient
                or (conj.value == "or" and word_at(self.words, end).value == "if")
                or (conj.value == "," and run[0].form == "+" and "for each" in [w.value for w in run])
            )
        pairs = zip(run, run[1:], strict=False)
        is_complete = any(word.cls in ("number", "pair", "status", "keyword") for word in self.clause)
        return is_complete and any(
            a.type in ENDS_PHRASE and b.cls in ("number", "pair", "status") for a, b in pairs
        )
