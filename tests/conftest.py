"""The fixtures come from minikubelet's own pytest plugin. Here, its nodes lose admin rights."""

import pytest

from tests.support.rights import agent_kubeconfig

pytest_plugins = ["pytester"]


@pytest.fixture(scope="session")
def _minikubelet_cluster(_minikubelet_cluster, tmp_path_factory):
    cluster = _minikubelet_cluster
    with cluster.namespace(steered=False) as home:
        cluster.node_kubeconfig = agent_kubeconfig(home, tmp_path_factory.mktemp("agent"))
        yield cluster
