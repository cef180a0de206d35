"""Located values to cards, with every fault of each. YAML, JSON and sheets all come through here."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from cardwright.diagnostics import Diagnostic, DiagnosticError
from cardwright.diagnostics.wording import a, counted, listed, quoted
from cardwright.model.card import Card, FieldValue
from cardwright.model.card_fields import FORMAT, TypeModel, common_fields, field_spellings, type_spellings
from cardwright.model.definition import GameDefinition
from cardwright.model.spelling import slug, word_key
from cardwright.model.vocabulary import Term
from cardwright.sources import values as read
from cardwright.sources.abilities import read_abilities, written_break
from cardwright.sources.entry import CardEntry
from cardwright.sources.field_readers import field_readers
from cardwright.sources.keys import Spellings, as_map, free_pairs, match_keys, read_keys
from cardwright.sources.markup_faults import MarkupFaults
from cardwright.sources.nodes import Map, Node, Scalar, Seq, plain
from cardwright.sources.odd_spaces import odd_space_in
from cardwright.sources.stray_cards import stray_cards
from cardwright.sources.yaml_file import cut_short

Pairs = dict[str, tuple[Scalar, Node]]

_FILE_KEYS = Spellings(["cards", "defaults", "$schema"])
_PRINTED = ("name", "flavor", "artist", "notes")
_NOTHING = ("-", "–", "—", "n/a")


@dataclass(slots=True)
class _Work:
    """One card, while it is being read."""

    node: Map
    pairs: Pairs
    problems: list[Diagnostic]
    rejected: dict[str, Any]
    nodes: dict[str, Node] = field(default_factory=dict)
    """Each value that it gives, or takes from the file's defaults."""
    excused: set[str] = field(default_factory=set)
    """Fields whose absence another error explains."""


