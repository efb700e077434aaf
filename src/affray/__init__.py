"""Odds, explained fights and a live tracker for AD&D 1st and 2nd edition combat."""
