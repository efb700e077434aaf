"""`affray odds`."""

from typing import Annotated

import typer

from affray.cli.common import FileArgument, JsonOption, SeedOption, WorkersOption, print_json, warn

INTERRUPTED = 130


def odds_command(
    file: FileArgument,
    fights: Annotated[
        int | None, typer.Option(metavar="N", help="Fights to play; if absent, enough to know the odds to ±0.5%.")
    ] = None,
    seed: SeedOption = None,
    workers: WorkersOption = None,
    as_json: JsonOption = False,
) -> None:
    """Will they win, will anyone die, and what will it cost?"""
    from affray.analysis.odds import Interrupted, odds
    from affray.cli.output import mention_slow_engine, print_layout, progress_shown
    from affray.encounter import load
    from affray.report.odds import odds_layout

    encounter = load(file)
    warn(encounter.warnings)
    mention_slow_engine()
    try:
        with progress_shown("fights") as progress:
            report = odds(encounter, fights=fights, seed=seed, workers=workers, progress=progress)
    except Interrupted as stop:
        report = stop.report
    if as_json:
        print_json(report)
    else:
        print_layout(odds_layout(report))
    if report["interrupted"]:
        raise typer.Exit(INTERRUPTED)
