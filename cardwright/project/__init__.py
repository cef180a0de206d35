"""Loads and compiles a project."""

from cardwright.project.loading import bare_project, load_project, with_cards
from cardwright.project.project import Project

__all__ = ["Project", "bare_project", "load_project", "with_cards"]
