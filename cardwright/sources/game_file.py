"""A designer's own game definition."""

from collections.abc import Iterable, Sequence
from copy import deepcopy
from pathlib import Path as FilePath
from typing import Any

from cardwright.diagnostics import Diagnostic, DiagnosticError, in_order
from cardwright.diagnostics.wording import quoted
from cardwright.model.builtin import builtin_definition
from cardwright.model.card_fields import COMMON_FIELDS, TypeModel
from cardwright.model.definition import GameDefinition
from cardwright.model.extending import extended, forbidden_changes, reworded
from cardwright.model.game_schema import game_schema
from cardwright.model.spelling import slug, word_key
from cardwright.sources.base_game import base_game, without_words
from cardwright.sources.cards import CardReader
from cardwright.sources.game_edits import lost_edits
from cardwright.sources.json_file import read_json
from cardwright.sources.keys import Spellings
from cardwright.sources.limits_file import CardMention, LimitsReader
from cardwright.sources.mechanics import Written, with_mechanics
from cardwright.sources.nodes import Node, Scalar
from cardwright.sources.schema_reader import Path, SchemaReader
from cardwright.sources.switches import misspelt_blanks, read_rules, read_values
from cardwright.sources.text import file_error, read_text
from cardwright.sources.yaml_file import read_yaml

Data = dict[str, Any]


def read_definition(
    path: FilePath,
    file: str,
    warnings: list[Diagnostic] | None = None,
    mentions: list[CardMention] | None = None,
    written: list[Written] | None = None,
    words: Sequence[Node] = (),
) -> GameDefinition:
    """Raises with all its errors: no card can be judged by a faulty definition. `words` are a project's."""
    source, problems = read_text(path, file), list[Diagnostic]()
    documents = read_json(source) if path.suffix.lower() == ".json" else read_yaml(source, problems)
    if len(documents) != 1 or documents[0].empty:
        help = 'give it a "name" and "fields", or draft one with "cardwright import SHEET --infer"'
        raise file_error("bad-file", "a game definition must be one YAML document", help, file)
    reader = SchemaReader(game_schema(), problems)
    document, own_words = without_words(documents[0])
    data = reader.read(document)
    base = None if problems else base_game(data, [*own_words, *words], reader)
    mechanics = {} if problems else _own_mechanics(data, reader, base)
    resolver = None if problems else _Resolver(deepcopy(data), reader, path.stem, base)
    definition = resolver.resolve() if resolver else None
    if definition is not None:
        limits, formats = (reader.value([key]) if key in data else None for key in ("limits", "formats"))
        named = [] if mentions is None else mentions
        definition = LimitsReader(definition, problems, named, "bad-value").applied(limits, formats)
    if definition is None or problems:
        raise DiagnosticError(*in_order(problems))
    if resolver and resolver.base and warnings is not None:
        warnings += lost_edits(data, resolver.base, definition, reader)
    if warnings is not None:
        warnings += misspelt_blanks(documents[0], definition)
    definition = with_mechanics(definition, mechanics, [] if written is None else written, problems)
    if any(problem.is_error for problem in problems):
        raise DiagnosticError(*in_order(problems))
    if warnings is not None:
        warnings += problems
    if definition.engine:
        # A copy of the game's file that has its usual numbers in place of blanks follows the switches too.
        templates = builtin_definition(definition.engine).templates
        definition = definition.model_copy(update={"templates": templates})
    return definition.following(definition.default_rules)


def _own_mechanics(data: Data, reader: SchemaReader, base: GameDefinition | None) -> dict[str, Node]:
    """Takes out the lists that define something. Statuses that are only reworded stay."""
    vocabulary = data.get("vocabulary", {})
    built_in = {status.name.lower(): status for status in base.vocabulary.statuses} if base else {}

    def is_defined(entry: Data) -> bool:
        known = built_in.get(entry["name"].lower())
        if known is None:
            return (
                bool(base)
                or "polarity" not in entry
                or not entry.keys().isdisjoint(("has", "lasts", "until"))
            )
        has = entry.get("has", known.has)
        stated = (
            (has,) if isinstance(has, str) else tuple(has),
            entry.get("lasts", known.lasts),
            entry.get("until", known.until),
        )
        return stated != (known.has, known.lasts, known.until)

    kinds = ["keywords"] * ("keywords" in vocabulary) + ["statuses"] * any(
        map(is_defined, vocabulary.get("statuses", ()))
    )
    for kind in kinds:
        del vocabulary[kind]
    return {kind: reader.value(("vocabulary", kind)) for kind in kinds}


