"""The starter projects."""
