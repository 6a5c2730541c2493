import contextlib

import pytest

from tests.faults.proxy import Proxy
from tests.faults.rig import Rig, own_cluster


@pytest.fixture(scope="session")
def own(tmp_path_factory):
    """A control plane of this worker's own, and its cluster."""
    with own_cluster(tmp_path_factory.mktemp("faults")) as both:
        yield both


@pytest.fixture
def make_rig(cluster):
    with contextlib.ExitStack() as held:

        def make(**options):
            rig = held.enter_context(Rig(cluster, **options))
            held.callback(lambda: print(*rig.agent.log().splitlines()[-30:], sep="\n"))
            return rig

        yield make


@pytest.fixture
def rig(make_rig):
    """Its agent talks to the API server directly."""
    return make_rig()


@pytest.fixture
def proxy(cluster):
    with Proxy(cluster.node_kubeconfig, cluster.kubeconfig.parent / "pki") as running:
        yield running


@pytest.fixture
def proxied(proxy, make_rig, tmp_path):
    """A rig whose agent talks through `proxy`."""
    return make_rig(kubeconfig=proxy.kubeconfig(tmp_path / "kubeconfig"))
