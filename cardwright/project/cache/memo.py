"""What one build leaves for the next: the readings of its lines, and values by a digest of their causes."""

import json
from dataclasses import astuple
from pathlib import Path
from typing import Any

from cardwright.effects.codec import dumps, from_json
from cardwright.language.reading import Reading, TextProblem
from cardwright.project import loading
from cardwright.project.cache.store import SealedFolder, settings_key
from cardwright.project.compiler import Line
from cardwright.project.project import Project

_RECORD = "gallery"


class Memo:
    """It keeps only what the latest build used. With no `root`, it lives in memory alone."""

    def __init__(self, root: Path | None = None) -> None:
        self._folder = root and SealedFolder(root, "build")
        self._key = self._tokens = ""
        self._readings: dict[Line, Reading] = {}
        self._earlier: dict[str, Any] = {}
        self._used: dict[str, Any] = {}

    def load_project(self, path: Path, game: str | None = None) -> Project:
        """Begins a build. Every file is read and every lint is run, but a known line is not compiled."""
        project = loading.load_paths(*loading.located(path, game), game, self._begin)
        compiler = project.compiler
        in_use = {id(ability.effect) for card in project.cards for ability in card.abilities}
        self._tokens = compiler.tokens
        self._readings = {line: read for line, read in compiler.readings.items() if id(read.effect) in in_use}
        return project

    def get(self, key: str) -> Any:
        """None for a key that is new. A key need not cover the settings, the game or our version."""
        if key in self._earlier:
            self._used[key] = self._earlier[key]
        return self._used.get(key)

    def put(self, key: str, value: object) -> None:
        """`value` is made of JSON's types."""
        self._earlier.pop(key, None)
        self._used[key] = value

    def save(self) -> None:
        if self._folder:
            readings = [
                [line, r.effect, list(map(astuple, r.problems))] for line, r in self._readings.items()
            ]
            self._folder.write(_RECORD, self._key, dumps([self._tokens, readings, self._used]).encode())

    def _begin(self, empty: Project) -> None:
        # A build that drew nothing, for a fault in a template, say, has outdated nothing.
        self._earlier, self._used = self._used or self._earlier, {}
        if (key := settings_key(empty.settings)) != self._key:
            body = self._folder and self._folder.read(_RECORD, key)
            self._key = key
            self._tokens, readings, self._earlier = json.loads(body) if body else ("", [], {})
            self._readings = {
                tuple(line): Reading(from_json(effect), tuple(TextProblem(*each) for each in problems))
                for line, effect, problems in readings
            }
        empty.compiler.readings_with(self._tokens).update(self._readings)
