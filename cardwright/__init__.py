"""Check, compile, play and publish card games whose printed text is the program.

The names in `__all__` are the public API, and everything else is private. Each is imported when it is first
used, so that playing from a bundle never loads the parser.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardwright.diagnostics import Diagnostic, DiagnosticError
    from cardwright.engine.decisions import Refused
    from cardwright.engine.match import Match
    from cardwright.engine.start import start_match
    from cardwright.playtest.simulation.api import simulate
    from cardwright.project import Project, load_project
    from cardwright.project.api import check_project, compile_ability
    from cardwright.sources.bundle_file import load_bundle

_HOMES = {
    "Diagnostic": "diagnostics",
    "DiagnosticError": "diagnostics",
    "Match": "engine.match",
    "Project": "project",
    "Refused": "engine.decisions",
    "check_project": "project.api",
    "compile_ability": "project.api",
    "load_bundle": "sources.bundle_file",
    "load_project": "project",
    "simulate": "playtest.simulation.api",
    "start_match": "engine.start",
}

__all__ = [
    "Diagnostic",
    "DiagnosticError",
    "Match",
    "Project",
    "Refused",
    "check_project",
    "compile_ability",
    "load_bundle",
    "load_project",
    "simulate",
    "start_match",
]


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'cardwright' has no attribute {name!r}")
    return getattr(import_module(f"cardwright.{_HOMES[name]}"), name)
