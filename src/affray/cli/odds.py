"""`affray odds`."""

from typing import Annotated

import typer

from affray.cli.common import FileArgument, HtmlOption, JsonOption, SeedOption, WorkersOption

INTERRUPTED = 130


def odds_command(
    file: FileArgument,
    fights: Annotated[
        int | None, typer.Option(metavar="N", help="Fights to play; if absent, enough to know the odds to ±0.5%.")
    ] = None,
    seed: SeedOption = None,
    workers: WorkersOption = None,
    html: HtmlOption = None,
    as_json: JsonOption = False,
) -> None:
    """Will they win, will anyone die, and what will it cost?"""
    from affray.analysis.odds import Interrupted, odds
    from affray.cli.output import open_encounter, present
    from affray.cli.progress import progress_shown
    from affray.report.charts import odds_charts
    from affray.report.odds import odds_layout

    encounter = open_encounter(file, html)
    try:
        with progress_shown() as progress:
            report = odds(encounter, fights=fights, seed=seed, workers=workers, progress=progress)
    except Interrupted as stop:
        report = stop.report
    present(report, encounter, odds_layout(report, file), odds_charts, as_json=as_json, html=html)
    if not report["done"]:
        raise typer.Exit(INTERRUPTED)
