"""A Dask cluster as an executor."""

from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from importlib.metadata import version
from typing import Any

from affray.errors import InputError

SECONDS_TO_CONNECT = 4


@contextmanager
def dask_executor(address: str) -> Iterator[tuple[Executor, int]]:
    """The executor, and how many jobs it can run at once."""
    with _connect(address) as client:
        _check_workers(client, address)
        yield client.get_executor(pure=False), sum(client.nthreads().values())


def _connect(address: str) -> Any:
    try:
        import distributed
        from distributed.comm.addressing import get_address_host_port
    except ImportError:
        raise InputError("Dask is not installed", place="scheduler", suggestion="Install affray[dask].") from None
    connect: Any = distributed.Client
    try:
        get_address_host_port(address)  # a client would go on retrying even an address that it cannot read
        return connect(address, timeout=SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(
            f"no Dask scheduler answers at {address}", place="scheduler", suggestion="Give it as tcp://HOST:8786."
        ) from error


def _check_workers(client: Any, address: str) -> None:
    """Another release might have other rules, and the cells would silently disagree."""
    ours = version("affray")
    theirs = client.run(version, "affray", on_error="return")
    if not theirs:
        raise InputError(f"the cluster at {address} has no workers", place="scheduler")
    for worker, found in theirs.items():
        if found != ours:
            raise InputError(f"worker {worker} does not have Affray {ours}", place="scheduler")
