"""The interpreter gives each written script the status, output and errors of the real shell."""

import pytest

from tests.shell import written
from tests.shell.shells import interpreted

SCRIPTS, RECORDED = written.scripts(), written.recorded()


@pytest.mark.parametrize(("shell", "name"), SCRIPTS)
def test_script(shell, name):
    assert interpreted(shell, SCRIPTS[shell, name]) == RECORDED[shell, name]
