"""Coverage-guided fuzzing of the readers. Any exception but DiagnosticError, or a hang, stops it.

pip install atheris
python benchmarks/fuzz_readers.py yaml|json|sheet|infer|game|deck|lexer|ability -max_total_time=180
"""

import contextlib
import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["cardwright"]):
    from cardwright.checks.deck_limits import DeckLimits
    from cardwright.diagnostics import DiagnosticError
    from cardwright.diagnostics.terminal import render
    from cardwright.language import Bearer
    from cardwright.language.lexing.lexer import lex
    from cardwright.language.lexing.tokens import plain
    from cardwright.language.problems import Unreadable
    from cardwright.project import bare_project, load_project
    from cardwright.project.card_files import read_card_file
    from cardwright.project.importing import infer_project
    from cardwright.project.output import write_new_files
    from cardwright.sources.cards import CardReader
    from cardwright.sources.deck_files import read_deck
    from cardwright.sources.deck_list import CardIndex
    from cardwright.sources.game_file import read_definition
    from cardwright.sources.text import decode

ROOT = Path(__file__).parent.parent
SAMPLES = ROOT / "templates/new"
GOW, IDC = bare_project("gow"), bare_project("idc")
READER = CardReader(GOW.definition)
SCRATCH = tempfile.TemporaryDirectory()
CARDS = [entry.card for entry in read_card_file(SAMPLES / "gow/cards/cards.yaml", "a", READER).entries]


def saved(data, name):
    path = Path(SCRATCH.name, name)
    path.write_bytes(data)
    return path


def card_file(name):
    def fuzz(data):
        result = read_card_file(saved(data, name), name, READER)
        for diagnostic in (*result.problems, *(d for entry in result.entries for d in entry.diagnostics)):
            render(diagnostic)
        for source in filter(None, (source for entry in result.entries for source in entry.ability_sources)):
            source.fix(len(source.text) // 2, len(source.text), "x")

    return fuzz


def infer(data):
    """Whatever is inferred must check with no error."""
    files = infer_project([saved(data, "a.csv")], "Fuzz").files
    with tempfile.TemporaryDirectory() as folder:
        write_new_files(Path(folder), files)
        try:
            errors = load_project(folder).errors
        except DiagnosticError as error:
            errors = error.diagnostics
    assert not errors, errors


def game(data):
    definition = read_definition(saved(data, "game.yaml"), "game.yaml")
    CardReader(definition)
    for card in definition.built_in_cards:
        DeckLimits(definition).most_copies(card)


def deck(data):
    for name in ("a.txt", "a.yaml", "a.cod"):
        with contextlib.suppress(DiagnosticError):
            DeckLimits(GOW.definition).judge(read_deck(decode(data, name), CardIndex(GOW.definition, CARDS)))


def lexer(data):
    text = data.decode("utf-8", "replace")
    for project in (GOW, IDC):
        with contextlib.suppress(Unreadable):
            words = lex(plain(text), 0, project.compiler.language.lexicon)
            assert all(0 <= word.start <= word.end <= len(text) for word in words)


def ability(data):
    text = data.decode("utf-8", "replace")
    for project, bearer in ((GOW, Bearer("troop", "mythic")), (IDC, Bearer("combatant"))):
        reading = project.compiler.language.read(text, bearer)
        assert reading.effect is not None or reading.problems
        assert all(0 <= problem.start <= problem.end <= len(text) for problem in reading.problems)


SHEET = "Name,Type,Qty,HP,Colors,Ability 1,Ability Name,Text,Extra\n"
SHEET += 'A,hero,2,3,Red/Blue,\'-1: x,B,"a\nb",{}\n'
YAML = 'x: &x {type: hero}\ncards:\n- <<: *x\n  name: "A\\u00e9"\n  text: >-\n    -1: a\n  extra: {a: [1]}\n'
DECKS = [
    "Hero: Harbor Warden\n- 2x Boat Hooks (ADA) 1 # a\nGems (25)\n13 Blue\nDock Golem x2\n",
    "name: A\ncards: {Boat Hook: 2}\ngems: [3 Red]\n",
    '<cockatrice_deck><zone><card number="2" name="Boat Hook"/></zone></cockatrice_deck>',
]


def ability_texts():
    projects = [load_project(ROOT / "cards" / name) for name in ("gow", "idc")]
    return [ability.text for project in projects for card in project.cards for ability in card.abilities]


TARGETS = {
    "yaml": (card_file("a.yaml"), lambda: [YAML, (SAMPLES / "gow/cards/cards.yaml").read_text("utf-8")]),
    "json": (
        card_file("a.json"),
        lambda: ['[{"name": "A\\n", "type": "hero", "text": ["-1: a"], "hp": 1.0}]'],
    ),
    "sheet": (card_file("a.csv"), lambda: [SHEET, "sep=;\n" + SHEET.replace(",", ";")]),
    "infer": (infer, lambda: [SHEET, "title,cost,suit,id,tags,x\nA,X+1,a,1,b,x\nA,2,a,2,c,\nB,3,b,3,,\n"]),
    "game": (
        game,
        lambda: [
            (ROOT / "schema/idc.yaml").read_text("utf-8")[:1000],
            (ROOT / "docs/own-games.md").read_text("utf-8").split("# orchard.yaml")[1].split("```")[0],
        ],
    ),
    "deck": (deck, lambda: DECKS),
    "lexer": (lexer, ability_texts),
    "ability": (ability, ability_texts),
}


def main():
    target, seeds = TARGETS[sys.argv[1]]
    corpus = Path(SCRATCH.name, "corpus")
    corpus.mkdir()
    for number, seed in enumerate(seeds()):
        (corpus / str(number)).write_text(seed, encoding="utf-8")

    def one_input(data):
        with contextlib.suppress(DiagnosticError):
            target(data)

    atheris.Setup([sys.argv[0], str(corpus), "-timeout=10", *sys.argv[2:]], one_input)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
