from itertools import product
from math import comb

import pytest

from affray.analysis.intervals import paired_difference, wilson


@pytest.mark.parametrize(
    ("times", "fights", "low", "high"), [(81, 263, 0.2553, 0.3662), (0, 20, 0, 0.1611), (20, 20, 0.8389, 1)]
)
def test_wilson_intervals_match_the_formula_worked_by_hand(times, fights, low, high):
    chance = wilson(times, fights)
    assert (chance["low"], chance["high"]) == pytest.approx((low, high), abs=5e-5)


def test_pairs_that_all_agree_still_leave_some_doubt():
    difference = paired_difference((0, 0), 1000)
    assert difference["low"] < difference["change"] == 0 < difference["high"] < 0.003


@pytest.mark.parametrize(("up", "down"), [(0.3, 0.1), (0.05, 0.01), (0.2, 0.2)])
def test_a_paired_interval_covers_the_truth_95_times_in_100(up, down):
    pairs, covered = 120, 0
    for ups, downs in product(range(pairs + 1), repeat=2):
        if (same := pairs - ups - downs) >= 0:
            interval = paired_difference((ups - downs, ups + downs), pairs)
            if interval["low"] <= up - down <= interval["high"]:
                ways = comb(pairs, ups) * comb(pairs - ups, downs)
                covered += ways * up**ups * down**downs * (1 - up - down) ** same
    assert 0.94 < covered < 0.97
