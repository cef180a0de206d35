"""Scenarios and simulated play."""
