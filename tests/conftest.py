"""The fixtures come from minikubelet's own pytest plugin. Here, its agents get the chart's rights
and, with --agent-image, run as pods."""

import functools

import hypothesis
import pytest

from tests.support.pods import PodNode, agent_pod
from tests.support.rights import agent_kubeconfig

GATES = "EnvFiles=true,HostnameOverride=true,ImageVolume=true"
pytest_plugins = ["pytester"]
# Run only when named: by `make fault-test`, which is slow, and `make page-test`, in Chromium.
collect_ignore = ["faults", "page"]
# The same examples in every run; `--hypothesis-profile default` tries new ones.
hypothesis.settings.register_profile("repeatable", derandomize=True)
hypothesis.settings.load_profile("repeatable")


def pytest_addoption(parser):
    parser.addoption(
        "--agent-image",
        metavar="NAME:TAG",
        help="run agents as pods of this image, in the cluster of --minikubelet-kubeconfig",
    )


def pytest_configure(config):
    if not config.getoption("minikubelet_kubeconfig"):  # for tests/parity/scenarios/gated.yaml
        given = config.option.minikubelet_feature_gates or []
        config.option.minikubelet_feature_gates = [GATES, *given]


def pytest_collection_modifyitems(config, items):
    elsewhere = "local" if config.getoption("agent_image") else "in_cluster"
    config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker(elsewhere)])
    items[:] = [item for item in items if not item.get_closest_marker(elsewhere)]


@pytest.fixture(scope="session")
def _minikubelet_cluster(_minikubelet_cluster, tmp_path_factory, pytestconfig):
    cluster = _minikubelet_cluster
    with cluster.namespace(steered=False) as home, pytest.MonkeyPatch.context() as patch:
        cluster.node_kubeconfig = agent_kubeconfig(home, tmp_path_factory.mktemp("agent"))
        if image := pytestconfig.getoption("agent_image"):
            as_pod = functools.partial(PodNode, home, agent_pod(image))
            patch.setattr("minikubelet.testing.cluster.Node", as_pod)
        yield cluster
