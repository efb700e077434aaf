"""Regeneration, and what weapons and spells cannot do to a monster."""

import pytest
from engine.base.folk import actors, character, monster, undead
from engine.magic.casting import affected, casting, using
from engine.scripted import both_editions, dummy, man, stage

TROLL = monster("Troll", hp=10, regeneration=3, regeneration_delay=3, move=0, int=1)


def struck(foe, damage, *others, **top):
    fight = stage([man("Hero", attacks=[{"damage": damage}])], [foe, *others], **top).idle("Hero")
    return fight.order("Hero", "strike", foe["name"]).dice("attack", 20)


@pytest.mark.rule("monster.regeneration")
@both_editions
def test_a_troll_heals_3_a_round_from_the_third_round_after_its_wound(edition):
    healed = struck(TROLL, 7, edition=edition).play_round(8).events("regenerates")
    assert [(event.round, event.hp) for event in healed] == [(4, 6), (5, 9), (6, 10)]


@pytest.mark.rule("monster.regeneration")
def test_it_gets_up_again_while_the_fight_lasts():
    fight = struck(TROLL, 14, dummy()).play_round(6)
    assert (fight.one("rises").round, fight.acts("Troll")) == (5, ["wait"])


@pytest.mark.rule("monster.regeneration")
def test_but_winners_make_sure_of_it():
    fight = struck(TROLL, 14).finish()
    assert ("dead" in fight["Troll"], fight.outcomes[0]) == (True, "held_field")


@pytest.mark.rule("monster.regeneration")
@pytest.mark.parametrize(("item", "hp"), [("acid", 8), ("flaming oil", 7), ("wand of magic missiles", 10)])
def test_what_fire_or_acid_took_stays_lost(item, hp):
    fight = using(item, TROLL).dice("attack", *[20] * ("wand" not in item))
    assert fight.play_round(8)["Troll"].hp == hp


@pytest.mark.rule("monster.weapon-immunity")
@pytest.mark.parametrize(
    ("needs", "attacker", "harmed"),
    [
        ("silver", character("fighter", weapons=["dagger"]), False),
        ("silver", character("fighter", weapons=["silver dagger"]), True),
        ("silver", character("fighter", weapons=["dagger +1"]), True),
        ("+1", character("fighter", weapons=["silver dagger"]), False),
        ("+2", character("fighter", 9, weapons=["dagger +1"]), False),
        ("+2", character("fighter", weapons=["dagger +2"]), True),
        ("+1", monster("Hero", {"damage": 1}, hd="4"), False),
        ("+1", monster("Hero", {"damage": 1}, hd="4+1"), True),
        ("+2", monster("Hero", {"damage": 1}, hd="6+1"), False),
        ("+2", monster("Hero", {"damage": 1}, hd="6+2"), True),
    ],
)
def test_hit_only_by_silver_or_magic(needs, attacker, harmed):
    fight = stage([attacker], [dummy(hit_only_by=needs)]).order("Hero", "strike").dice("attack", 20).play_round()
    assert (fight["Dummy"].hp < 30) == harmed


@pytest.mark.rule("monster.weapon-immunity")
def test_a_spell_needs_no_plus():
    assert casting("magic missile", dummy(hit_only_by="+3")).play_round()["Dummy"].hp == 24


@pytest.mark.rule("monster.resistance")
@both_editions
@pytest.mark.parametrize(("weapon", "roll", "damage"), [("long sword", 5, 2), ("long sword", 1, 1), ("club", 5, 5)])
def test_edged_weapons_do_half_to_a_skeleton(edition, weapon, roll, damage):
    fight = stage([character("fighter", weapons=[weapon])], [{"creature": "skeleton", "hp": 8}], edition=edition)
    assert fight.hits("Hero", roll).play_round().one("hurt").amount == damage


@pytest.mark.rule("monster.resistance", "monster.immunity")
@pytest.mark.parametrize(
    ("keys", "save", "lost"),
    [
        ({"immune": ["fire"]}, [], 0),
        ({"half_damage_from": ["fire"]}, [1], 2),
        ({"half_damage_from": ["fire"]}, [20], 1),
    ],
)
def test_fire(keys, save, lost):
    assert casting("fireball", dummy(**keys), distance=60).dice("save", *save).play_round()["Dummy"].hp == 30 - lost


@pytest.mark.rule("monster.magic-resistance")
@pytest.mark.parametrize(
    ("edition", "level", "percent"), [("1e", 11, 50), ("1e", 5, 80), ("1e", 13, 40), ("2e", 5, 50)]
)
def test_magic_resistance_goes_by_the_casters_level_in_1e(edition, level, percent):
    fight = casting("magic missile", dummy(count=1, magic_resistance=50), edition=edition, level=level)
    assert (fight.dice("resistance", percent).play_round().one("resistance").needed, fight["Dummy"].hp) == (percent, 30)


@pytest.mark.rule("monster.magic-resistance")
def test_one_whom_it_fails_still_saves_and_oil_is_not_magic():
    drow = dummy(magic_resistance=50)
    assert actors(casting("fireball", drow, distance=60).dice("resistance", 81).play_round().events("save")) == [
        "Dummy"
    ]
    assert using("flaming oil", drow).dice("attack", 20).play_round().events("resistance") == []


@pytest.mark.rule("monster.immunity")
@both_editions
@pytest.mark.parametrize("spell", ["charm monster", "hold person", "hold monster", "fear", "stinking cloud", "command"])
def test_what_the_undead_ignore(edition, spell):
    fight = casting(spell, undead(), edition=edition, distance=10).play_round()
    assert (affected(fight), fight.events("save")) == ([], [])


@pytest.mark.rule("monster.hard-to-hit")
def test_displacement():
    assert stage([man("Hero")], [dummy(hard_to_hit=2)]).play_round().one("attack").needed == 12
