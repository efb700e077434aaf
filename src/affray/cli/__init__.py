"""The `affray` command."""


def main() -> None:
    # Each worker process imports the entry script again, and has no use for the commands.
    from affray.cli.app import run

    run()
