import itertools
import random
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from cardwright import compile_ability, load_project
from cardwright.checks.lints import signals
from cardwright.checks.lints.rules import trigger_cycle
from cardwright.checks.registry import LINTS, AbilityLinter
from cardwright.sources.text import SourceText
from tests.support import files
from tests.support.files import write
from tests.support.lints import as_cards, bare, codes, diagnostics

CASES = YAML(typ="safe").load(Path(__file__).with_name("lint_cases.yaml"))
HITS_HERO = f'- {{name: Axe, {files.TROOP}, abilities: ["-4: Destroy an enemy."]MORE}}\n'
LOOPS = f'- {{name: Axe, {files.TROOP}, abilities: ["-0: Gain 1 Armor."]MORE}}\n'


def cases(kind):
    return [
        (code, game, text)
        for code, games in CASES.items()
        for game, kinds in games.items()
        for text in kinds.get(kind, ())
    ]


def test_every_lint_has_cases():
    # Those that need a project's keywords have theirs in tests/mechanics.
    assert set(CASES) == {lint.code.name for lint in LINTS if not lint.code.defined}


@pytest.mark.parametrize(("code", "game", "text"), cases("bad"))
def test_a_mistake_gets_one_diagnostic(code, game, text):
    assert codes(text, game) == [code], [d.message for d in diagnostics(text, game)]


@pytest.mark.parametrize(("code", "game", "text"), cases("good"))
def test_a_near_miss_gets_none(code, game, text):
    assert [d.message for d in diagnostics(text, game)] == []


def checked(root, cards, more="", settings="", game="gow"):
    contents = {"cardwright.yaml": f"game: {game}\n{settings}", "cards/a.yaml": cards.replace("MORE", more)}
    return files.project(root, contents)


def test_a_lint_points_at_the_ability_and_names_its_card(tmp_path):
    (found,) = checked(tmp_path, HITS_HERO).diagnostics
    assert (found.card, found.severity, found.place.file) == ("Axe", "warning", "cards/a.yaml")
    assert found.place.column == HITS_HERO.index("-4") + 1


def test_allow_and_ignore_silence_a_warning(tmp_path):
    assert files.codes(checked(tmp_path, HITS_HERO, ", allow: [hits-hero]")) == []
    assert files.codes(checked(tmp_path, HITS_HERO, settings="lint: {ignore: [hits-hero]}")) == []
    assert files.codes(checked(tmp_path, HITS_HERO, ", allow: [over-cap]")) == ["hits-hero"]


def test_an_error_cannot_be_allowed_but_a_draft_makes_it_a_warning(tmp_path):
    assert [d.code for d in checked(tmp_path, LOOPS, ", allow: [endless-loop]").errors] == ["endless-loop"]
    assert [d.severity for d in checked(tmp_path, LOOPS, ", draft: true").diagnostics] == ["warning"]


def test_strict_fails_on_a_warning(tmp_path):
    checked(tmp_path, HITS_HERO)
    assert files.run("check", tmp_path).exit_code == 0
    assert files.run("check", tmp_path, "--strict").exit_code == 1


@pytest.mark.parametrize("name", ["trigger-cycle", "kills-god", "duplicate-card", "strictly-better"])
@pytest.mark.parametrize("which", [0, 1])
def test_a_warning_about_two_cards_can_be_allowed_on_either(name, which):
    code = next(lint.code for lint in LINTS if lint.code.name == name)
    lines = as_cards(code.bad, code.game).splitlines()
    (found,) = diagnostics("\n".join(lines), code.game)
    assert {found.place.line, found.related[0][1].line} == {1, 2}
    lines[which] = f"{lines[which][:-1]}, allow: [{name}]}}"
    assert codes("\n".join(lines), code.game) == []


def test_a_cycle_names_its_cards_and_no_bystander():
    (found,) = diagnostics(
        "=1 ADVANCED: Whenever you draw a card, gain 1 Armor.\n"
        "=1 ADVANCED: Whenever you draw a card, pool a Gem.\n"
        "=1 ADVANCED: Whenever you pool a Gem, draw a card."
    )
    assert '"Card 2" and "Card 3"' in found.message
    assert "Card 1" not in found.message


