"""Live fights and their store."""
