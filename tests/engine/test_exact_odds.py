"""Small fights, whose odds can be worked out exactly."""

from functools import cache
from math import sqrt

import pytest
from engine.base.folk import caster, character, undead
from engine.scripted import both_editions, dummy, man
from icepool import d

from affray.encounter import from_document
from affray.engine.flow.assemble import assemble
from affray.engine.flow.tally import run_batch

FIGHTS = 3000
SIGMAS = 4


def played(ours, theirs, edition="1e", distance=0, **options):
    sides = [{"name": "Ours", "member": ours}, {"name": "Theirs", "member": theirs}]
    options = {"surprise": False, "morale": False} | options
    document = {"edition": edition, "distance": distance, "options": options, "side": sides}
    return run_batch(assemble(from_document(document).setup), 1, 0, FIGHTS)


def agrees(count, exact):
    return count / FIGHTS == pytest.approx(float(exact), abs=SIGMAS * sqrt(exact * (1 - exact) / FIGHTS))


def blow(needed, damage):
    return (d(20) >= needed).if_else(damage, 0)


def outcomes(die):
    return [(outcome, float(die.probability(outcome))) for outcome in die.outcomes()]


def duel(our_blow, their_blow, first):
    """Our chance of winning, by the hit points on each side. `first` is our chance of striking strictly first."""
    pairs = [(dealt, taken, p * q) for dealt, p in outcomes(our_blow) for taken, q in outcomes(their_blow)]
    both_miss = float(our_blow.probability(0) * their_blow.probability(0))

    @cache
    def chance(ours, theirs):
        total = 0
        for dealt, taken, p in pairs:
            if dealt >= theirs:
                total += p * (first if taken >= ours else 1)
            elif taken < ours and dealt + taken > 0:
                total += p * chance(ours - taken, theirs - dealt)
        return total / (1 - both_miss)

    return chance


HERO = man("Hero", hp=7, thac0=14)
FOE = man("Foe", hp=6, attacks=[{"damage": "1d6+1"}])
HEROS_BLOW, FOES_BLOW = blow(9, d(8)), blow(10, d(6) + 1)


@pytest.mark.parametrize(("edition", "die"), [("1e", d(6)), ("2e", d(10))])
def test_a_duel(edition, die):
    first = float((die > die).probability(True))
    counts = played([HERO], [FOE], edition)["sides"]
    assert agrees(counts[0]["wins"], duel(HEROS_BLOW, FOES_BLOW, first)(7, 6))
    assert agrees(counts[1]["wins"], duel(FOES_BLOW, HEROS_BLOW, first)(6, 7))


def test_with_one_initiative_for_the_fight_there_are_no_draws():
    counts = played([HERO], [FOE], initiative="once")
    assert (agrees(counts["sides"][0]["wins"], duel(HEROS_BLOW, FOES_BLOW, 0.5)(7, 6)), counts["draws"]) == (True, 0)


def test_individual_initiative_with_a_slower_weapon():
    hero = HERO | {"attacks": [{"damage": "1d8", "speed": 2}]}
    foe = FOE | {"attacks": [{"damage": "1d6+1", "speed": 7}]}
    first = float((d(10) + 2 < d(10) + 7).probability(True))
    counts = played([hero], [foe], "2e", initiative="individual")
    assert agrees(counts["sides"][0]["wins"], duel(HEROS_BLOW, FOES_BLOW, first)(7, 6))


def test_hit_points_are_rolled_anew_for_each_fight():
    chance = duel(HEROS_BLOW, FOES_BLOW, 15 / 36)
    exact = sum(p * chance(7, hp) for hp, p in outcomes(2 @ d(8)))
    assert agrees(played([HERO], [FOE | {"hp": None, "hd": 2}])["sides"][0]["wins"], exact)


def test_a_routine_of_three_attacks():
    beast = FOE | {"attacks": [{"damage": "1d2"}, {"damage": "1d2"}, {"damage": "1d4"}]}
    routine = 2 @ blow(10, d(2)) + blow(10, d(4))
    assert agrees(played([HERO], [beast])["sides"][0]["wins"], duel(HEROS_BLOW, routine, 15 / 36)(7, 6))


def test_1e_surprise():
    """Each free segment is one more blow in a fight of one round, at a foe who never strikes back."""
    lost = d(6).map(lambda pips: pips if pips <= 2 else 0)
    blows = (lost - lost).clip(0, None) + 1
    exact = (blows @ HEROS_BLOW >= 6).probability(True)
    assert agrees(played([HERO], [dummy(hp=6)], surprise=True, max_rounds=1)["sides"][0]["wins"], exact)


def test_2e_surprise():
    free_round = ((d(10) <= 3) & (d(10) > 3)).if_else(blow(8, d(8)), 0)
    exact = (free_round + HEROS_BLOW >= 6).probability(True)
    assert agrees(played([HERO], [dummy(hp=6)], "2e", surprise=True, max_rounds=1)["sides"][0]["wins"], exact)


def test_the_sweep():
    hero = character("fighter", 3, weapons=["long sword"])
    exact = (3 @ blow(13, d(8)) >= 7).probability(True)
    assert agrees(played([hero], [dummy(hd="1-1", hp=7)], max_rounds=1)["sides"][0]["wins"], exact)


@both_editions
def test_a_fireball(edition):
    damage = (5 @ d(6)).map(lambda rolled: (d(20) >= 17).if_else(rolled // 2, rolled))
    counts = played([caster("fireball")], [dummy(hp=16)], edition, distance=100, max_rounds=1)
    assert agrees(counts["sides"][0]["wins"], (damage >= 16).probability(True))


@pytest.mark.parametrize(("edition", "heads"), [("1e", d(12)), ("2e", 2 @ d(6))])
def test_turning_three_skeletons(edition, heads):
    counts = played([character("cleric", move=0)], [undead(count=3, hp=5, move=1)], edition, 60, max_rounds=3)
    assert agrees(counts["sides"][0]["wins"], ((d(20) >= 10) & (heads >= 3)).probability(True))
