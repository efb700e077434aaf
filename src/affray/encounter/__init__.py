"""Encounter files: their keys, their checks and warnings, and the setup that the engine plays."""

from affray.encounter.encounter import Encounter, examples, from_document, load, loads
from affray.encounter.names import known_names
from affray.encounter.place import EncounterError
from affray.encounter.writing import dumps, parse

__all__ = ["Encounter", "EncounterError", "dumps", "examples", "from_document", "known_names", "load", "loads", "parse"]
