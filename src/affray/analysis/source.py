"""The encounter that a question is about."""

import os

from affray.encounter import Encounter, load

Source = Encounter | str | os.PathLike[str]


def as_encounter(source: Source) -> Encounter:
    return source if isinstance(source, Encounter) else load(os.fspath(source))
