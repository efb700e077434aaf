"""Who goes when."""

import pytest
from engine.base.folk import actors, bowman, caster, character, monster
from engine.scripted import both_editions, dummy, man, stage

pytestmark = pytest.mark.rule("initiative.side")

INDIVIDUAL = {"initiative": "individual"}


def order_of_blows(fight, *rolls):
    return actors(fight.dice("initiative", *rolls).play_round().events("attack"))


def armed(name, speed, **keys):
    return man(name, attacks=[{"damage": "1d8", "speed": speed}], **keys)


@pytest.mark.parametrize(("edition", "die", "order"), [("1e", 6, ["Foe", "Hero"]), ("2e", 10, ["Hero", "Foe"])])
def test_high_goes_first_in_1e_and_low_in_2e(edition, die, order):
    fight = stage([man("Hero")], [man("Foe")], edition=edition)
    assert (order_of_blows(fight, 2, 5), fight.last("initiative").dice) == (order, [1, die, 0])


@both_editions
def test_one_who_falls_first_does_not_strike(edition):
    fight = stage([man("Hero")], [man("Foe", hp=1)], edition=edition).hits("Hero", 1).finish()
    assert (fight.events("attack", by="Foe"), fight.outcomes) == ([], ["held_field", "wiped_out"])


@pytest.mark.rule("initiative.tie")
@both_editions
def test_on_a_tie_both_may_fall(edition):
    fight = stage([man("Hero", hp=1)], [man("Foe", hp=1)], edition=edition).dice("initiative", 3, 3)
    assert fight.hits("Hero", 1).hits("Foe", 1).finish().outcomes == ["wiped_out", "wiped_out"]


@pytest.mark.rule("initiative.tie")
@pytest.mark.parametrize(("edition", "speed", "blows"), [("1e", 2, 0), ("1e", 7, 1), ("1e", None, 1), ("2e", 2, 1)])
def test_in_1e_the_quicker_weapon_breaks_a_tie(edition, speed, blows):
    fight = stage([armed("Hero", speed)], [armed("Foe", 7, hp=1)], edition=edition).dice("initiative", 3, 3)
    assert len(fight.hits("Hero", 1).finish().events("attack", by="Foe")) == blows


@pytest.mark.parametrize(("edition", "rolls"), [("1e", [3, 4]), ("2e", [4, 3])])
def test_the_referees_modifier(edition, rolls):
    fight = stage([man("Hero")], [man("Foe")], our={"initiative_modifier": 2}, edition=edition)
    assert (order_of_blows(fight, *rolls), fight.events("tie")) == (["Hero", "Foe"], [])


@pytest.mark.rule("attack.higher-ground")
@pytest.mark.parametrize(("edition", "ties"), [("1e", 1), ("2e", 0)])
def test_higher_ground_is_worth_a_point_in_2e(edition, ties):
    fight = stage([man("Hero")], [man("Foe")], our={"higher_ground": True}, edition=edition)
    assert len(fight.dice("initiative", 3, 3).play_round().events("tie")) == ties


@pytest.mark.parametrize(("initiative", "rolls"), [("side", 6), ("once", 2)])
def test_each_round_or_once(initiative, rolls):
    fight = stage([man("Hero")], [man("Foe")], options={"initiative": initiative}).first(1).play_round(3)
    assert (len(fight.events("initiative")), actors(fight.events("attack"))) == (rolls, ["Foe", "Hero"] * 3)


def test_a_tie_for_the_whole_fight_is_rolled_again():
    fight = stage([man("Hero")], [man("Foe")], options={"initiative": "once"})
    assert order_of_blows(fight, 3, 3, 1, 2) == ["Foe", "Hero"]


@pytest.mark.rule("initiative.individual")
def test_individually_with_weapon_speed():
    fight = stage([armed("Axe", 7), armed("Knife", 2)], [armed("Sword", 5)], edition="2e", options=INDIVIDUAL)
    assert order_of_blows(fight, 2, 4, 3) == ["Knife", "Sword", "Axe"]


@pytest.mark.rule("initiative.individual")
@pytest.mark.parametrize(("size", "speed"), [("T", 0), ("M", 3), ("L", 6), ("H", 9), ("G", 12)])
def test_natural_weapons_go_by_size(size, speed):
    beast = monster("Beast", {"kind": "bite", "damage": 1}, size=size)
    roll = stage([beast], [dummy()], edition="2e", options=INDIVIDUAL).play_round().one("initiative", by="Beast")
    assert sum(roll.modifiers.values()) == -speed


@pytest.mark.rule("initiative.individual")
def test_a_spell_goes_by_its_casting_time():
    fight = stage([caster("fireball")], [dummy()], edition="2e", distance=60, options=INDIVIDUAL).play_round()
    assert fight.one("initiative", by="Caster").reasons == {"casting time": -3}


@pytest.mark.parametrize(
    ("edition", "distance", "first"), [("1e", 40, "Quick"), ("1e", 0, "Archer"), ("2e", 40, "Archer")]
)
def test_1e_dexterity_quickens_missiles_only(edition, distance, first):
    fight = stage([bowman("Quick", dex=17)], [bowman()], edition=edition, distance=distance)
    assert order_of_blows(fight, *([3, 4] if edition == "1e" else [4, 3]))[0] == first


@pytest.mark.parametrize(
    ("edition", "winner", "order"),
    [
        ("1e", 0, ["Hero", "Foe", "Hero"]),
        ("1e", 1, ["Hero", "Foe", "Hero"]),
        ("2e", 0, ["Hero", "Foe", "Hero"]),
        ("2e", 1, ["Foe", "Hero", "Hero"]),
    ],
)
@pytest.mark.parametrize("number", [1, 2])
def test_a_warriors_second_blow_is_last_and_in_1e_his_first_is_first(edition, winner, order, number):
    fight = stage([character("fighter", 13)], [man("Foe", hp=99)], edition=edition).first(winner).play_round(2)
    assert actors(fight.events("attack", round=number)) == order


@both_editions
def test_a_monsters_attacks_fall_together(edition):
    beast = monster("Beast", {"damage": 1, "rate": 2}, {"damage": 1})
    assert actors(stage([beast], [man("Foe")], edition=edition).play_round().events("attack")) == ["Beast"] * 3 + [
        "Foe"
    ]


@both_editions
def test_a_zombie_always_strikes_last(edition):
    fight = stage([man("Zombie", strikes_last=True)], [man("Foe")], edition=edition).play_round()
    assert actors(fight.events("attack")) == ["Foe", "Zombie"]
