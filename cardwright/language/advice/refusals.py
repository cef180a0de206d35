"""What a designer is told of a fault: where, why, the nearest line that works, and the verb's usage."""

import re
from collections.abc import Iterable
from typing import Literal

from cardwright.effects.abilities import Ability
from cardwright.language.advice import edits, search, spelling, usage
from cardwright.language.advice.wording import POINTERS, Edit, Place, Wording
from cardwright.language.lexing.asides import BRACKETED, ends_in_a_mechanic
from cardwright.language.lexing.tokens import plain
from cardwright.language.lexing.words import Span
from cardwright.language.problems import Leftover, Unreadable
from cardwright.language.reading import TextProblem
from cardwright.language.readings import Ambiguous, Dispute, UnknownWords

MANUAL = "or mark the ability `manual: true` to keep drafting"
_LONGEST_QUOTE = 40
_MOST_READINGS = 3
_MOST_ADVISED = 4


def problems_of(place: Place, text: str, fault: Unreadable) -> tuple[TextProblem, ...]:
    if isinstance(fault, Ambiguous):
        return (disputed(place, text, fault.dispute, "error"),)
    if fault.code == "too-large":
        return (TextProblem(fault.code, fault.message, fault.help, *fault.where),)
    if problem := spelling.missing_colon(place, text):
        return (problem,)
    if problem := _other_reminder(place, text, fault):
        return (problem,)
    line = Wording(place, text)
    if isinstance(fault, UnknownWords):
        return _unknown_words(line, text, fault)
    start, end = fault.where
    mended = text[:start] + (fault.fix or "") + text[end:]
    if fault.fix and place.compiles(mended):
        return (TextProblem(fault.code, fault.message, _write(mended), start, end, fix=fault.fix),)
    message = _left_over(line, fault.where) if isinstance(fault, Leftover) else fault.message
    if not (help := _readings(line, fault)):
        offer = search.nearest(line, fault)
        help = _help(line, fault, offer, _hint(fault, offer))
    return (TextProblem(fault.code, message, help, start, end),)


def _other_reminder(place: Place, text: str, fault: Unreadable) -> TextProblem | None:
    """Of a line that is sound but for a sentence in brackets after a keyword or a status."""
    for found in BRACKETED.finditer(text):
        before, after = text[: found.start()], text[found.end() :]
        is_at_fault = found.start() <= fault.where.start < found.end() and found[0][1].isupper()
        is_aside = is_at_fault and ends_in_a_mechanic(before, place.language.lexicon)
        if is_aside and place.compiles(before + after):
            help = "leave it out, put it in italics, or make it that word's `reminder` under `vocabulary`"
            message = "these brackets hold neither the reminder nor text that can be read"
            return TextProblem("unreadable-text", message, f"{help}; {MANUAL}", *found.span())
    return None


def disputed(place: Place, text: str, dispute: Dispute, severity: Literal["error", "warning"]) -> TextProblem:
    """Each reading is offered in the designer's words if a small change says it, or else in the manual's."""
    fork, line = dispute.fork, Wording(place, text)
    own = _meanings(line, edits.referents(line, Unreadable(fork.where, "could mean", code="unclear-pronoun")))
    first, *others = (
        own.get(effect) or place.language.say(effect, place.bearer, place.names) for effect in dispute.effects
    )
    help = _write(first, *others)
    if severity == "warning":
        help = f'it is read as "{first}": write that, or else {_write(*others).removeprefix("write ")}'
    return TextProblem(fork.code, f"{line.quoted(fork.where)} {fork.question}", help, *fork.where, severity)


def _write(*lines: str) -> str:
    return "write " + " or ".join(f'"{" ".join(line.split())}"' for line in lines)


def _meanings(line: Wording, mends: Iterable[Edit]) -> dict[Ability, str]:
    """What the line means with each edit that makes it plain."""
    place, found = line.place, dict[Ability, str]()
    for text in dict.fromkeys(map(line.edited, mends)):
        if effect := place.language.plain_effect(text, place.bearer, place.names):
            found.setdefault(effect, text)
    return found


def _readings(line: Wording, fault: Unreadable) -> str:
    """Of words that could mean several things, a line for each."""
    mends = list(edits.referents(line, fault))
    if " could " in fault.message and fault.code != "unclear-pronoun":
        mends = list(edits.hinted(line, fault, usage.site_of(line, fault)))
    elif not POINTERS.intersection(token.key for token in line.within(fault.where)[:1]):
        return ""
    wordings = list(_meanings(line, sorted(mends, key=lambda edit: edit.cost)).values())
    return _write(*wordings[:_MOST_READINGS]) if len(wordings) > 1 else ""


