"""One encounter's odds, refined batch by batch."""

from collections.abc import Callable, Iterator
from functools import partial

from affray.analysis.batches import Counts, Setup, add_counts, batch_size, count_fights, spans
from affray.analysis.intervals import Z, half_width, wilson
from affray.analysis.limits import MAX_FIGHTS, check_range
from affray.analysis.summary import players_side

MARGIN = 0.005


def fights_for(margin: float, p: float = 0.5) -> int:
    """Enough to know a chance near `p` to within the margin."""
    return int(Z * Z * p * (1 - p) / margin**2) + 1


class Estimate:
    """Run its `jobs` anywhere, and `add` their results in order until it is `done`.

    It is done after `fights`, or else when every side's chance to win and the players' risks are known to ±`margin`.
    """

    def __init__(self, setup: Setup, seed: int, fights: int | None = None, margin: float = MARGIN) -> None:
        check_range("fights", fights, 1, MAX_FIGHTS)
        self.setup = setup
        self.seed = seed
        self.counts: Counts = {"fights": 0}
        self._wanted = fights
        self._margin = margin

    @property
    def fights(self) -> int:
        played: int = self.counts["fights"]
        return played

    @property
    def done(self) -> bool:
        if self._wanted is not None:
            return self.fights >= self._wanted
        return self.fights > 0 and half_width(wilson(self._most_doubtful(), self.fights)) <= self._margin

    @property
    def expected(self) -> int:
        """How many fights it is likely to take in all."""
        if self._wanted is not None:
            return self._wanted
        if self.done:
            return self.fights
        p = self._most_doubtful() / self.fights if self.fights else 0.5
        return max(self.fights + 1, fights_for(self._margin, p))

    def jobs(self, until: int | None = None) -> Iterator[Callable[[], Counts]]:
        """Short calls that pickle, for the fights not yet added."""
        last = until or self._wanted or fights_for(self._margin)
        for start, count in spans(self.fights, last, batch_size(self.setup)):
            yield partial(count_fights, self.setup, self.seed, start, count)

    def add(self, counts: Counts) -> None:
        self.counts = add_counts(self.counts, counts)

    def _most_doubtful(self) -> int:
        sides = self.counts["sides"]
        players = sides[players_side(self.setup)]
        watched: list[int] = [*(side["wins"] for side in sides), players["any_dead"], players["all_down"]]
        return min(watched, key=lambda times: abs(2 * times - self.fights))
