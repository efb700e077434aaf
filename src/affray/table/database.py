"""The one SQLite file that holds everything which the app keeps."""

import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_data_path

from affray.errors import InputError

FILE_NAME = "affray.sqlite3"
APPLICATION_ID = int.from_bytes(b"Afry")

Migration = Sequence[str]

VERSION_1: Migration = (
    """CREATE TABLE library (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        kind TEXT NOT NULL CHECK (kind IN ('encounter', 'party')),
        document TEXT NOT NULL,
        revision INTEGER NOT NULL DEFAULT 1,
        changed REAL NOT NULL,
        binned INTEGER NOT NULL DEFAULT 0
    )""",
    """CREATE TABLE fight (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        title TEXT NOT NULL,
        position INTEGER NOT NULL,
        revision INTEGER NOT NULL,
        round INTEGER NOT NULL,
        over INTEGER NOT NULL,
        changed REAL NOT NULL
    )""",
    """CREATE TABLE stop (
        fight INTEGER NOT NULL REFERENCES fight ON DELETE CASCADE,
        number INTEGER NOT NULL,
        label TEXT NOT NULL,
        events BLOB NOT NULL,
        progress BLOB NOT NULL,
        snapshot BLOB,
        scene BLOB,
        PRIMARY KEY (fight, number)
    )""",
)

# Entry n takes a file from version n to n + 1. Once released, an entry never changes: add another.
MIGRATIONS: Sequence[Migration] = (VERSION_1,)


def default_folder() -> Path:
    return user_data_path("affray", appauthor=False)


class Database:
    """Opens the file in a folder, making or upgrading it as needed. Any thread may use it."""

    def __init__(self, folder: Path, migrations: Sequence[Migration] = MIGRATIONS) -> None:
        self.path = folder / FILE_NAME
        self._lock = threading.RLock()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._connection = sqlite3.connect(self.path, isolation_level=None, check_same_thread=False)
        except (OSError, sqlite3.Error) as error:
            raise self._unusable(error) from None
        try:
            self._prepare(migrations)
        except (sqlite3.Error, InputError) as error:
            self.close()
            raise (error if isinstance(error, InputError) else self._unusable(error)) from None

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """All of the block's changes are on disk when it ends, or none is. An inner block joins the outer one."""
        with self._lock:
            if self._connection.in_transaction:
                yield self._connection
                return
            self._connection.execute("BEGIN IMMEDIATE")
            with self._connection:
                yield self._connection

    def query(self, sql: str, *values: object) -> list[sqlite3.Row]:
        with self._lock:
            return self._connection.execute(sql, values).fetchall()

    @property
    def version(self) -> int:
        return int(self.query("PRAGMA user_version")[0][0])

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    def _prepare(self, migrations: Sequence[Migration]) -> None:
        self._connection.row_factory = sqlite3.Row
        # The default rollback journal leaves one file that is whole between commits, so a copy of it is a backup.
        self._connection.execute("PRAGMA synchronous = EXTRA")
        self._connection.execute("PRAGMA foreign_keys = ON")
        with self.transaction() as connection:
            self._check_is_ours(len(migrations))
            for version in range(self.version, len(migrations)):
                for statement in migrations[version]:
                    connection.execute(statement)
                connection.execute(f"PRAGMA user_version = {version + 1}")
                connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")

    def _check_is_ours(self, newest: int) -> None:
        if self.query("SELECT 1 FROM sqlite_master") and self.query("PRAGMA application_id")[0][0] != APPLICATION_ID:
            raise self._unusable("it is another program's database")
        if self.version > newest:
            raise InputError(
                f"it was written by a newer Affray (its version is {self.version}; this one reads up to {newest})",
                file=str(self.path),
                suggestion="Upgrade Affray, or name another folder with --data.",
            )

    def _unusable(self, reason: object) -> InputError:
        cause = f"it cannot be used ({getattr(reason, 'strerror', reason)})"
        return InputError(cause, file=str(self.path), suggestion="Name another folder with --data.")
