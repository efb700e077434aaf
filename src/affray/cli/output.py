"""What odds, balance, impact and sweep print and write."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from affray.analysis.batches import engine_build
from affray.analysis.summary import Report
from affray.cli.common import console, print_json, warn
from affray.encounter import Encounter, load
from affray.errors import InputError
from affray.report.charts import Chart
from affray.report.layout import Answers, Block, Grid, Layout

if TYPE_CHECKING:
    from rich.console import RenderableType


def open_encounter(file: str, *outputs: str | None) -> Encounter:
    """Whatever can be refused is refused before the first fight."""
    encounter = load(file)
    taken = [Path(file)]
    for output in outputs:
        if output is not None:
            _check_output(Path(output), taken)
            taken.append(Path(output))
    warn(encounter.warnings)
    _mention_slow_engine()
    return encounter


def _check_output(output: Path, taken: list[Path]) -> None:
    if os.path.isdir(output) or not os.path.isdir(output.parent):  # noqa: PTH112 (these never raise)
        raise InputError("cannot be written", file=str(output), suggestion="Name a file in a folder that exists.")
    if output.suffix.lower() == ".toml" or os.path.realpath(output) in map(os.path.realpath, taken):
        raise InputError("that is the name of an encounter file or of another output", file=str(output))


def present(
    report: Report,
    encounter: Encounter,
    layout: Layout,
    charts: Callable[[Report], list[Chart]],
    *,
    as_json: bool,
    html: str | None,
) -> None:
    warn(warning for warning in report["warnings"] if warning not in encounter.warnings)
    if as_json:
        print_json(report)
    else:
        print_layout(layout)
    if html is not None:
        from affray.report.page import page

        write_file(html, page(layout, charts(report), encounter, report["warnings"]))


def _mention_slow_engine() -> None:
    if engine_build() == "interpreted":
        typer.echo(
            "Note: the engine is interpreted, which gives the same results far more slowly. "
            "Install Affray where there is a C compiler to compile it.",
            err=True,
        )


def print_layout(layout: Layout) -> None:
    from rich.text import Text

    terminal = console()
    with terminal.capture() as captured:
        terminal.print(Text.assemble((layout.title, "bold"), (f" ({layout.subtitle})", "dim")))
        for block in layout.blocks:
            if isinstance(block, Answers | Grid):
                terminal.print()
            terminal.print(_rendered(block))
    typer.echo("\n".join(line.rstrip() for line in captured.get().splitlines()))


def _rendered(block: Block) -> "RenderableType":
    from rich import box
    from rich.table import Table
    from rich.text import Text

    if isinstance(block, Answers):
        table = Table.grid(padding=(0, 2))
        table.add_column(style="bold", no_wrap=True)
        table.add_column(overflow="fold")
        for row in block.rows:
            table.add_row(*row)
        return table
    if isinstance(block, Grid):
        table = Table(
            title=block.title or None, title_justify="left", title_style="bold", min_width=len(block.title),
            box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True,
        )  # fmt: skip
        for index, column in enumerate(block.columns):
            table.add_column(column, justify="right" if index in block.figures else "left", overflow="fold")
        for index, cells in enumerate(block.rows):
            table.add_row(*cells, style="bold" if index == block.marked else None)
        return table
    return Text(block.text, style="dim")


def write_file(path: str, text: str, encoding: str = "utf-8") -> None:
    try:
        Path(path).write_text(text, encoding=encoding, newline="")
    except OSError as error:
        raise InputError(f"cannot be written ({error.strerror})", file=path) from error
    typer.echo(f"Wrote {path}", err=True)
