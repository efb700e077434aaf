"""What a class or a race brings to a fight."""

import pytest
from engine.base.folk import character, monster, undead
from engine.magic.casting import affected, casting
from engine.scripted import both_editions, dummy, man, stage


def creeping(level=1, foe=None, edition="1e", **top):
    thief = character("thief", level, weapons=["short sword +1"], str=16, dex=13)
    return stage([man("Friend"), thief], [foe or dummy()], edition=edition, **top)


@pytest.mark.rule("class.backstab")
@both_editions
@pytest.mark.parametrize(("level", "times"), [(1, 2), (5, 3), (9, 4), (13, 5)])
def test_a_backstab_is_at_plus_4_and_multiplies_the_dice_once(edition, level, times):
    fight = creeping(level, dummy(shield=True), edition).order("Hero", "sneak").dice("move-silently", 1).play_round()
    stab = fight.hits("Hero", 3).play_round().one("attack", by="Hero")
    assert (stab.modifiers["class.backstab"], stab.ac, fight["Dummy"].hp) == (4, 6, 30 - 3 * times - 2)
    assert fight.hits("Hero", 3).play_round().last("hurt").amount == 5


@pytest.mark.rule("class.backstab")
def test_a_thief_who_is_heard_has_lost_his_chance():
    fight = creeping().order("Hero", "sneak").dice("move-silently", 16).play_round(2)
    assert fight.one("move-silently").needed == 15
    assert ("class.backstab" in fight.one("attack", by="Hero").modifiers, "sneak" in fight.offered("Hero")) == (
        False,
        False,
    )


@pytest.mark.rule("class.backstab")
@pytest.mark.parametrize("keys", [{"foe": undead()}, {"frontage": 2}])
def test_there_is_none_against_the_dead_or_in_a_corridor(keys):
    assert "sneak" not in creeping(**keys).play_round().offered("Hero")


@pytest.mark.rule("race.foes", "race.giants")
@both_editions
@pytest.mark.parametrize(
    ("race", "foe", "ours", "theirs"),
    [
        ("dwarf", "orc", 1, 0),
        ("dwarf", "ogre", 0, -4),
        ("dwarf", "hill giant", 0, -4),
        ("dwarf", "troll", 0, -4),
        ("dwarf", "gnoll", 0, 0),
        ("gnome", "kobold", 1, 0),
        ("gnome", "gnoll", 0, -4),
        ("human", "ogre", 0, 0),
    ],
)
def test_old_enemies(edition, race, foe, ours, theirs):
    fight = stage([character("fighter", race=race)], [{"creature": foe, "name": "Foe"}], edition=edition).play_round()
    assert fight.last("attack", by="Hero").modifiers.get("race.foes", 0) == ours
    assert fight.last("attack", by="Foe").modifiers.get("race.giants", 0) == theirs


@pytest.mark.rule("race.elf")
@pytest.mark.parametrize("spell", ["sleep", "charm person"])
@pytest.mark.parametrize(("race", "percent"), [("elf", 90), ("half-elf", 30)])
def test_elves_resist_sleep_and_charm(spell, race, percent):
    resisted = casting(spell, character("fighter", race=race)).dice("resistance", percent).play_round()
    assert (affected(resisted), resisted.events("save")) == ([], [])
    caught = casting(spell, character("fighter", race=race)).dice("resistance", percent + 1).play_round()
    assert len(affected(caught) + caught.events("save")) == 1


@pytest.mark.rule("monster.immunity")
@pytest.mark.parametrize(("race", "foe", "saves"), [("elf", "ghoul", 0), ("elf", "ghast", 1), ("half-elf", "ghoul", 1)])
def test_and_a_ghouls_touch_but_not_a_ghasts(race, foe, saves):
    fight = stage([{"creature": foe}], [character("fighter", race=race)]).dice("attack", 20).play_round()
    assert len(fight.events("save", rule="monster.affliction")) == saves


@pytest.mark.rule("attack.race")
@pytest.mark.parametrize(("weapon", "bonus"), [("long sword", 1), ("long bow", 1), ("mace", 0)])
def test_elves_have_their_own_weapons(weapon, bonus):
    fight = stage([character("fighter", race="elf", weapons=[weapon])], [dummy()]).play_round()
    assert fight.last("attack").needed == 15 - bonus


@pytest.mark.rule("class.paladin")
@pytest.mark.parametrize(
    ("edition", "alignment", "rank", "harder"),
    [("1e", "CE", "front", 2), ("2e", "LE", "front", 1), ("1e", "N", "front", 0), ("1e", "CE", "rear", 0)],
)
def test_a_paladin_wards_those_beside_him_from_evil(edition, alignment, rank, harder):
    ours = [man("Friend"), character("paladin", rank=rank)]
    fight = stage(ours, [man("Foe", alignment=alignment)], edition=edition).order("Foe", "strike", "Friend")
    assert fight.play_round().one("attack", by="Foe").needed == 10 + harder


@pytest.mark.rule("class.paladin")
def test_he_lays_on_hands_once_for_2_points_a_level():
    fight = stage([character("paladin", 4, hp=2, max_hp=40)], [dummy()]).play_round(3)
    assert (fight["Hero"].hp, fight.acts("Hero")) == (10, ["use", "strike", "strike"])


@pytest.mark.rule("class.ranger")
@pytest.mark.parametrize(("edition", "foe", "damage"), [("1e", "orc", 7), ("1e", "human", 3), ("2e", "orc", 3)])
def test_a_1e_ranger_adds_his_level_against_giant_kind(edition, foe, damage):
    fight = stage([character("ranger", 4, weapons=["club"])], [dummy(race=foe)], edition=edition).hits("Hero", 3)
    assert fight.play_round().one("hurt").amount == damage


@pytest.mark.rule("monster.immunity")
def test_a_cavalier_knows_no_fear():
    assert casting("fear", character("cavalier")).play_round().one("immune").actor == "Hero"


def test_magic_armor_and_a_magic_shield():
    hero = character("fighter", armor="chain +2", shield=1)
    assert stage([monster("Foe", {"damage": 1})], [hero]).play_round().one("attack", by="Foe").ac == 1
