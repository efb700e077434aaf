"""`affray impact`."""

from typing import Annotated

import typer

from affray.cli.common import FileArgument, HtmlOption, JsonOption, SeedOption, WorkersOption


def impact_command(
    file: FileArgument,
    fights: Annotated[
        int | None, typer.Option(metavar="N", help="Fights for each rule; if absent, enough to know its worth to ±1%.")
    ] = None,
    seed: SeedOption = None,
    workers: WorkersOption = None,
    html: HtmlOption = None,
    as_json: JsonOption = False,
) -> None:
    """What is each special rule in this encounter worth?"""
    from affray.analysis.impact import impact
    from affray.cli.output import open_encounter, present
    from affray.cli.progress import progress_shown
    from affray.report.charts import impact_charts
    from affray.report.impact import impact_layout

    encounter = open_encounter(file, html)
    with progress_shown() as progress:
        report = impact(encounter, fights=fights, seed=seed, workers=workers, progress=progress)
    present(report, encounter, impact_layout(report), impact_charts, as_json=as_json, html=html)
