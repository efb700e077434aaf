"""What is lowered can be played."""

import pytest
from encounter.making import encounter, fighter

from affray.encounter import examples, load, spellbook
from affray.engine.flow.assemble import assemble
from affray.engine.flow.tally import run_batch

# These need a touch, or an ailment or foe that a plain fight with gnolls does not bring.
OCCASIONAL = {
    "burning hands", "shocking grasp", "cause light wounds", "cause serious wounds", "cause fear", "neutralize poison",
    "remove paralysis", "remove fear", "hold animal", "silence 15' radius", "holy water",
}  # fmt: skip
USUAL = [
    (kind, one.name) for kind in ("spells", "items") for one in spellbook.bundled(kind) if one.name not in OCCASIONAL
]


def played(made, fights):
    return run_batch(assemble(made.setup), 1, 0, fights)


@pytest.mark.parametrize("name", examples())
def test_no_example_runs_out_of_rounds(name):
    made = load(name)
    lengths = played(made, 5)["rounds"]
    assert sum(lengths[: made.setup["options"]["max_rounds"]]) == 5


@pytest.mark.parametrize("edition", ["1e", "2e"])
@pytest.mark.parametrize(("key", "name"), USUAL)
def test_each_spell_and_item_is_used_when_it_would_help(key, name, edition):
    user = {"class": "druid", "level": 9, "hp": 10, "max_hp": 60, "thac0": 5, "attacks": [{"damage": 1}], key: [name]}
    foes = [{"creature": "gnoll", "count": 3, "alignment": "CE"}]
    made = encounter(user, fighter(9, count=2), foes=foes, edition=edition, distance=20, options={"surprise": False})
    used = played(made, 10)["sides"][0]["members"][0]["used"]
    assert used.get(name, 0) > 0


def test_the_largest_numbers_allowed_do_not_overflow():
    giant = {"hd": "100+999", "hp": 1_000_000, "xp": 1_000_000, "move": 1_000, "thac0": -20, "weight": 1_000_000}
    giant["attacks"] = [{"damage": "1000d1000+1000000", "automatic": True}]
    counts = played(encounter(giant | {"attacks": []}, foes=[giant], distance=100_000, options={"morale": False}), 3)
    assert (counts["sides"][1]["wins"], counts["sides"][1]["xp"]) == (3, 3_000_000)
    assert counts["sides"][0]["members"][0]["hp_lost"] == 3_000_000
