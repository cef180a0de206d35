"""Loads and compiles a project."""
