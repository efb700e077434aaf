"""Being dragged under by a crocodile, and pulled out."""

import pytest
from engine.animals.beasts import CRITICAL, HIT, attacks, beast, hunt
from engine.scripted import both_editions, dummy, man

pytestmark = both_editions

CROCODILE = beast("drown", size="L")
ROWERS = ("Ann", "Bo")


def river(edition, victim, *friends, animal=CROCODILE, **top):
    fight = hunt(edition, animal, victim, *friends, **{"water": True, **top})
    return fight.idle("Victim", *(friend["name"] for friend in friends)).order("Beast", "strike", "Victim")


def under(edition, *strengths, hp=30, animal=CROCODILE):
    friends = [man(name, str=strength, dex=12) for name, strength in zip((*ROWERS, "Cy"), strengths, strict=False)]
    return attacks(river(edition, man("Victim", con=18, hp=hp), *friends, animal=animal), CRITICAL)


def pull(fight, *names):
    for name in names or ROWERS:
        fight.order(name, "pull")
    return fight.play_round()


@pytest.mark.rule("animal.drown")
@pytest.mark.parametrize(
    ("roll", "water", "keys", "dragged"),
    [
        (HIT + 4, True, {}, True),
        (HIT + 3, True, {}, False),
        (20, False, {}, False),
        (20, True, {"type": "undead"}, False),
    ],
)
def test_a_critical_bite_drags_one_who_breathes_into_deep_water(edition, roll, water, keys, dragged):
    assert ("drowning" in attacks(river(edition, dummy("Victim", **keys), water=water), roll)["Victim"]) is dragged


@pytest.mark.rule("animal.drown")
@pytest.mark.parametrize(("constitution", "rounds"), [(3, 1), (6, 1), (7, 2), (12, 2), (13, 3), (18, 3)])
def test_he_has_air_for_half_of_a_third_of_his_constitution(edition, constitution, rounds):
    fight = attacks(river(edition, dummy("Victim", con=constitution)), CRITICAL).play_round(rounds + 1)
    assert fight.one("ability-check").round == 1 + rounds + 1
    assert (fight["Victim"].hp, len(fight.events("attack"))) == (29, 1)


@pytest.mark.rule("animal.drown")
@pytest.mark.parametrize(("constitution", "rounds"), [(6, 1), (12, 1), (18, 2)])
def test_and_half_of_that_if_he_was_surprised(edition, constitution, rounds):
    fight = river(edition, dummy("Victim", con=constitution)).dice("surprise", 1, by="Victim").dice("attack", CRITICAL)
    assert fight.play_round(rounds + 1).one("ability-check").round == rounds + 1


@pytest.mark.rule("animal.drown")
def test_then_each_round_he_checks_at_two_less_or_drowns(edition):
    fight = (
        attacks(river(edition, dummy("Victim", con=12), dummy()), CRITICAL).dice("ability-check", 12, 10, 9).finish()
    )
    assert [(check.needed, check.success) for check in fight.events("ability-check")] == [
        (12, True),
        (10, True),
        (8, False),
    ]
    assert (fight["Victim"].fate, fight.outcomes) == ("drowned", ["left_with_prey", "lost_companion"])


@pytest.mark.rule("animal.drown-rescue")
@pytest.mark.parametrize(("strengths", "shaken"), [((15, 15), True), ((15, 14), False)])
def test_pullers_need_ten_strength_for_each_hit_die(edition, strengths, shaken):
    fight = pull(under(edition, *strengths))
    assert (len(fight.events("shakes")), len(fight.events("pull-too-weak"))) == (shaken, not shaken)
    assert (fight["Victim"].hp < 29, len(fight.events("ability-check"))) == (shaken, 2 * shaken)


@pytest.mark.rule("animal.drown-rescue")
def test_each_shake_does_double_bite_damage_and_two_rounds_free_him(edition):
    fight = pull(under(edition, 15, 15).dice("damage", 5).dice("ability-check", 12, 12))
    assert (fight["Victim"].hp, "drowning" in fight["Victim"]) == (29 - 10, True)
    pull(fight.dice("damage", 3))
    assert (fight["Victim"].hp, "drowning" in fight["Victim"], fight.one("pulled-free").round) == (19 - 6, False, 3)


@pytest.mark.rule("animal.drown-rescue")
def test_a_rescue_broken_in_its_second_round_starts_again(edition):
    fight = pull(pull(under(edition, 15, 15)).dice("ability-check", 13, by="Bo"))
    assert fight.one("pull-broken").round == 3
    assert "drowning" in pull(fight)["Victim"]
    assert "drowning" not in pull(fight)["Victim"]


@pytest.mark.rule("animal.drown-rescue")
def test_so_does_one_that_pauses(edition):
    fight = pull(pull(under(edition, 15, 15)).play_round())
    assert "drowning" in fight["Victim"]


@pytest.mark.rule("animal.drown-rescue")
def test_a_round_succeeds_if_those_still_holding_have_the_strength(edition):
    fight = under(edition, 15, 15, 10)
    for _ in range(2):
        pull(fight.dice("ability-check", 13, by="Cy"), *ROWERS, "Cy")
    assert "drowning" not in fight["Victim"]


@pytest.mark.rule("animal.drown-rescue")
@pytest.mark.parametrize(
    ("strengths", "keys", "act"),
    [
        ((15, 15), {}, "pull"), ((15, 14), {}, "strike"), ((15, 15), {"hp": 10}, "strike"),
        ((15, 15), {"animal": CROCODILE | {"hp": 3}}, "strike"),
    ],
)  # fmt: skip
def test_friends_stab_if_they_are_too_weak_or_the_shaking_would_kill_him_or_it_is_quicker(
    edition, strengths, keys, act
):
    fight = under(edition, *strengths, **keys).rouse(*ROWERS).play_round()
    assert [fight.acts(name)[-1] for name in ROWERS] == [act, act]


@pytest.mark.rule("animal.drown-rescue")
def test_friends_who_begin_to_pull_see_it_through(edition):
    fight = under(edition, 15, 15).rouse(*ROWERS).play_round(2)
    assert fight.one("pulled-free").round == 3
