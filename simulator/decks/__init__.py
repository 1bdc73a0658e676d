"""Decklists."""
