"""`affray bestiary`."""

from typing import Annotated

import typer

from affray.cli.common import JsonOption, print_json, warn


def bestiary_command(
    name: Annotated[
        list[str] | None,
        typer.Argument(metavar="[NAME]", help='A creature, part of a name, or a type such as "undead"; all if absent.'),
    ] = None,
    edition: Annotated[str, typer.Option(metavar="1e|2e", help="Whose figures to show.")] = "1e",
    maneuver: Annotated[
        str | None, typer.Option("--maneuver", "--manoeuvre", metavar="M", help="Only animals that can do this: leap.")
    ] = None,
    hd: Annotated[str | None, typer.Option("--hd", metavar="HD", help="Only these hit dice: 4, 3-5 or 8+.")] = None,
    files: Annotated[
        list[str] | None, typer.Option("--file", metavar="FILE", help="Add a file of your own creatures; repeatable.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """List or search the creatures, or show one's stat block."""
    from affray.analysis.creatures import creatures
    from affray.cli.output import print_layout
    from affray.report.creatures import creatures_layout

    report = creatures(" ".join(name or []), edition=edition, maneuver=maneuver, hd=hd, files=files or [])
    if as_json:
        print_json(report)
    else:
        print_layout(creatures_layout(report))
    warn(warning for creature in report["creatures"] for warning in creature["warnings"])
