"""A pasted passage: running text with stat blocks in it, and tables among the text."""

import re
from collections.abc import Iterator
from itertools import groupby, takewhile

from affray.importers.clean import plain_text
from affray.importers.draft import Block
from affray.importers.grid import Row, blocks_in_grid, is_header
from affray.importers.kinds import kinds_of
from affray.importers.labels import field_of_header
from affray.importers.phrases import tidy
from affray.importers.scan import scan

LONGEST_TITLE = 60
LINES_TO_TITLE = 12
COLUMN_GAP = re.compile(r" *\t *| {2,}")
# "11 hp each", "2+2 HD"
FIGURE_FIRST = re.compile(
    r"(?:(?<=[,;(:])|(?<= [-|]))( ?)(\d{1,3}(?:[+/-]\d)?) ?(hp|HP|HD|hit points)\b(?= each| ea\b| [-|] |[,;).]|$)",
    re.MULTILINE,
)


def blocks_in_passage(text: str) -> tuple[list[Block], list[str]]:
    """Tables are read first and blanked out, so that the rest keeps its line numbers."""
    lines = plain_text(text).split("\n")
    placed: list[tuple[int, Block]] = []
    warnings: list[str] = []
    for start, rows in [*ruled_tables(lines), *aligned_tables(lines)]:
        above = next((line for line in reversed(lines[max(0, start - LINES_TO_TITLE) : start]) if line.strip()), "")
        blocks, remarks = blocks_in_grid(rows, tidy(above) if len(above) < LONGEST_TITLE else "", start + 1)
        if blocks:
            placed += [(start + 1, block) for block in blocks]
            warnings += remarks
            lines[start : start + len(rows)] = [""] * len(rows)
    blocks, strays = scan(FIGURE_FIRST.sub(label_first, "\n".join(lines)))
    placed += [(int(block.place.split()[1]), kind) for block in blocks for kind in kinds_of(block)]
    return [block for _, block in sorted(placed, key=lambda each: each[0])], warnings + strays


def label_first(figure: re.Match[str]) -> str:
    """Hit points after a colon may be a label's own value: "Hit Dice: 2 hp"."""
    before = figure.string[max(0, figure.start() - 5) : figure.start()].lower()
    if before.endswith(":") and (figure[3] != "HD" or before.endswith("dice:")):
        return figure[0]
    return f"{figure[1]}{figure[3]} {figure[2]}"


def ruled_tables(lines: list[str]) -> Iterator[tuple[int, list[Row]]]:
    """Runs of lines with bars between their cells, and where each starts."""
    start = 0
    for ruled, group in groupby(lines, key=lambda line: line.count("|") > 1):
        run = list(group)
        if ruled:
            yield start, [tidy_cells(line.strip().removeprefix("|").removesuffix("|").split("|")) for line in run]
        start += len(run)


def tidy_cells(cells: list[str]) -> Row:
    return [" ".join(cell.split()) for cell in cells]


def aligned_tables(lines: list[str]) -> Iterator[tuple[int, list[Row]]]:
    """Columns set off by tabs or spaces, from a header to the next empty line."""
    start = 0
    while start < len(lines):
        rows = []
        if header := aligned_header(lines[start]):
            below = (lines[index] for index in range(start + 1, len(lines)))
            rows = [aligned_cells(line, len(header)) for line in takewhile(str.strip, below)]
            yield start, [header, *rows]
        start += 1 + len(rows)


def aligned_header(line: str) -> Row:
    if len(line) > 300 or re.search(r"[|:;,]|\b\d", line):
        return []
    for cells in (COLUMN_GAP.split(line.strip()), line.split()):
        if len(cells) > 2 and is_header(cells) and sum(map(bool, map(field_of_header, cells))) * 3 > len(cells) * 2:
            return cells
    return []


def aligned_cells(line: str, width: int) -> Row:
    """Where single spaces part the columns, the name takes the words before the first figure."""
    cells = COLUMN_GAP.split(line.strip(" "))
    if len(cells) == width or "\t" in line:
        return tidy_cells(cells)
    words = line.split()
    name = list(takewhile(lambda word: not re.match(r"-?\d", word), words))[: max(1, len(words) - width + 1)]
    cells = [" ".join(name), *words[len(name) :]]
    return cells if len(cells) == width else [line.strip()]
