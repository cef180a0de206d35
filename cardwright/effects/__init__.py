"""Compiled abilities and their JSON form."""
