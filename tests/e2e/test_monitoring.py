"""A real Prometheus, with the configuration and the alerts of deploy/, watches an agent."""

import json
import re
from urllib.parse import urlsplit

import pytest

from minikubelet.testing import eventually
from tests.e2e.manifests import pod
from tests.support import prometheus
from tests.support.chart import render
from tests.support.rights import agent_kubeconfig, role_name
from tests.support.tools import DEPLOY


def stand_in(namespace, node):
    """A pod that no node runs: the chart's to discovery, but at this test's agent's address."""
    template = render()["StatefulSet/minikubelet"]["spec"]["template"]
    url = urlsplit(node.metrics_url)
    ports = [
        port | {"containerPort": url.port} for port in template["spec"]["containers"][0]["ports"]
    ]
    main = {"name": "agent", "image": "minikubelet", "ports": ports}
    labels = template["metadata"]["labels"]
    namespace.apply(pod("agent-0", labels=labels, containers=[main], schedulerName="nobody"))
    namespace.patch("agent-0", {"status": {"phase": "Running", "podIP": url.hostname}}, "status")


def alerts(server):
    """The node or instance of each alert that is pending or firing."""
    found = (labels for labels, _ in server.query("ALERTS"))
    return {labels["alertname"]: labels.get("node", labels.get("instance")) for labels in found}


def expect(read, wanted):
    def check():
        assert read() == wanted
        return True

    eventually(check)


def test_a_discovered_agent_counts_running_terminating_and_rejected_pods(
    cluster, namespace, make_node, tmp_path
):
    node = make_node(cpu=4, nodes=2)
    full, other = node.names
    slow = {"annotations": {"minikubelet/stop-time": "never"}, "terminationGracePeriodSeconds": 600}
    namespace.apply([pod(name, node=full, requests={"cpu": 1}) for name in "abc"])
    namespace.apply([pod("slow", node=full, requests={"cpu": 1}, **slow), pod("d", node=other)])
    namespace.wait_all("pods", "Ready", count=5)
    namespace.delete("slow")
    namespace.apply([pod(name, node=full, requests={"cpu": 1}) for name in ("late", "later")])
    stand_in(namespace, node)

    config = prometheus.shipped_config()
    (job,) = config["scrape_configs"]
    job["kubernetes_sd_configs"][0] |= {
        "kubeconfig_file": str(cluster.kubeconfig),
        "namespaces": {"names": [namespace.name]},
    }
    # Many configurations label a target with the node that its pod runs on.
    job["relabel_configs"].append({"target_label": "node", "replacement": "a-real-node"})
    with prometheus.running(tmp_path, config) as server:
        rejections = 'kubelet_admission_rejections_total{reason="OutOfcpu"}'
        expect(lambda: server.by("node", rejections), {full: 2})
        working = f'kubelet_working_pods{{node="{full}"}}'
        expect(lambda: server.by("lifecycle", working), {"sync": 3, "terminating": 1})
        assert server.by("node", "kubelet_working_pods") == {full: 4, other: 1}
        assert server.by("node", "kubelet_desired_pods") == {full: 6, other: 1}
        assert server.by("instance", "kubelet_working_pods") == {"agent-0": 5}
        expect(lambda: alerts(server), {"MinikubeletPodsStuckTerminating": full})

        namespace.delete("slow", grace=1)
        expect(lambda: server.by("lifecycle", working), {"sync": 3})
        expect(lambda: alerts(server), {})


@pytest.mark.local
def test_alerts_rise_when_writes_fail_and_when_the_agent_dies(cluster, namespace, tmp_path):
    with (
        cluster.node(namespace, kubeconfig=agent_kubeconfig(namespace, tmp_path)) as node,
        prometheus.scraping(tmp_path, node) as server,
    ):
        target = urlsplit(node.metrics_url).netloc
        (group,) = server.api("rules")["groups"]
        queries = {rule["name"]: rule["query"] for rule in group["rules"]}
        # No test can break an invariant, so see that this rule reads a series that exists.
        never = queries["MinikubeletInvariantBroken"].replace("> 0", "== 0")
        assert [labels["node"] for labels, _ in server.query(never)] == [node.name]
        assert alerts(server) == {}

        role = cluster.get(f"clusterrole/{role_name(namespace)}")
        rules = [rule for rule in role["rules"] if "pods/status" not in rule["resources"]]
        cluster.patch(role, {"rules": rules})
        namespace.apply([pod(f"p{number}", node=node.name) for number in range(5)])
        expect(lambda: alerts(server), {"MinikubeletStatusWritesFailing": target})
        node.kill()
        eventually(lambda: alerts(server).get("MinikubeletDown") == target)


def test_each_query_of_the_dashboard_shows_what_happened(namespace, make_node, tmp_path):
    dashboard = json.loads((DEPLOY / "grafana" / "dashboard.json").read_bytes())
    node = make_node(cpu=2, nodes=2)
    full, other = node.names
    chosen = {"instance": ".*", "node": full, "resource": "cpu", "__rate_interval": "5m"}

    def filled(query):
        return re.sub(r"\$(\w+)", lambda variable: chosen[variable[1]], query)

    def drawn(panel):
        """By legend, as Grafana would name each line."""
        return {
            re.sub(r"{{(\w+)}}", r"{\1}", target["legendFormat"]).format(**labels): value
            for target in panel["targets"]
            for labels, value in server.query(filled(target["expr"]))
        }

    def expected():
        panels = {panel["title"]: drawn(panel) for panel in dashboard["panels"]}
        bound = node.metric("kubelet_desired_pods", node=full)  # a DaemonSet may add one
        assert bound >= 3
        working = {"sync": bound - 1, "terminating": 0, "terminated": 0}
        assert panels.pop("Working pods by lifecycle") == working
        requested = node.metric("minikubelet_node_requested", node=full, resource="cpu")
        assert requested >= 0.5
        assert panels.pop("Packing") == {full: requested / 2}
        assert panels.pop("Rejections by reason") == {"OutOfcpu": 1}
        assert list(panels.pop("Desired and charged pods").values()) == [bound, bound - 1]
        assert panels.pop("Status backlog") == {instance: 0}
        assert panels.pop("Status writes by result").get("ok", 0) > 0
        latencies = list(panels.pop("Start latency").values())
        assert len(latencies) == 2
        assert 1 < latencies[0] <= latencies[1] < 60
        assert not panels
        return True

    # A rate needs a series that was there before it rose.
    namespace.apply(
        [pod("first", node=full, requests={"cpu": "500m"}), pod("elsewhere", node=other)]
    )
    namespace.wait_all("pods", "Ready", count=2)
    with prometheus.scraping(tmp_path, node) as server:
        instance = urlsplit(node.metrics_url).netloc
        namespace.apply(pod("slow", node=full, annotations={"minikubelet/pull-time": "2s"}))
        namespace.apply(pod("huge", node=full, requests={"cpu": 3}))
        eventually(expected)

        choices = {}
        for variable in dashboard["templating"]["list"]:
            if variable["type"] == "query":
                series, label = re.fullmatch(
                    r"label_values\((.*), (\w+)\)", variable["query"]
                ).groups()
                choices[variable["name"]] = {
                    found[label] for found, _ in server.query(filled(series))
                }
        assert choices.pop("resource") >= {"cpu", "memory", "pods"}
        assert choices == {"instance": {instance}, "node": {full, other}}
