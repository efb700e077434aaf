import pytest
from web.served import DESKTOP, PATIENCE, Server, chromium


@pytest.fixture(scope="session")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="session")
def running_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("served")) as started:
        yield started


@pytest.fixture
def server(running_server):
    """One server for many tests, so each makes its own encounters. It may be restarted."""
    earlier = len(running_server.output)
    yield running_server
    assert "Traceback" not in running_server.output[earlier:], running_server.output[earlier:]


@pytest.fixture(scope="session")
def sharing_server(tmp_path_factory):
    """Started with --share. Its `link` carries the secret and its `url` does not."""
    with Server(tmp_path_factory.mktemp("shared"), "--share") as started:
        yield started


@pytest.fixture
def new_page(browser):
    """Makes pages that share no cookies. A script's error on any of them fails the test."""
    contexts, errors = [], []

    def make(viewport=DESKTOP):
        contexts.append(browser.new_context(viewport=viewport, reduced_motion="reduce"))
        contexts[-1].set_default_timeout(PATIENCE * 1000)
        contexts[-1].on("weberror", lambda error: errors.append(error.error))
        return contexts[-1].new_page()

    yield make
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def page(new_page):
    return new_page()