class CardReader:
    """Reads the cards of one game."""

    def __init__(self, definition: GameDefinition, project_format: int = FORMAT) -> None:
        self.definition = definition
        self.notation = definition.notation
        whole = (keyword for keyword in definition.vocabulary.keywords if keyword.has)
        self._keywords = {word_key(word) for keyword in whole for word in (keyword.stem, *keyword.forms)}
        self._markup = MarkupFaults(definition)
        self.keys = Spellings(field_spellings(definition), shown=definition.shown)
        self.columns = Spellings(field_spellings(definition, project_format), shown=definition.shown)
        """The keys that a sheet's header may name."""
        self._common = common_fields(definition)
        types = type_spellings(definition)
        terms = (Term(name=key, forms=forms) for key, forms in types.items())
        self.types = read.Choices(
            terms, "card type", may_grow=definition.engine is None, shown=definition.shown
        )
        self._only_type = next(iter(types)) if len(types) == 1 else None
        self._models: dict[str, TypeModel] = {}
        self._readers = field_readers(definition) | {"type": self.types.one}

    def read_document(self, document: Node, problems: list[Diagnostic]) -> list[CardEntry]:
        """The cards of one YAML or JSON document. Faults that belong to no card go in `problems`."""
        if not isinstance(document, Map):
            return self.read_list(document, None, problems)
        known, unknown = match_keys(document, _FILE_KEYS, problems)
        if "cards" not in known and any(self.keys.find(key.text) == "name" for key, _ in unknown):
            return self.read_cards([document], None, problems)
        for key, value in unknown:
            message = f"{quoted(key.text)} is not a key of a card file"
            help = 'list the cards under "cards:", and what they share under "defaults:"'
            # Any key may hold the anchors that cards use.
            if not getattr(value, "anchored", False):
                problems.append(odd_space_in(key) or _FILE_KEYS.unknown(key, "unknown-field", message, help))
                if _FILE_KEYS.nearest(key.text) in ("cards", "defaults"):
                    known.setdefault(str(_FILE_KEYS.nearest(key.text)), (key, value))
            elif lost := len(list(stray_cards(value, self.keys))):
                message += f", so the set lacks the {counted(lost, 'card')} under it"
                problems.append(key.fault("unknown-field", message, help, "warning"))
        cards, defaults = (known[key][1] if key in known else None for key in ("cards", "defaults"))
        return self.read_list(cards, defaults, problems)

    def read_list(
        self, cards: Node | None, defaults: Node | None, problems: list[Diagnostic]
    ) -> list[CardEntry]:
        if cards is not None and not cards.empty and not isinstance(cards, Seq):
            help = 'start each card with "- name: ..."'
            problems.append(
                odd_space_in(cards) or cards.fault("bad-value", "cards must be written as a list", help)
            )
        return self.read_cards(cards.items if isinstance(cards, Seq) else [], defaults, problems)

    def read_cards(
        self, nodes: Iterable[Node], defaults: Node | None, problems: list[Diagnostic]
    ) -> list[CardEntry]:
        shared, excused = self._defaults(defaults, problems) if defaults is not None else ({}, set())
        entries = []
        for node in nodes:
            if isinstance(node, Map):
                entries.append(self._card(node, shared, excused))
            elif not node.empty:
                help = 'write "- name: ...", with the other fields lined up under "name"'
                message = "a card must be a mapping of fields to values"
                problems.append(odd_space_in(node) or node.fault("bad-value", message, help))
        return entries

    def read_value(self, key: str, node: Node) -> Any:
        """The value of one field, or `DiagnosticError`."""
        return self._readers[key](node)

    def _defaults(self, node: Node, problems: list[Diagnostic]) -> tuple[dict[str, Node], set[str]]:
        """What the file's cards share, and the fields that a misspelt key was meant to give them."""
        mapping = as_map(node, "`defaults`", problems)
        shared = read_keys(mapping, self.keys, "a card", problems)
        excused = {self.keys.nearest(key.text) or "" for key, _ in match_keys(mapping, self.keys, [])[1]}
        for key, value in list(shared.items()):
            try:
                if key in self._readers:
                    self._readers[key](value)
            except DiagnosticError as error:
                problems += error.diagnostics
                excused.add(key)
                del shared[key]
        return shared, excused

    def _card(self, node: Map, shared: dict[str, Node], excused: set[str]) -> CardEntry:
        problems: list[Diagnostic] = []
        pairs, unknown = match_keys(node, self.keys, problems)
        all_kept = not problems
        work = _Work(node, pairs, problems, {key.text: plain(value) for key, value in unknown})
        work.excused = excused | {self._unknown_key(key, value, pairs, problems) for key, value in unknown}
        work.nodes = {key: value for key, value in shared.items() if key in self._common}
        work.nodes |= {key: value for key, (_, value) in pairs.items() if not self._blank(key, value)}
        nodes = work.nodes
        printed = (pairs[key][1] for key in _PRINTED if key in pairs)
        problems += filter(None, (cut_short(value) for value in printed if isinstance(value, Scalar)))
        problems += filter(None, [written_break(pairs["flavor"][1])] if "flavor" in pairs else [])

        common = self._values([key for key in nodes if key in self._common], work)
        card_type = common.pop("type", None) or ("type" not in nodes and self._only_type) or ""
        self._require(["name", *["type"] * (not card_type)], card_type, work)
        fields, sound = self._fields(card_type, shared, work)
        complete = sound and all_kept and "name" in common

        before = len(problems)
        abilities = (
            read_abilities(nodes["abilities"], self.notation, problems, self._keywords)
            if "abilities" in nodes
            else []
        )
        extra = self._extra(shared.get("extra"), problems) | self._extra(nodes.get("extra"), problems)
        sources = tuple(text for _, text in abilities)
        all_kept = all_kept and sum(p.is_error for p in problems[before:]) <= sources.count(None)

        name = " ".join(common.pop("name", "").split()) or _as_typed(nodes.get("name"))
        card_id = common.pop("id", None) or slug(name)
        texts = tuple(ability for ability, _ in abilities)
        card = Card(card_id, name, card_type, fields, abilities=texts, extra=extra, **common)
        problems += self._markup.warnings(nodes, sources)
        problems = [replace(problem, card=name or None) for problem in problems]
        return CardEntry(card, node, nodes, sources, complete, problems, work.rejected, all_kept)

    def _fields(
        self, card_type: str, shared: dict[str, Node], work: _Work
    ) -> tuple[dict[str, FieldValue], bool]:
        """The game's own fields, and whether all that the type has are sound."""
        written = [key for key in work.nodes if key not in self._common]
        if not card_type:
            return self._values(written, work), False
        model = self._model(card_type)
        for key in written:
            if key not in model.keys:
                work.problems.append(self._stray(key, card_type, *work.pairs[key]))
                work.rejected[key] = plain(work.nodes[key])
        work.nodes |= {key: shared[key] for key in model.keys if key in shared and key not in work.nodes}
        given = [key for key in model.keys if key in work.nodes]
        fields = self._values(given, work)
        for key in self.definition.types[card_type].required:
            if fields.get(key) == ():
                del fields[key], work.nodes[key]
        faults = model.faults(fields)
        for key, fault in faults.items():
            if fault != "missing":
                work.problems.append(self._out_of_range(key, fields[key], work.nodes[key]))
                work.rejected[key] = fields.pop(key)
        self._require(faults, card_type, work)
        sound = not faults and len(fields) == len(given) and work.excused.isdisjoint(model.keys)
        return model.filled(fields), sound

    def _require(self, keys: Iterable[str], card_type: str, work: _Work) -> None:
        for key in keys:
            if key not in work.nodes and key not in work.excused:
                work.problems.append(self._missing(key, card_type, work.node, work.pairs))

    def _blank(self, key: str, value: Node) -> bool:
        if not isinstance(value, Scalar):
            return False
        if key == "name":
            return not value.text.strip()
        spec = self.definition.fields.get(key)
        typed = spec is not None and spec.kind not in ("text", "number or text")
        is_a_value = spec is not None and any(term.name == value.text for term in spec.values)
        return value.empty or (typed and value.in_sheet and value.text.lower() in _NOTHING and not is_a_value)

    def _values(self, keys: Iterable[str], work: _Work) -> dict[str, Any]:
        values = {}
        for key in keys:
            try:
                if key in self._readers:
                    values[key] = self._readers[key](work.nodes[key])
            except DiagnosticError as error:
                work.problems += error.diagnostics
                work.rejected[key] = plain(work.nodes[key])
        return values

    def _extra(self, node: Node | None, problems: list[Diagnostic]) -> dict[str, Any]:
        pairs = free_pairs(as_map(node, "`extra`", problems), problems) if node is not None else []
        return {key.text: plain(value) for key, value in pairs}

    def _model(self, card_type: str) -> TypeModel:
        if card_type not in self._models:
            self._models[card_type] = TypeModel(self.definition, card_type)
        return self._models[card_type]

    def _unknown_key(self, key: Scalar, value: Node, pairs: Pairs, problems: list[Diagnostic]) -> str:
        """Report it, and return the field that it was probably meant to be."""
        help = 'data of your own goes under "extra:"'
        if value.empty and ":" in key.text:
            help = "put a space after the colon"
        elif value.empty and value.start == key.end:
            help = "inside { }, a comma ends unquoted text: put the whole text in double quotes"
        fault = self.keys.unknown(key, "unknown-field", f"{quoted(key.text)} is not a field of a card", help)
        meant = self.keys.nearest(key.text) or self.keys.find(key.text.partition(":")[0]) or ""
        problems.append(replace(fault, fix=None) if meant in pairs else fault)
        return "" if meant in pairs else meant

    def _stray(self, key: str, card_type: str, written: Scalar, value: Node) -> Diagnostic:
        label = self.definition.types[card_type].label
        keys = [*map(self.keys.shown, self._model(card_type).keys)]
        has = f"{a(label)} has {listed(keys, 'and')}" if keys else "check the card's type"
        where = value if written.in_sheet else written
        return where.fault(
            "unknown-field", f"{a(label)} has no {quoted(self.keys.shown(key))}", f"remove it; {has}"
        )

    def _out_of_range(self, key: str, value: FieldValue, node: Node) -> Diagnostic:
        spec = self.definition.fields[key]
        assert isinstance(value, int)
        return read.out_of_range(node, self.keys.shown(key).replace("_", " "), value, spec.min, spec.max)

    def _missing(self, key: str, card_type: str, node: Map, pairs: Pairs) -> Diagnostic:
        label = self.definition.types[card_type].label if card_type else "card"
        options = self.types.spellings.words if key == "type" else ()
        if key in self.definition.fields:
            options = tuple(self.definition.values_of(key))
        among = f": {listed(options)}" if options else ""
        word = quoted(self.keys.shown(key))
        message = f"this {label} has no {word}"
        if key in pairs:
            written, value = pairs[key]
            return (value if written.in_sheet else written).fault(
                "missing-field", message, f"fill it in{among}"
            )
        if node.pairs and node.pairs[0][0].in_sheet:
            header = node.pairs[0][0]
            return header.fault("missing-field", f"the sheet has no {word} column", f"add one{among}")
        where = pairs["name"][1] if "name" in pairs and not node.merged else node
        return where.fault("missing-field", message, f"add {word}{among}")


def _as_typed(node: Node | None) -> str:
    return " ".join(node.text.split()) if isinstance(node, Scalar) else ""
