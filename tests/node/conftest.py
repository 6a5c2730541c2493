import pytest
import structlog.testing

from tests.node.rig import Rig


@pytest.fixture
def make_rig():
    """A broken invariant, or any other error in the log, fails the test."""
    with structlog.testing.capture_logs() as logs:
        yield Rig
    assert [line for line in logs if line["log_level"] in ("error", "exception")] == []


@pytest.fixture
def rig(make_rig):
    return make_rig()
