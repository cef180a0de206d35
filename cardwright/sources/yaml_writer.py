"""Plain data as tidy YAML, which any YAML reader takes the same way."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

_PLAIN = re.compile(r"[^\W\d_](?:[\w'’.!?()/&+%;-]| (?=\S))*")
_PLAIN_IN_BLOCK = re.compile(r"[^\W\d_](?:[\w'’.!?()/&+%;,\"“”-]| (?=\S))*")
_RESERVED = ("true", "false", "yes", "no", "y", "n", "on", "off", "null")
_ESCAPED = re.compile('[\\\\"\x00-\x1f\x7f-\xa0\u2028\u2029\ufeff\ufffe\uffff]')
_SHORT_ESCAPES = {"\\": "\\\\", '"': '\\"', "\n": "\\n", "\t": "\\t"}
_WIDTH = 100
_LONGEST_PLAIN_KEY = 1000


def to_yaml(data: Mapping[str, Any]) -> str:
    return "".join(f"{line}\n" for line in _mapping(data, ""))


def _mapping(data: Mapping[str, Any], indent: str) -> Iterator[str]:
    for key, value in data.items():
        head = f"{indent}{_scalar(key, _PLAIN)}:"
        if len(head) > _LONGEST_PLAIN_KEY:
            yield f"{indent}? {_scalar(key, _PLAIN)}"
            head = f"{indent}:"
        if _fits_a_line(key, value, head):
            yield f"{head} {_inline(value, _PLAIN_IN_BLOCK)}"
            continue
        yield head
        if isinstance(value, Mapping):
            yield from _mapping(value, indent + "  ")
        else:
            yield from _sequence(value, indent + "  ", spaced=not indent)


def _fits_a_line(key: str, value: Any, head: str) -> bool:
    if not value or not isinstance(value, Mapping | list | tuple):
        return True
    is_top = not head.startswith(" ")
    return not is_top and key != "abilities" and len(head) + len(_inline(value, _PLAIN)) < _WIDTH


def _sequence(items: list[Any], indent: str, spaced: bool) -> Iterator[str]:
    for number, item in enumerate(items):
        if not isinstance(item, Mapping) or not item:
            yield f"{indent}- {_inline(item, _PLAIN_IN_BLOCK)}"
            continue
        if spaced and number:
            yield ""
        first, *rest = _mapping(item, indent + "  ")
        yield f"{indent}- {first.lstrip()}"
        yield from rest


def _inline(value: Any, plain: re.Pattern[str]) -> str:
    if isinstance(value, Mapping):
        pairs = (
            f"{'? ' * (len(key) > 100)}{_inline(key, _PLAIN)}: {_inline(v, _PLAIN)}"
            for key, v in value.items()
        )
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(_inline(item, _PLAIN) for item in value) + "]"
    if isinstance(value, int):
        return str(value).lower()
    return _scalar(value, plain)


def _scalar(text: str, plain: re.Pattern[str]) -> str:
    risky = text.lower() in _RESERVED or (plain is _PLAIN and "?" in text)
    if not risky and (plain.fullmatch(text) or re.fullmatch("0|-?[1-9][0-9]{0,14}", text)):
        return text
    return '"' + _ESCAPED.sub(lambda c: _SHORT_ESCAPES.get(c[0]) or f"\\u{ord(c[0]):04x}", text) + '"'
