"""A report as headed blocks of plain text, which the terminal and the printed page each set in their own way."""

from collections.abc import Sequence
from dataclasses import dataclass

from affray.analysis.intervals import Chance, Difference, half_width
from affray.analysis.summary import Report

RISK_NAMES = {"win": "Win", "any_dead": "Someone dies", "all_down": "All down"}
BRIEF_COLUMNS = [*RISK_NAMES.values(), "Mean dead", "Rounds"]


@dataclass(frozen=True)
class Answers:
    """Questions, each with its answer."""

    rows: list[tuple[str, str]]


@dataclass(frozen=True)
class Grid:
    title: str
    columns: list[str]
    rows: list[list[str]]
    figures: range  # the columns that hold numbers
    marked: int | None = None  # the row that is the answer


@dataclass(frozen=True)
class Note:
    text: str


Block = Answers | Grid | Note


@dataclass(frozen=True)
class Layout:
    title: str
    subtitle: str
    blocks: list[Block]


def lay_out(report: Report, blocks: Sequence[Block]) -> Layout:
    subtitle = f"{report['edition']}, {counted(report['fights'], 'fight')}, seed {report['seed']}"
    return Layout(report["title"] or "Encounter", subtitle, list(blocks))


def percent(p: float, decimals: int = 1) -> str:
    """Never rounded to a certainty that it is not."""
    least = 10**-decimals
    if p in (0, 1):
        return f"{p:.0%}"
    if 100 * p < least:
        return f"<{least:.{decimals}f}%"
    if 100 * p > 100 - least:
        return f">{100 - least:.{decimals}f}%"
    return f"{p:.{decimals}%}"


def with_margin(chance: Chance) -> str:
    return f"{percent(chance['p'])} ±{margin(chance):.1f}"


def margin(chance: Chance) -> float:
    """In points, to the farther end: near 0% or 100% an interval is lopsided."""
    return max(0.1, 100 * (chance["high"] - chance["p"]), 100 * (chance["p"] - chance["low"]))


def signed(difference: Difference, *, points: bool = True) -> str:
    """A change with its margin: in points of chance, or as it is."""
    scale, decimals = (100, 1) if points else (1, 2)
    change = round(scale * difference["change"], decimals)
    reach = max(10**-decimals, scale * half_width(difference))
    sign = "+" if change > 0 else "−" if change < 0 else ""
    return f"{sign}{abs(change):.{decimals}f} ±{reach:.{decimals}f}"


def brief_cells(odds: Report) -> list[str]:
    """A row under BRIEF_COLUMNS."""
    chances = [with_margin(odds[risk]) for risk in RISK_NAMES]
    return [*chances, f"{odds['mean_dead']:.2f}", f"{odds['mean_rounds']:.1f}"]


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + ("" if number == 1 else "s")


def headed(member: Report) -> str:
    return f"{member['name']}" + ("" if member["count"] == 1 else f" ×{member['count']:,}")


def words(key: str) -> str:
    return key.replace("_", " ")
