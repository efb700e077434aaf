"""Creatures' figures, and finding them by name."""
