"""The quality of the dice. Each bound is about five standard deviations of the exact distribution."""

import math
from collections import Counter
from itertools import pairwise

import pytest

from affray.engine.model.dice import MULTIPLIER, Generator


def seeded(seed, index):
    generator = Generator()
    generator.seed(seed, index)
    return generator


def assert_uniform(values, cells):
    counts = Counter(values)
    expected = len(values) / cells
    chi_square = sum((times - expected) ** 2 / expected for times in counts.values()) + (cells - len(counts)) * expected
    assert len(counts) <= cells
    assert abs(chi_square - (cells - 1)) < 5 * math.sqrt(2 * (cells - 1)) + 3


@pytest.mark.parametrize("sides", [6, 20, 100])
def test_every_face_is_equally_likely(sides):
    generator = seeded(1, 0)
    rolls = [generator.throw(1, sides) for _ in range(60_000)]
    assert set(rolls) == set(range(1, sides + 1))
    assert_uniform(rolls, sides)


def test_one_roll_says_nothing_of_the_next_two():
    generator = seeded(2, 0)
    assert_uniform([(generator.below(10), generator.below(10), generator.below(10)) for _ in range(60_000)], 1000)


def test_the_first_rolls_of_neighbouring_fights_are_independent():
    firsts = [seeded(3, index).below(20) for index in range(60_000)]
    assert_uniform(list(pairwise(firsts))[::2], 400)


def test_the_first_rolls_of_neighbouring_seeds_are_independent():
    firsts = [seeded(seed, 0).below(20) for seed in range(60_000)]
    assert_uniform(list(pairwise(firsts))[::2], 400)


def test_no_two_fights_of_nearby_seeds_share_their_dice():
    states = [seeded(seed, index).state for seed in range(100) for index in range(500)]
    assert len(set(states)) == len(states)


@pytest.mark.parametrize(("seed", "index"), [(0, 0), (2**62, 2**62), (2**32 - 1, 2**32 - 1)])
def test_it_is_multiply_with_carry_in_63_bits(seed, index):
    """Python's own unbounded integers give the same stream, so the compiled build does not overflow."""
    generator = seeded(seed, index)
    state = generator.state
    for _ in range(1000):
        carry, low = divmod(state, 2**32)
        state = low * MULTIPLIER + carry
        assert generator.below(1000) == state % 2**32 * 1000 // 2**32
        assert 0 < generator.state == state < 2**63


def test_streams_that_differ_only_in_high_bits_are_independent():
    """Live odds finish the open step from one, and play on from the other. Their first coins should agree by half."""
    one, other, agreed = Generator(), Generator(), 0
    for index in range(10_000):
        one.seed(1, index)
        other.seed(1, (1 << 41) + index)
        agreed += one.below(2) == other.below(2)
    assert abs(agreed - 5_000) < 200  # four standard deviations
