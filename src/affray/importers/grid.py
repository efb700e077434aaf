"""Tables of creatures, with the labels along the top or down the side."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from affray.importers.draft import Block
from affray.importers.labels import CORE, LISTS, SCENERY, field_of_header
from affray.importers.phrases import is_nothing, shortened

Row = list[str]

MOST_LABELS = 100
FIGURE = re.compile(r"^-?\d|(?<![Ww]eapon) -?\d")
SEPARATOR = re.compile(r"[-=_:*~+ ]*")
TOTAL = re.compile(r"(?:grand |sub)?totals?:?|sum|average|mean", re.IGNORECASE)
MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
MONTH = "|".join(MONTHS)
DATE = re.compile(
    rf"(?P<day>\d\d?)[- ](?P<month>{MONTH})(?:[- ]\d{{2,4}})?|(?P<month_first>{MONTH})[- ](?P<day_last>\d\d?)"
    r"|\d{4}-(?P<numbers>\d\d-\d\d)(?: 00:00:00)?|(?P<slashed>\d\d?/\d\d?)/\d{4}",
    re.IGNORECASE,
)
# The order of the Monstrous Compendium's figures, which a list with no header follows.
COMPENDIUM = (
    "name", "climate", "frequency", "organization", "activity cycle", "diet", "int", "treasure", "alignment",
    "no. appearing", "ac", "move", "hd", "thac0", "attacks", "damage", "special", "special",
    "magic resistance", "size", "morale", "xp",
)  # fmt: skip
LOOKS = {"attacks": re.compile(r"\d (?:x )?(?:claw|bite|weapon|touch)"), "damage": re.compile(r"\dd\d")}
FREQUENCY = re.compile(r"(?:very )?rare|(?:un)?common|unique", re.IGNORECASE)


def is_header(row: Row) -> bool:
    """A creature's row may hold letters that are also labels, but it holds figures too."""
    if sum(bool(FIGURE.search(cell)) for cell in row) * 4 > len(list(filter(None, row))):
        return False
    fields = {field_of_header(cell) for cell in row if cell} - {None}
    return len(fields) > 1 and bool(fields & CORE)


def blocks_in_grid(rows: list[Row], title: str = "", first_row: int = 1) -> tuple[list[Block], list[str]]:
    """A table's creatures, and warnings about the table. There are none if it has no labels."""
    numbered = [(number, row) for number, row in enumerate(rows, first_row) if not all(map(SEPARATOR.fullmatch, row))]
    rows = [row for _, row in numbered]
    if rows and all(len(row) == len(COMPENDIUM) and FREQUENCY.match(row[2]) for row in rows):
        blocks, warnings = under_headers([(0, list(COMPENDIUM)), *numbered])
        return blocks, [*warnings, "there is no header; the columns are taken in the Monstrous Compendium's order"]
    if any(map(is_header, rows)):
        return under_headers(numbered)
    return beside_labels(rows, title), []


def is_form(row: Row) -> bool:
    """Labels and values in turn along a row: | AC | 5 | HD | 2 |."""
    return len(row) > 3 and all(map(field_of_header, row[::2])) and not any(map(field_of_header, row[1::2]))


def under_headers(rows: list[tuple[int, Row]]) -> tuple[list[Block], list[str]]:
    blocks: list[Block] = []
    warnings: list[str] = []
    unread: dict[str, None] = {}
    header: Row = []
    fields: list[str | None] = []
    for index, (number, row) in enumerate(rows):
        if is_header(row):
            header, fields = row, columns(row)
            warnings += guess_columns(header, fields, rows[index + 1][1] if index + 1 < len(rows) else [])
            continue
        if not header or (row[0].startswith("#") and not any(row[1:])):
            continue
        block = block_of(fields, row, f"row {number}")
        if fault := why_left_out(block, row):
            warnings.append(f'row {number} ("{shortened(" ".join(filter(None, row)), 30)}") {fault}, and is left out')
            continue
        if any(row[len(header) :]):
            block.warnings.append(f"row {number} has more cells than the header; its figures may be misplaced")
        unread |= {label: None for label, field, cell in zip(header, fields, row, strict=False) if cell and not field}
        blocks.append(block)
    if not blocks:
        warnings.append("the table has a header and no creature under it")
    if unread:
        warnings.append(f"these columns are not read: {labels_listed(list(unread))}")
    return blocks, warnings


def labels_listed(labels: list[str]) -> str:
    return shortened(", ".join(label or "(no label)" for label in labels), 200)


