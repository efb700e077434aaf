"""`affray check`."""

from affray.cli.common import FileArgument, JsonOption, print_json, warn


def check_command(file: FileArgument, as_json: JsonOption = False) -> None:
    """Show the encounter as understood, with what to prepare and any warnings."""
    from affray.cli.output import print_layout
    from affray.encounter import load
    from affray.report.check import check_layout

    report = load(file).to_json()
    if as_json:
        print_json(report)
    else:
        print_layout(check_layout(report))
    warn(report["warnings"])
