"""Runs the LALR(1) tables that Lark builds from a grammar.

The tables are kept as JSON beside the grammar, since building them takes longer than checking a small set.
`make schemas` writes them again. Until then, an edited grammar is built on each run.
"""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from importlib import resources
from typing import Any, NamedTuple
from zlib import crc32

END = "$END"
STARTS = {"core": "text", "gow": "prefix", "idc": "prefix"}
"""Each grammar, and its first rule."""

Builders = Mapping[str, Callable[[list[Any]], Any]]


class Tree(NamedTuple):
    rule: str
    children: list[Any]


class Refused(Exception):
    """The token at this index can't follow the ones before it."""

    def __init__(self, at: int, wanted: set[str]) -> None:
        self.at, self.wanted = at, wanted


def grammar_text(name: str) -> str:
    return resources.files("cardwright.grammar").joinpath(f"{name}.lark").read_text(encoding="utf-8")


def built(name: str) -> dict[str, Any]:
    """An action of 0 or more shifts to that state. Below 0, it reduces by the rule `~action`."""
    from lark import Lark
    from lark.parsers.lalr_analysis import Shift

    text, start = grammar_text(name), STARTS[name]
    lark = Lark(text, start=start, parser="lalr", strict=True, maybe_placeholders=False)
    assert all(rule.expansion for rule in lark.rules), "no rule may be empty"
    table = lark.parser.parser._parse_table
    numbers, states = {table.start_states[start]: 0}, []
    # Lark numbers its states by chance; in the order that they are reached, they are the same each time.
    for state in (pending := list(numbers)):
        actions = {}
        for symbol, (action, target) in sorted(table.states[state].items()):
            if action is Shift and target not in numbers:
                numbers[target] = len(numbers)
                pending.append(target)
            actions[str(symbol)] = numbers[target] if action is Shift else ~lark.rules.index(target)
        states.append(actions)
    rules = [
        [
            str(rule.origin.name),
            str(rule.alias or rule.origin.name),
            len(rule.expansion),
            rule.options.expand1,
            [at for at, symbol in enumerate(rule.expansion) if not symbol.is_term and symbol.name[0] == "_"][
                ::-1
            ],
        ]
        for rule in lark.rules
    ]
    hidden = {s.name for rule in lark.rules for s in rule.expansion if getattr(s, "filter_out", False)}
    return {
        "grammar": crc32(text.encode()),
        "last": numbers[table.end_states[start]],
        "states": states,
        "rules": rules,
        "patterns": {str(terminal.name): terminal.pattern.to_regexp() for terminal in lark.terminals},
        "hidden": sorted(map(str, hidden)),
        "ignored": sorted(map(str, lark.ignore_tokens)),
    }


def stored(name: str) -> dict[str, Any] | None:
    """None if the grammar has changed since."""
    file = resources.files("cardwright.grammar").joinpath(f"{name}.tables.json")
    tables: dict[str, Any] = json.loads(file.read_bytes()) if file.is_file() else {}
    return tables if tables.get("grammar") == crc32(grammar_text(name).encode()) else None


class Parser:
    def __init__(self, name: str, builders: Builders | None = None) -> None:
        """With no `builders`, each rule makes a `Tree`."""
        tables = stored(name) or built(name)
        self._states: list[dict[str, int]] = tables["states"]
        self._last: int = tables["last"]
        self._hidden, self._ignored = set(tables["hidden"]), set(tables["ignored"])
        self._patterns = {terminal: re.compile(pattern) for terminal, pattern in tables["patterns"].items()}
        self._rules = [
            (origin, size, repetitions, None if origin[0] == "_" else self._builder(alias, is_bare, builders))
            for origin, alias, size, is_bare, repetitions in tables["rules"]
        ]
        """A repetition's parts stand in its parent's list as if they were the parent's own."""

    def _builder(self, rule: str, is_bare: bool, builders: Builders | None) -> Callable[[list[Any]], Any]:
        def tree(parts: list[Any]) -> Any:
            kept = [part for part in parts if part is not None]
            return kept[0] if is_bare and len(kept) == 1 else Tree(rule, kept)

        return tree if builders is None else builders[rule]

    def parse(self, tokens: Iterable[tuple[str, Any]]) -> Any:
        """Each token is a terminal and its value; the last is `END`."""
        states, rules = self._states, self._rules
        state, last = states[0], states[self._last]
        stack = [state]
        values: list[Any] = []
        for at, (terminal, value) in enumerate(tokens):
            before = state
            while (action := state.get(terminal)) is not None and action < 0:
                origin, size, repetitions, build = rules[~action]
                if size == 1:
                    parts = values[-1] if repetitions else [values[-1]]
                else:
                    parts = values[-size:]
                    del values[1 - size :], stack[1 - size :]
                    for index in repetitions:
                        parts[index : index + 1] = parts[index]
                values[-1] = build(parts) if build else parts
                stack[-1] = state = states[stack[-2][origin]]
                if state is last and terminal == END:
                    return values[0]
            if action is None:
                raise Refused(at, {symbol for symbol in before if symbol.isupper()})
            stack.append(state := states[action])
            values.append(value)
        return None

    def tokens(self, text: str) -> Iterator[tuple[str, Any]]:
        """By the grammar's own terminals, longest first. Punctuation has the value None."""
        at = 0
        while at < len(text):
            found = (
                (m.end(), name) for name, pattern in self._patterns.items() if (m := pattern.match(text, at))
            )
            end, terminal = max(found, default=(len(text), ""))
            if terminal not in self._ignored:
                yield terminal, None if terminal in self._hidden else text[at:end]
            at = end
        yield END, None


@cache
def tree_parser(name: str) -> Parser:
    return Parser(name)
