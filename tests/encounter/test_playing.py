"""What is lowered can be played."""

import pytest
from encounter.making import encounter

from affray.encounter import examples, load
from affray.engine.flow.assemble import assemble
from affray.engine.flow.tally import run_batch


def played(made, fights):
    return run_batch(assemble(made.setup), 1, 0, fights)


@pytest.mark.parametrize("name", examples())
def test_no_example_runs_out_of_rounds(name):
    made = load(name)
    lengths = played(made, 5)["rounds"]
    assert sum(lengths[: made.setup["options"]["max_rounds"]]) == 5


def test_the_largest_numbers_allowed_do_not_overflow():
    giant = {"hd": "100+999", "hp": 1_000_000, "xp": 1_000_000, "move": 1_000, "thac0": -20, "weight": 1_000_000}
    giant["attacks"] = [{"damage": "1000d1000+1000000", "automatic": True}]
    counts = played(encounter(giant | {"attacks": []}, foes=[giant], distance=100_000, options={"morale": False}), 3)
    assert (counts["sides"][1]["wins"], counts["sides"][1]["xp"]) == (3, 3_000_000)
    assert counts["sides"][0]["members"][0]["hp_lost"] == 3_000_000
