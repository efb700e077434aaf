"""Ambush, spooking, frenzy, berserkers, fanatics, footing, standards and champions."""
