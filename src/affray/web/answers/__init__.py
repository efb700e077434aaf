"""What the app says of an encounter: odds, fights to read, balance and impact."""
