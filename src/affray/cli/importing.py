"""`affray import`."""

import json
import sys
from typing import Annotated

import typer

STANDARD_INPUT = "-"


def import_command(
    file: Annotated[str, typer.Argument(metavar="FILE", help="The file to read; - is standard input.")],
    edition: Annotated[
        str | None, typer.Option(metavar="1e|2e", help="The edition of your encounter, which sets the scale of morale.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON document.")] = False,
) -> None:
    """Turn stat blocks, a spreadsheet or another tool's file into members, in TOML."""
    from affray.importers import import_bytes, import_file
    from affray.importers.files import MAX_BYTES

    if file == STANDARD_INPUT:
        imported = import_bytes(sys.stdin.buffer.read(MAX_BYTES + 1), name="standard input", edition=edition)
    else:
        imported = import_file(file, edition=edition)
    if as_json:
        typer.echo(json.dumps(imported.to_json(), indent=2))
        return
    # TOML is UTF-8 whatever the console's encoding, and this is often redirected to a file.
    typer.echo(imported.to_toml().encode(), nl=False)
    for warning in imported.warnings:
        typer.echo(f"Warning: {warning}", err=True)
