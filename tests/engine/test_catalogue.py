"""Every rule of the warbands and the animals has a test that is marked as its own."""

import ast
from functools import cache
from pathlib import Path

import pytest

TESTS = Path(__file__).parents[1]
CATALOGUE = [
    "ambush.prepare", "ambush.surprise", "ambush.alert", "ambush.spot", "ambush.blocks", "ambush.fixed", "ambush.cover",
    "spooking.save", "spooking.hireling", "spooking.ends", "spooking.culture", "spooking.immune", "frenzy.effects",
    "frenzy.morale", "frenzy.ends", "frenzy.incite", "frenzy.resist", "frenzy.unruly", "intoxication",
    "berserk.attacks", "berserk.fearless", "berserk.last-stand", "berserk.hit-points", "berserk.weapons", "berserk.who",
    "berserk.xp", "fanatic.zeal", "fanatic.fear", "fanatic.who", "fanatic.frenzy", "footing.ship", "footing.sand-snow",
    "standard.rally", "standard.counterattack", "standard.lost", "champion", "animal.strength", "animal.senses",
    "animal.critical", "animal.biting-bonus", "animal.bite-and-retreat", "animal.bleeding", "animal.charge",
    "animal.toss", "animal.drown", "animal.drown-rescue", "animal.escape", "animal.leap", "animal.snatch",
    "animal.strangle", "animal.trample", "animal.overrun",
]  # fmt: skip


def rules_marked_in(source):
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    marks = [
        call for call in calls if isinstance(call.func, ast.Attribute) and ast.unparse(call.func) == "pytest.mark.rule"
    ]
    return {rule.value for mark in marks for rule in mark.args if isinstance(rule, ast.Constant)}


@cache
def marked():
    """Read from the files, so that it does not matter which tests this run has collected."""
    sources = [path.read_text(encoding="utf-8") for path in TESTS.rglob("test_*.py")]
    return {rule for source in sources if "mark.rule" in source for rule in rules_marked_in(source)}


def test_every_rule_has_a_test():
    assert [rule for rule in CATALOGUE if rule not in marked()] == []


def test_no_mark_misspells_a_rule():
    families = {rule.partition(".")[0] for rule in CATALOGUE}
    assert {rule for rule in marked() if rule.partition(".")[0] in families} <= set(CATALOGUE)


@pytest.mark.parametrize("source", ['# pytest.mark.rule("champion")', 'print("champion")'])
def test_a_mere_mention_is_not_a_mark(source):
    assert rules_marked_in(source) == set()