def why_left_out(block: Block, row: Row) -> str:
    name = block.fields.get("name", "")
    figures = [value for field, value in block.fields.items() if field in CORE and not is_nothing(value)]
    has_figures = any(re.search(r"\d", value) for value in figures) or (name and figures)
    if TOTAL.fullmatch(name) or TOTAL.fullmatch(row[0]) or not has_figures:
        return "is no creature"
    return "has a count of 0" if block.fields.get("count") == "0" else ""


def guess_columns(header: Row, fields: list[str | None], first: Row) -> Iterator[str]:
    """Attacks and damage under headers that are not known, by the look of the first row."""
    for field, look in LOOKS.items():
        unknown = (index for index, cell in enumerate(first[: len(fields)]) if not fields[index] and look.match(cell))
        if field not in fields and (index := next(unknown, None)) is not None:
            fields[index] = field
            yield f'the column "{shortened(header[index])}" is taken to be the {field}'


def columns(header: Row) -> list[str | None]:
    """Of two columns for one figure the fuller is read; with no column of names, the first unknown one serves."""
    fields = [field_of_header(label) for label in header]
    if {"str", "int"} <= set(fields) and "dex" not in fields:
        fields = ["dex" if label.upper() == "D" else field for label, field in zip(header, fields, strict=True)]
    chosen: dict[str | None, int] = {}
    for index, field in enumerate(fields):
        if field not in chosen or header[index].lower().endswith(("long", "long)")):
            chosen[field] = index
    fields = [field if field in LISTS or chosen[field] == index else None for index, field in enumerate(fields)]
    if "name" not in fields and None in fields[:2]:
        fields[fields.index(None)] = "name"
    return fields


def block_of(fields: list[str | None], cells: Row, place: str) -> Block:
    block = Block(place=place)
    for field, cell in zip(fields, cells, strict=False):
        if field and cell and field not in SCENERY:
            block.add(field, undated(block, field, cell))
    if counted := re.fullmatch(r"(.+?)(?: \((\d{1,4})\)| x ?(\d{1,4}))", block.fields.get("name", "")[:200]):
        block.fields["name"] = counted[1]
        block.add("count", counted[2] or counted[3])
    if not re.fullmatch(r"\d{0,6}", block.fields.get("count", "")):
        block.add("appearing", block.fields.pop("count"))
    return block


def undated(block: Block, field: str, cell: str) -> str:
    """A spreadsheet turns 1-6, 1/2 and 3/2 into dates."""
    date = DATE.fullmatch(cell) if field in ("hd", "hp", "damage", "attacks", "count", "appearing", "level") else None
    if not date:
        return cell
    if month := date["month"] or date["month_first"]:
        numbers = [MONTHS.index(month.lower()) + 1, int(date["day"] or date["day_last"])]
    else:
        numbers = [int(number) for number in re.split("[-/]", date["numbers"] or date["slashed"])]
    low, high = sorted(numbers)
    if field == "attacks":
        meant = f"{high}/{low}"
    else:
        meant = (
            f"{low}/{high}" if field == "level" or (field == "hd" and low == 1 and high in (2, 4)) else f"{low}-{high}"
        )
    block.warnings.append(f'the date "{cell}" is read as {meant}, which a spreadsheet would have turned into it')
    return meant


def beside_labels(rows: list[Row], title: str) -> list[Block]:
    """One creature to a column, under its name."""
    if any(map(is_form, rows)):
        rows = [list(pair) for row in rows for pair in zip_longest(row[::2], row[1::2], fillvalue="")]
    fields = [field_of_header(row[0]) for row in rows]
    if len(CORE.intersection(fields)) < 2:
        return []
    first = next(index for index, field in enumerate(fields) if field)
    names = rows[first - 1] if first else []
    if len(names) == 1 or (names and not any(names[1:])):
        title, names = names[0], []
    return list(creature_columns(rows, fields, names, title))


def creature_columns(rows: list[Row], fields: list[str | None], names: Row, title: str) -> Iterator[Block]:
    labelled = [(field, row) for field, row in zip(fields, rows, strict=True) if field][:MOST_LABELS]
    width = max(len(row) for _, row in labelled)
    unread = [
        row[0] for field, row in zip(fields, rows, strict=True) if not field and row is not names and any(row[1:])
    ]
    for column in range(1, width):
        cells = [row[column] if column < len(row) else "" for _, row in labelled]
        if not any(cells):
            continue
        block = block_of([field for field, _ in labelled], cells, f"column {column + 1}")
        name = names[column] if column < len(names) and width > 2 else ""
        block.heading = f"{title}, {name}" if title and len(name.split()) == 1 else name or title
        if unread:
            block.warnings.append(f"these rows are not read: {labels_listed(unread)}")
        yield block
