"""A pasted passage: running text with stat blocks in it, and tables among the text."""

import re
from dataclasses import replace
from itertools import groupby

from affray.importers.clean import plain_text
from affray.importers.draft import Block
from affray.importers.grid import blocks_in_grid
from affray.importers.phrases import split, tidy, without_asides
from affray.importers.scan import scan

LONGEST_TITLE = 60
KIND_AND_VALUE = re.compile(r"([A-Za-z][A-Za-z ]{0,20}): *(\S.*)")


def blocks_in_passage(text: str) -> tuple[list[Block], list[str]]:
    """Tables are read first and blanked out, so that the rest keeps its line numbers."""
    lines = plain_text(text).split("\n")
    placed: list[tuple[int, Block]] = []
    warnings: list[str] = []
    for in_table, group in groupby(enumerate(list(lines)), key=lambda line: line[1].count("|") > 1):
        if not in_table:
            continue
        numbers, rows = zip(*((number, cells_of(line)) for number, line in group), strict=True)
        above = next((line for line in reversed(lines[max(0, numbers[0] - 4) : numbers[0]]) if line.strip()), "")
        blocks, remarks = blocks_in_grid(list(rows), tidy(above) if len(above) < LONGEST_TITLE else "", numbers[0] + 1)
        if blocks:
            placed += [(numbers[0] + 1, block) for block in blocks]
            warnings += remarks
            lines[numbers[0] : numbers[-1] + 1] = [""] * len(numbers)
    blocks, strays = scan("\n".join(lines))
    placed += [(int(block.place.split()[1]), kind) for block in blocks for kind in kinds_of(block)]
    return [block for _, block in sorted(placed, key=lambda each: each[0])], warnings + strays


def cells_of(line: str) -> list[str]:
    return [" ".join(cell.split()) for cell in line.strip().removeprefix("|").removesuffix("|").split("|")]


def kinds_of(block: Block) -> list[Block]:
    """A column that describes several kinds of a creature gives a member for each."""
    values = {field: by_kind(value) for field, value in block.fields.items()}
    kinds = list(values.get("hd", {}))
    if len(kinds) < 2 or not any(list(each) == kinds for field, each in values.items() if field != "hd"):
        return [block]
    return [
        replace(
            block,
            heading=f"{block.heading.rstrip()}, {kind}".lstrip(", "),
            fields={field: values[field].get(kind, value) for field, value in block.fields.items()},
        )
        for kind in kinds
    ]


def by_kind(value: str) -> dict[str, str]:
    """ "Black: 7" on a line for each kind, or "5 (normal), 3 (giant)"."""
    lines = [KIND_AND_VALUE.fullmatch(line.strip()) for line in value.split("\n")]
    if all(lines):
        return {line[1].lower(): line[2] for line in lines if line}
    phrases = [(phrase, re.search(r"\((?:[^()]* for )?([A-Za-z ]{1,20})\)$", phrase)) for phrase in split(value, ",")]
    if all(kind for _, kind in phrases):
        return {kind[1].lower(): without_asides(phrase) for phrase, kind in phrases if kind}
    return {}
