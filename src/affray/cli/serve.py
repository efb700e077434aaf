"""`affray serve`."""

from pathlib import Path
from typing import Annotated

import typer

USUAL_PORT = 8127


def serve_command(
    port: Annotated[
        int, typer.Option(metavar="P", min=0, max=65535, help="The port to listen on; 0 is any free one.")
    ] = USUAL_PORT,
    data: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where your work is kept; your user data folder if absent.")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")] = False,
    share: Annotated[
        bool, typer.Option("--share", help="Serve the local network too: players freely, the referee by a secret link.")
    ] = False,
) -> None:
    """Build encounters, see their odds and run them, in your browser."""
    from affray.web.server import serve

    serve(port, data, browser=not no_browser, share=share, say=typer.echo)
