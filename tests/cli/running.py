"""The command, as a user runs it."""

import subprocess
import sys

COMMAND = [sys.executable, "-m", "affray"]


def affray(*arguments):
    return subprocess.run([*COMMAND, *map(str, arguments)], capture_output=True, encoding="utf-8", timeout=120)
