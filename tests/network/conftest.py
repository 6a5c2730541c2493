import pytest

from tests.network.lab import Lab


@pytest.fixture
def lab():
    return Lab()
