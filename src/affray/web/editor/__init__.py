"""The pages on which encounters and parties are built."""
