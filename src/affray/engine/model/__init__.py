"""What a fight is made of: its setup, its state, its dice and its events."""
