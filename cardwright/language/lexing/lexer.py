"""Turns text into words, each with one meaning and its terminal. No pass changes what it is given."""

from cardwright.language.lexing.causatives import lower_causatives
from cardwright.language.lexing.chunking import tag_phrases
from cardwright.language.lexing.conjunctions import tag_conjunctions
from cardwright.language.lexing.embedding import embed
from cardwright.language.lexing.everyday import plainly
from cardwright.language.lexing.first_doers import as_triggers
from cardwright.language.lexing.gaps import fill_gaps
from cardwright.language.lexing.idioms import paraphrase
from cardwright.language.lexing.inversions import reorder
from cardwright.language.lexing.keywords import read_keywords, without_reminders
from cardwright.language.lexing.lexicon import Lexicon
from cardwright.language.lexing.multiwords import merge
from cardwright.language.lexing.qualifiers import tag_qualifiers
from cardwright.language.lexing.scanner import CardNames, scan
from cardwright.language.lexing.senses import choose_senses
from cardwright.language.lexing.short_clauses import spell_out
from cardwright.language.lexing.short_comparisons import describe
from cardwright.language.lexing.status_idioms import paraphrase_statuses
from cardwright.language.lexing.subordinates import regularize
from cardwright.language.lexing.words import Word

_PASSES = (
    as_triggers,
    fill_gaps,
    reorder,
    describe,
    plainly,
    spell_out,
    paraphrase,
    regularize,
    merge,
    tag_phrases,
    lower_causatives,
    tag_qualifiers,
    tag_conjunctions,
)


def lex(
    text: str, start: int, lexicon: Lexicon, names: CardNames | None = None, eager: bool = False
) -> tuple[Word, ...]:
    lexemes = scan(without_reminders(text, lexicon), start, lexicon, names, eager)
    for own in lexicon.passes.lexemes:
        lexemes = own(lexemes, text, lexicon)
    words = choose_senses(embed(read_keywords(lexemes, text, lexicon) if lexicon.keywords else lexemes))
    if lexicon.polarity:
        words = paraphrase_statuses(words)
    for rewrite in (*lexicon.passes.words, *_PASSES):
        words = rewrite(words)
    return tuple(words)
