"""The order of a fight: attacks, turns, rounds, results and snapshots."""
