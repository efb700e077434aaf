"""Stat blocks, spreadsheets and other tools' files, as plain member records."""
