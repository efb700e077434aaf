"""A live fight, as the referee runs it."""