class _Resolver:
    """Checks what a schema can't: that names refer to something, and that values suit their fields."""

    def __init__(self, data: Data, reader: SchemaReader, stem: str, base: GameDefinition | None) -> None:
        self.data, self.reader, self.problems = data, reader, reader.problems
        self.base, self.shown = base, base.shown if base else {}
        data.pop("extends", None)
        data.setdefault("name", data.get("id", stem))
        data.setdefault("id", slug(data["name"]))

    def resolve(self) -> GameDefinition | None:
        data, base = self.data, self.base
        inherited = base.to_json() if base else {}
        self._name_parts(inherited)
        self._settle_fields(inherited)
        self._settle_types(inherited)
        if self.problems:
            return None
        has_rules = data.pop("rules", None) is not None
        for read_last in ("limits", "formats"):
            data.pop(read_last, None)
        definition = GameDefinition.model_validate(extended(inherited, data) if base else data)
        for path in forbidden_changes(base, definition) if base else ():
            message = f"a game that extends {base and base.id} can't change {quoted('.'.join(path))}"
            help = "it may set the rules, and add only words, limits, formats, a sideboard and fields"
            self.problems.append(self.reader.key(path).fault("bad-value", message, help))
        whole = reworded(definition.to_json(), data) if base else definition.to_json()
        self._settle_values(whole, definition)
        self._settle_switches(whole, definition, has_rules)
        return None if self.problems else GameDefinition.model_validate(whole)

    def _refer(self, path: Path, word: str, words: Spellings, what: str, is_key: bool = False) -> str:
        """The proper spelling of a name that must be one of `words`."""
        if found := words.find(word):
            return found
        node = self.reader.key(path) if is_key else self.reader.value(path)
        assert isinstance(node, Scalar)
        none = "" if words.words else "define it first"
        self.problems.append(
            words.unknown(node, "bad-value", f"{quoted(word)} is not {what} of this game", none)
        )
        return word

    def _refer_all(self, path: Path, owner: Data, key: str, words: Spellings, what: str) -> None:
        found = (self._refer((*path, key, i), word, words, what) for i, word in enumerate(owner.get(key, ())))
        owner[key] = list(dict.fromkeys(found))

    def _name_parts(self, inherited: Data) -> None:
        """No two fields or types may be spelt alike, and none takes a name that every card has."""
        for section, reserved in (("fields", COMMON_FIELDS), ("types", {})):
            taken = {word_key(key): key for key in (*reserved, *inherited.get(section, ()))}
            for key in self.data.get(section, ()):
                if key in reserved or taken.setdefault(word_key(key), key) != key:
                    message = f"{quoted(key)} is taken: the game has {quoted(taken[word_key(key)])} already"
                    self._fail((section, key), message, "remove it, or choose another name")

    def _settle_fields(self, inherited: Data) -> None:
        for key, field in self.data.get("fields", {}).items():
            if key in inherited.get("fields", ()):
                continue
            has_values = bool(field.get("values") or field.get("vocabulary"))
            is_number = "min" in field or "max" in field
            kind = field.setdefault("kind", "choice" if has_values else "number" if is_number else "text")
            if has_values and kind not in ("choice", "list"):
                self._fail(
                    ("fields", key, "kind"), "only a choice or a list has values", 'use "kind: choice"'
                )
            elif kind == "choice" and not has_values:
                self._fail(("fields", key), "a choice needs something to choose from", 'add "values: [...]"')
            elif field.get("min", 0) > field.get("max", float("inf")):
                self._fail(
                    ("fields", key, "max"), "the maximum is below the minimum", 'give both "min" and "max"'
                )

    def _settle_types(self, inherited: Data) -> None:
        data = self.data
        fields = Spellings([*inherited.get("fields", ()), *data.get("fields", ())], shown=self.shown)
        types = data["types"] = data.get("types") or ({} if inherited else {"card": {}})
        for key, kind in types.items():
            self._refer_all(("types", key), kind, "required", fields, "a field")
            self._refer_all(("types", key), kind, "optional", fields, "a field")
            kind["optional"] = [field for field in kind["optional"] if field not in kind["required"]]
        listed = {field for kind in types.values() for field in (*kind["required"], *kind["optional"])}
        unlisted = [
            key for key in data.get("fields", ()) if key not in {*listed, *inherited.get("fields", ())}
        ]
        every_type = dict.fromkeys([*inherited.get("types", ()), *types])
        names = Spellings(list(every_type), shown=self.shown)
        for key in every_type:
            kind = types.setdefault(key, {"optional": []})
            if not (kind.get("built_in") or inherited.get("types", {}).get(key, {}).get("built_in")):
                kind["optional"] += unlisted
        if all(kind.get("built_in") for kind in types.values()):
            self._fail(("types",), "every type is built in, so a set could have no cards", "add another type")
        for section in ("zones", "groups"):
            for key, part in data.get(section, {}).items():
                self._refer_all((section, key), part, "types", names, "a card type")
                if "pays_for" in part:
                    part["pays_for"] = self._refer(
                        (section, key, "pays_for"), part["pays_for"], fields, "a field"
                    )
        for index, card in enumerate(data.get("cards", ())):
            card["type"] = self._refer(("cards", index, "type"), card["type"], names, "a card type")
        if not data.get("zones", True):
            del data["zones"]

    def _settle_values(self, whole: Data, definition: GameDefinition) -> None:
        """Defaults and built-in cards are read as any card's fields are."""
        reader = CardReader(definition)
        for key, kind in self.data["types"].items():
            path: Path = ("types", key, "defaults")
            given = kind.get("defaults", {})
            kept = {k: v for k, v in whole["types"][key]["defaults"].items() if k not in given}
            whole["types"][key]["defaults"] = kept | self._values(path, given, key, reader, partial=True)
        for index, card in enumerate(self.data.get("cards", ()) if self.base is None else ()):
            values = self._values(("cards", index, "fields"), card.get("fields", {}), card["type"], reader)
            whole["cards"][index]["fields"] = TypeModel(definition, card["type"]).filled(values)

    def _values(
        self, path: Path, keys: Iterable[str], card_type: str, reader: CardReader, partial: bool = False
    ) -> Data:
        model = TypeModel(reader.definition, card_type)
        values, before = {}, len(self.problems)
        for written in keys:
            key = self._refer(
                (*path, written),
                written,
                Spellings(model.keys, shown=self.shown),
                f"a {card_type} field",
                is_key=True,
            )
            try:
                if key in model.keys:
                    values[key] = reader.read_value(key, self.reader.value((*path, written)))
            except DiagnosticError as error:
                self.problems += error.diagnostics
        for key, fault in model.faults(values).items():
            if fault != "missing":
                self._fail(
                    (*path, key), f"{key} can't be {values[key]}", "keep it within the field's min and max"
                )
            elif not partial and len(self.problems) == before:
                self._fail(path, f'this card has no "{key}"', 'add it under "fields"')
        return values

    def _settle_switches(self, whole: Data, definition: GameDefinition, has_rules: bool) -> None:
        """A built-in game's switch takes a new default, under `switches` or `rules`, within its bounds."""
        known = self.base.switches if self.base else {}
        names = (name for name in self.data.get("switches", ()) if name in known)
        given = {name: self.reader.value(("switches", name, "default")) for name in names}
        defaults = read_values(given, known, self.problems)
        rules = self.reader.value(("rules",)) if has_rules else None
        for name, value in read_rules(rules, definition, defaults, self.problems).items():
            whole["switches"][name]["default"] = value

    def _fail(self, path: Path, message: str, help: str) -> None:
        self.problems.append(self.reader.key(path).fault("bad-value", message, help))
