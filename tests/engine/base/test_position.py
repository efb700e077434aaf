"""What the state of the target does to an attack."""

import pytest
from engine.base.folk import actors, bowman, character
from engine.scripted import both_editions, dummy, man, stage

NIMBLE = character("fighter", name="Guard", armor="chain", shield=True, dex=16)  # AC 2, or 5 in his mail alone


def afflicted(condition, edition, *others, attacker=None):
    """The guard is put in that state, and then the hero has his turn."""
    touch = {"damage": 0, "automatic": True, "uses": 1, "effect": {"condition": condition}}
    ours = [man("Witch", attacks=[touch]), attacker or man("Hero")]
    fight = stage(ours, [NIMBLE, *others], edition=edition).idle("Guard").order("Witch", "strike", "Guard")
    return fight.order("Hero", "shoot" if attacker else "strike", "Guard")


@pytest.mark.rule("attack.prone")
@pytest.mark.parametrize("condition", ["prone", "stunned"])
@pytest.mark.parametrize(("edition", "ac"), [("1e", 5), ("2e", 2)])
def test_prone_or_stunned(condition, edition, ac):
    blow = afflicted(condition, edition).play_round().one("attack", by="Hero")
    assert (blow.modifiers, blow.ac, blow.needed) == ({"attack.prone": 4}, ac, 15 - ac - 4)


@pytest.mark.rule("move.stand")
@both_editions
def test_standing_up_costs_his_move_but_not_his_attack(edition):
    fight = afflicted("prone", edition).rouse("Guard").play_round()
    assert "prone" not in fight["Guard"]
    assert len(fight.events("attack", by="Guard")) == 1
    assert afflicted("prone", edition).order("Guard", "flee").play_round()["Guard"].place == 0


@pytest.mark.rule("attack.prone")
def test_the_stunned_do_nothing():
    assert afflicted("stunned", "1e").rouse("Guard").play_round().acts("Guard") == []


@pytest.mark.rule("attack.off-balance")
@both_editions
def test_off_balance(edition):
    assert afflicted("nauseated", edition).play_round().one("attack", by="Hero").modifiers == {"attack.off-balance": 2}


@pytest.mark.rule("attack.invisible")
@both_editions
def test_an_invisible_target(edition):
    assert afflicted("invisible", edition).play_round().one("attack", by="Hero").modifiers == {"attack.invisible": -4}


@pytest.mark.rule("attack.helpless")
@pytest.mark.parametrize(("edition", "lost"), [("1e", 16), ("2e", 1)])
def test_the_held_are_hit_without_a_roll_and_in_1e_twice_for_the_most(edition, lost):
    fight = afflicted("held", edition, dummy()).play_round()
    assert (fight.events("attack", by="Hero"), fight["Guard"].hp) == ([], 30 - lost)


@pytest.mark.rule("attack.helpless")
@both_editions
def test_with_no_other_fighting_they_are_slain_outright(edition):
    assert "dead" in afflicted("held", edition).play_round()["Guard"]


@pytest.mark.rule("attack.helpless")
@both_editions
def test_one_a_round(edition):
    gaze = {"name": "gaze", "radius": 30, "range": 0, "condition": "held", "uses": 1}
    fight = stage([man("Hero", powers=[gaze])], [dummy(count=3)], edition=edition).order("Hero", "use").play_round(3)
    assert [event.round for event in fight.events("dies")] == [2, 3]


@pytest.mark.rule("attack.helpless")
def test_an_arrow_must_still_hit_them():
    shot = afflicted("held", "1e", dummy(), attacker=bowman("Hero")).play_round().one("attack", by="Hero")
    assert shot.needed == 15 - 5 - 4


@pytest.mark.rule("attack.higher-ground")
@pytest.mark.parametrize(("edition", "modifiers"), [("1e", {}), ("2e", {"attack.higher-ground": 1})])
def test_higher_ground(edition, modifiers):
    fight = stage([man("Hero")], [man("Foe")], our={"higher_ground": True}, edition=edition).play_round()
    assert [blow.modifiers for blow in fight.events("attack")] == [modifiers, {}]


@pytest.mark.rule("attack.rear")
@both_editions
def test_from_behind_he_has_neither_shield_nor_dexterity(edition):
    fight = stage([man("Hero"), man("Stalker", **{"from": "rear"})], [NIMBLE], edition=edition).first(1)
    fight.order("Guard", "strike", "Hero").play_round()
    blow = fight.one("attack", by="Stalker")
    assert (blow.modifiers, blow.ac, fight.one("attack", by="Hero").ac) == ({"attack.rear": 2}, 5, 2)


@pytest.mark.parametrize(
    ("edition", "size", "most"),
    [("1e", "S", 8), ("1e", "M", 6), ("1e", "L", 4), ("2e", "S", 6), ("2e", "M", 6), ("2e", "L", 3)],
)
def test_how_many_can_get_at_one_man(edition, size, most):
    fight = stage([man("Foe", count=10, size=size)], [dummy()], edition=edition).play_round(2)
    assert [len(set(actors(fight.events("attack", round=number)))) for number in (1, 2)] == [most, most]
