"""Every creature against the example party."""

import pytest

from affray import bestiary
from affray.encounter import from_document, load
from affray.engine.flow.assemble import assemble
from affray.engine.flow.tally import run_batch

FIGHTS = 200
PARTY = load("orc-patrol").document["side"][0]["member"]


@pytest.mark.parametrize("edition", ["1e", "2e"])
@pytest.mark.parametrize("creature", list(bestiary.load()), ids=lambda creature: creature.name)
def test_its_fights_end_before_the_round_limit_and_what_is_unsimulated_is_warned_of(creature, edition):
    sides = [{"players": True, "member": PARTY}, {"member": [{"creature": creature.name}]}]
    encounter = from_document({"edition": edition, "water": True, "side": sides})
    counts = run_batch(assemble(encounter.setup), 1, 0, FIGHTS)
    assert sum(counts["rounds"][: encounter.to_json()["options"]["max_rounds"]]) == FIGHTS
    for ability in creature.record(edition).get("unsimulated", []):
        assert any(ability in warning for warning in encounter.warnings)
