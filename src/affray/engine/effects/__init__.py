"""Damage, conditions and broken morale, with all that they set off."""
