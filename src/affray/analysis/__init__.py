"""Odds, and the questions built on them."""
