import pytest
from analysis.targets import target_practice


@pytest.fixture
def file(tmp_path):
    """A fanatic imp, whose name looks like terminal markup, hits 3 times in 20."""
    path = tmp_path / "imp.toml"
    path.write_text(target_practice(name="[red]Imp", attacker={"fanatic": True}).to_toml(), encoding="utf-8")
    return path
