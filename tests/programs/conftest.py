import os

import pytest

from tests.e2e.kubelet_api import staged
from tests.programs.stage import PROGRAM


def pytest_itemcollected(item):
    item.add_marker("local")


@pytest.fixture(scope="package")
def stage(cluster):
    """One agent for all. It has a variable of its own, which no program may see."""
    options = {"program": PROGRAM, "kubeconfig": cluster.kubeconfig, "guesses": "fail"}
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(os.environ, "AGENTS_OWN", "secret")
        with staged(cluster, time_scale=5, **options) as both:
            patch.undo()
            yield both


@pytest.fixture
def here(stage):
    return stage[0]


@pytest.fixture
def own_node(cluster, make_node):
    """The chart's rights do not reach to tokens, so these agents are administrators."""
    return lambda program=PROGRAM, **options: make_node(
        program=program, kubeconfig=cluster.kubeconfig, **options
    )
