"""Odds, balance, impact and sweeps. Workers import this package, so it imports nothing itself."""
