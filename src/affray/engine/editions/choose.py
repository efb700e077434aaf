"""The editions by name."""

from affray.engine.editions.first import First
from affray.engine.editions.second import Second
from affray.engine.model.edition import Edition


def edition_named(name: str) -> Edition:
    return First() if name == "1e" else Second()