def _left_over(line: Wording, where: Span) -> str:
    understood = line.text[line.sentence(where).start : where.start].strip(" ,")
    if not understood:
        return f"{line.quoted(where)} does not fit the rest of this sentence"
    if len(understood) > _LONGEST_QUOTE:
        understood = "\u2026" + understood[-_LONGEST_QUOTE:].partition(" ")[2]
    return f'understood as far as "{understood}", but {line.quoted(where)} does not fit here'


def _offered(offer: search.Offer) -> str:
    if not offer.notes:
        return _write(offer.text)
    notes = re.sub(r'(leaves out "[^"]*" and) leaves out', r"\1", " and ".join(offer.notes))
    return f'the nearest that works is "{offer.text}", which {notes}'


def _help(line: Wording, fault: Unreadable, offer: search.Offer | None, hint: str) -> str:
    parts = [_offered(offer) if offer else "", hint]
    if isinstance(fault, UnknownWords) and "flavor" not in hint:
        # A word that can be declared needs no stand-in.
        parts.reverse()
    site = usage.site_of(line, fault)
    if _needs_usage(line, fault, site, offer):
        parts.append(usage.how_written(line, site, offer is not None))
    if fault.code in ("unreadable-text", "unknown-word"):
        parts.append(MANUAL)
    return "; ".join(filter(None, parts)).removeprefix("or ")


def _needs_usage(line: Wording, fault: Unreadable, site: usage.Site, offer: search.Offer | None) -> bool:
    """With a line on offer, a verb is explained only if it was at fault and the line still has it."""
    if fault.code in ("bad-prefix", "bonus-not-allowed"):
        return False
    if offer is None:
        return True
    if fault.code != "unreadable-text" or fault.help:
        return False
    if any(not note.startswith("adds") for note in offer.notes):
        return True
    verb = site.verb
    if verb is None or not site.frames or verb.key not in offer.text.lower():
        return False
    return bool(fault.frames) or verb.end <= fault.where.start


def _hint(fault: Unreadable, offer: search.Offer | None) -> str:
    """The fault's own help, unless the offer has said it all."""
    quoted = re.findall('"([^"]+)"', fault.help)
    is_said = (
        offer
        and quoted
        and (
            not offer.notes
            or fault.code == "unclear-pronoun"
            or all(w.lower() in offer.text.lower() for w in quoted)
        )
    )
    return "" if is_said else fault.help


def _unknown_words(line: Wording, text: str, fault: UnknownWords) -> tuple[TextProblem, ...]:
    """One problem for each run of unknown words."""
    place = line.place
    spans = spelling.runs(line.text, [Span(word.start, word.end) for word in fault.words])
    mended, problems = spelling.slips(place, text, spans), list[TextProblem]()
    offer = search.nearest(line, fault) if len(mended) < len(spans) else None
    for span in spans:
        written, fix = text[span.start : span.end], None
        code, quoted = "unknown-word", "a quotation mark" if plain(written) == '"' else f'"{written}"'
        what = (
            "is not a name"
            if " " in written
            else "is not a word"
            if written[0].isalnum()
            else "means nothing"
        )
        message = f"{quoted} {what} in {place.language.dialect.notation.title} card text"
        if written.lower() in spelling.known_words(place.language.lexicon):
            # It is known only as a part of some fixed phrase.
            code, message = "unreadable-text", _left_over(line, span)
        if span in mended:
            spellings, is_certain = mended[span]
            fix = spellings[0] if is_certain else None
            help = "did you mean " + " or ".join(f'"{word}"' for word in spellings) + "?"
            if not is_certain and place.compiles(whole := spelling.respelt(text, mended)):
                help += f" Then {_write(whole)}"
        elif len(problems) < _MOST_ADVISED:
            is_reworded = offer and not any(written in note for note in offer.notes)
            hint = "" if is_reworded else spelling.what_it_may_be(line, span)
            help = _help(line, UnknownWords([w for w in fault.words if w.start >= span.start]), offer, hint)
        else:
            help = problems[0].help
        problems.append(TextProblem(code, message, help, *span, fix=fix))
    return tuple(problems)
