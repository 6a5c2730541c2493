"""A small fleet under churn, and the check that follows every fault."""

import contextlib
import json
import os
import signal
from collections import Counter

from minikubelet.controlplane import programs
from minikubelet.controlplane.choices import Choices
from minikubelet.controlplane.plane import ControlPlane
from minikubelet.testing import Cluster, eventually
from minikubelet.testing.api import Api
from minikubelet.testing.cluster import FLAGS
from tests.e2e.commands import lease
from tests.e2e.test_adoption import Maker
from tests.faults import pods
from tests.faults.churn import Churn
from tests.support.rights import agent_kubeconfig

WRITES = "minikubelet_status_writes_total"
# The chart has no programs, and so none of their rights.
_PROGRAM_RIGHTS = """
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: programs}
rules:
- {apiGroups: [""], resources: [serviceaccounts/token], verbs: [create]}
- {apiGroups: [""], resources: [secrets], verbs: [get]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: programs}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: programs}
subjects: [{apiGroup: rbac.authorization.k8s.io, kind: Group, name: "system:serviceaccounts"}]
"""


@contextlib.contextmanager
def own_cluster(folder, flags=None):
    """A control plane that may be harmed, and its cluster."""
    with (
        ControlPlane(folder / "plane", choices=Choices(arguments=FLAGS | (flags or {}))) as plane,
        Api(programs.kubectl(None), plane.kubeconfig) as api,
    ):
        cluster = Cluster(api, plane.kubeconfig, folder, local=True)
        with cluster.namespace(steered=False) as home:
            cluster.node_kubeconfig = agent_kubeconfig(home, folder)
            yield plane, cluster


@contextlib.contextmanager
def frozen(pid):
    os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(pid, signal.SIGCONT)


class Rig(contextlib.ExitStack):
    """Starts with pods of every kind on their way, and more to come until `check`.

    `nodes` are the agent's own, and one that it has adopted.
    """

    def __init__(self, cluster, **options):
        super().__init__()
        self.cluster = cluster
        self._options = {"nodes": 2, "cpu": f"{pods.NODE_CPU}m", "time_scale": pods.TIME_SCALE}
        self._options |= options

    def __enter__(self):
        with contextlib.ExitStack() as held:
            self.namespace = held.enter_context(self.cluster.namespace(steered=False))
            maker = Maker(self.cluster)
            size = {"cpu": f"{pods.NODE_CPU}m", "memory": "64Gi", "pods": "256"}
            adopted = maker.make("adopted", {"capacity": size, "allocatable": size})
            held.callback(self.cluster.delete, adopted)
            self.cluster.apply(_PROGRAM_RIGHTS)
            options = {"adopt": maker.mark, "program": pods.PROGRAM} | self._options
            self.agent = held.enter_context(self.cluster.node(**options))
            self.nodes = [self.agent.name, maker.name("adopted"), *self.agent.names[1:]]
            churn = Churn(self.cluster.kubeconfig, self.namespace.name, self.nodes)
            self.churn = held.enter_context(churn)
            server, service = pods.site(self.nodes[1])
            self.namespace.apply(service)
            churn.create(server)
            churn.burst(2 * len(pods.RIG_KINDS))
            for name in ("steady-0", "steady-1", "short-0", "rejected-0"):
                self.namespace.wait(name, pods.is_settled)
            self.push(held.pop_all())
        return self

    def logged(self, event):
        lines = (line for line in self.agent.log().splitlines() if line.startswith("{"))
        return [record for record in map(json.loads, lines) if record["event"] == event]

    def pods(self):
        return {each["metadata"]["name"]: each for each in self.namespace.get_all("pods")}

    def running(self):
        return [each for each in self.pods().values() if not pods.is_finished(each)]

    def check(self):
        self.churn.go_on(3)
        self.churn.stop()
        eventually(self._check_statuses, timeout=90)
        self._check_nodes()
        self._check_room()
        eventually(self._check_tables)
        assert not self.churn.wrongs
        addresses = Counter(each["status"]["podIP"] for each in self.running())
        assert set(addresses.values()) == {1}, addresses
        # The API server itself refuses some ways of running again, which would hide them.
        assert self.agent.metric(WRITES, result="refused") == 0
        assert self.agent.metric("kubelet_started_pods_total") <= self.churn.admissible
        assert '"level": "error"' not in self.agent.log()
        self.agent.check()

    def _check_statuses(self):
        assert self.agent.exit_code is None
        found = self.pods()
        assert {name: pods.kind_of(each) for name, each in found.items()} == self.churn.expected
        assert not {name: p["status"] for name, p in found.items() if not pods.is_settled(p)}
        return True

    def _check_nodes(self):
        for name in self.nodes:
            node = self.cluster.wait(f"node/{name}", "Ready")
            owner = {"uid": node["metadata"]["uid"]}
            self.cluster.wait(lease(name), {"metadata": {"ownerReferences": [owner]}})

    def _check_room(self):
        """To the millicore, each node charges for the pods that run on it and for nothing else."""
        charged = Counter()
        for each in self.running():
            requests = each["spec"]["containers"][0]["resources"].get("requests")
            charged[each["spec"]["nodeName"]] += pods.POD_CPU if requests else 0
        for kind, excess in (("rejected", 1), ("steady", 0)):
            for node in self.nodes:
                room = pods.NODE_CPU - charged[node]
                self.churn.create(pods.manifest(f"{kind}-{node}", kind, node, room + excess))
            eventually(self._check_statuses)

    def _check_tables(self):
        metric, running = self.agent.metric, len(self.running())
        assert metric("kubelet_desired_pods") == len(self.churn.expected)
        assert metric("kubelet_active_pods") == metric("kubelet_running_pods") == running
        assert metric("kubelet_working_pods", config="orphan") == 0
        assert metric("kubelet_working_pods", lifecycle="terminating") == 0
        assert metric("minikubelet_status_backlog") == 0
        return True
