from contextlib import closing

import pytest

from affray.table.database import Database
from affray.table.fights import Fights


@pytest.fixture
def database(tmp_path):
    with closing(Database(tmp_path)) as opened:
        opened.query("PRAGMA synchronous = OFF")
        yield opened


@pytest.fixture
def fights(database):
    return Fights(database)
