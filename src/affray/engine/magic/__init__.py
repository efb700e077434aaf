"""Spells, items, breath weapons and turning."""
