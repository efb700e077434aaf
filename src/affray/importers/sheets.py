"""CSV, TSV and xlsx files as rows of text."""

import csv
import io
import warnings
import zipfile
from collections.abc import Iterable
from itertools import islice

from affray.errors import InputError
from affray.importers.clean import plain_cell
from affray.importers.draft import Block
from affray.importers.grid import Row, blocks_in_grid, is_header
from affray.importers.labels import CORE, field_of_header

DELIMITERS = "\t;,"
LINES_BEFORE_HEADER = 40
MOST_UNPACKED = 50_000_000
MOST_CELLS = 2_000_000


def blocks_in_delimited(text: str) -> tuple[list[Block], list[str]]:
    """Nothing, unless one of the usual delimiters gives a header, or labels down the side of several columns."""
    opening = "\n".join(line[:3000] for line in islice(io.StringIO(text, newline=None), LINES_BEFORE_HEADER))
    for delimiter in DELIMITERS:
        sample = [row for row in rows_of(opening, delimiter) if any(row)] if delimiter in opening else []
        if any(map(is_header, sample)) or is_on_its_side(sample):
            return blocks_in_grid(rows_of(text, delimiter))
    return [], []


def is_on_its_side(rows: list[Row]) -> bool:
    labelled = [row for row in rows if field_of_header(row[0]) in CORE and any(row[1:])]
    return len(labelled) > 1 and (
        all(len(list(filter(None, row))) > 2 for row in labelled) or rows[0][0].lower() == "name"
    )


def rows_of(text: str, delimiter: str) -> list[Row]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    try:
        return [[plain_cell(cell) for cell in row] or [""] for row in reader]
    except csv.Error as error:
        raise InputError(f"it cannot be read as a table ({error})", place=f"line {reader.line_num}") from None


def blocks_in_workbook(data: bytes) -> tuple[list[Block], list[str]]:
    """The creatures on every visible sheet."""
    blocks: list[Block] = []
    remarks: list[str] = []
    sheets = []
    for title, rows in sheets_of(data):
        found, said = blocks_in_grid(rows)
        blocks += found
        remarks += [f'sheet "{title}": {remark}' for remark in said]
        sheets += [f'"{title}"'] if found else []
    if len(sheets) > 1:
        remarks.append(f"the members come from several sheets: {', '.join(sheets)}")
    return blocks, remarks


def sheets_of(data: bytes) -> list[tuple[str, list[Row]]]:
    import openpyxl

    sheets = []
    try:
        if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist()) > MOST_UNPACKED:
            raise InputError(f"unpacked, it is larger than the limit of {MOST_UNPACKED // 1_000_000} MB")
        with warnings.catch_warnings(action="ignore"):
            for sheet in openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets:
                if sheet.sheet_state == "visible":
                    sheet.reset_dimensions()
                    sheets.append((sheet.title, cells_as_text(sheet.iter_rows(values_only=True))))
    except InputError:
        raise
    except Exception as error:  # A damaged workbook fails in the zip, XML or any other layer.
        cause = f"it cannot be read as an xlsx workbook ({error})"
        raise InputError(cause, suggestion="Save it as xlsx or CSV.") from None
    return sheets


def cells_as_text(sheet: Iterable[tuple[object, ...]]) -> list[Row]:
    rows: list[Row] = []
    cells = 0
    for row in sheet:
        rows.append(["" if cell is None else plain_cell(str(cell)) for cell in row] or [""])
        cells += len(row) + 1
        if cells > MOST_CELLS:
            raise InputError(f"a sheet is larger than the limit of {MOST_CELLS:,} cells")
    return rows
