"""How real animals fight. These rules return damage for a later layer to apply."""
