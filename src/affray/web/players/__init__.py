"""A live fight, as the players may see it."""