def test_cycles_are_found_without_comparing_pairs_of_cards(monkeypatch):
    compared = []

    def counting(*arguments, **options):
        compared.append(arguments)
        return signals.answers(*arguments, **options)

    monkeypatch.setattr(trigger_cycle, "answers", counting)
    lines = [f"=1 ADVANCED: Whenever an ally gains Armor, give an ally {n} Armor." for n in range(1, 201)]
    assert codes("\n".join(lines)) == ["trigger-cycle"]
    assert len(compared) < 2 * len(lines)


def test_strictly_better_agrees_with_comparing_every_pair():
    stats = random.Random(4).sample(list(itertools.product(range(1, 7), repeat=3)), 60)
    cards = [
        f"- {{name: C{n}, type: troop, rarity: rare, colors: [red], attack: {a}, armor: {b}, life: {c}}}"
        for n, (a, b, c) in enumerate(stats)
    ]

    def beats(one, other):
        return one != other and all(a >= b for a, b in zip(one, other, strict=True))

    found = {stats[d.place.line - 1]: stats[d.related[0][1].line - 1] for d in diagnostics("\n".join(cards))}
    assert set(found) == {worse for worse in stats if any(beats(other, worse) for other in stats)}
    assert all(beats(better, worse) for worse, better in found.items())


def test_the_magic_switch_moves_what_is_reachable(tmp_path):
    cards = as_cards("Spell 6: Draw 3 cards.", "idc")
    assert files.codes(checked(tmp_path, cards, settings="rules: {magic_per_round: 6}", game="idc")) == []


def test_a_projects_own_counters_need_a_source_too(tmp_path):
    cards = as_cards("=1 ACTIVE: Spend 2 Steam Counters to draw a card.", "gow")
    assert files.codes(checked(tmp_path, cards, settings="vocabulary: {counters: [Steam]}")) == ["no-source"]


def test_text_that_was_not_read_may_be_the_missing_source(tmp_path):
    spender = "=1 ACTIVE: Spend a Map Counter to draw a card."
    assert codes(f"{spender}\n-1: Gian a Map Counter.") == ["unknown-word"]
    manual = f"\n- {{name: Guide, {files.TROOP}, abilities: [{{text: Sketch a Map., manual: true}}]}}"
    assert files.codes(checked(tmp_path, as_cards(spender, "gow") + manual)) == []


def test_faulty_cards_are_not_taken_for_duplicates():
    cards = "\n".join(f"- {{name: {name}, type: weapon, rarity: rare, attack: 3}}" for name in "AB")
    assert codes(cards) == ["missing-field"] * 2


def lint_alone(project, text):
    return AbilityLinter(project).lint(
        next(SourceText("<text>", text).lines()), compile_ability(text, project), "troop"
    )


def test_a_line_is_linted_on_a_made_up_card():
    text = "-4: Destroy an enemy."
    (found,) = lint_alone(bare("gow"), text)
    assert (found.code, found.card, found.place.column, found.place.end_column) == ("hits-hero", None, 1, 22)


def test_a_line_lacks_a_source_only_within_a_set(tmp_path):
    text = "=1 ACTIVE: Spend a Map Counter to draw a card."
    assert lint_alone(bare("gow"), text) == []
    assert lint_alone(checked(tmp_path, as_cards("-1: Gain a Map Counter.", "gow")), text) == []
    assert [d.code for d in lint_alone(checked(tmp_path, HITS_HERO), text)] == ["no-source"]


def test_a_trigger_whose_event_speaks_of_an_earlier_one_is_linted(tmp_path):
    text = "Damage dealt to this minion is also dealt to the minion that dealt it. "
    text += "Heals 1 for each point of damage it deals."
    card = f'- {{name: Echo, type: combatant, attack: 1, health: 2, abilities: ["{text}"]}}\n'
    project = load_project(write(tmp_path, {"cardwright.yaml": "game: idc\n", "cards/a.yaml": card}))
    assert project.cards[0].abilities[0].effect and not project.errors
