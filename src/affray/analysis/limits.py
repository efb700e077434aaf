"""The numbers that a run is given, checked before any fight is played."""

import secrets

from affray.errors import InputError

MAX_SEED = 2**62
MAX_FIGHTS = 1_000_000_000
MAX_WORKERS = 61  # the most that Windows can wait on
PICKED_SEEDS = 1_000_000  # short enough to copy from a printed page


def check_range(name: str, value: int | None, least: int, most: int) -> None:
    if value is not None and not least <= value <= most:
        raise InputError(f"{value} is out of range", place=name, suggestion=f"Give {least} to {most:,}.")


def choose_seed(seed: int | None) -> int:
    check_range("seed", seed, 0, MAX_SEED)
    return secrets.randbelow(PICKED_SEEDS) if seed is None else seed
