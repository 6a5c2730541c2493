"""What the chart renders, judged by the agent's own code and by a real API server."""

import pytest
import yaml

import minikubelet
from minikubelet.cli.options import RunOptions
from minikubelet.cli.resolve import resolve
from minikubelet.kube.auth import rights
from minikubelet.kube.auth.rights import Right
from tests.e2e.manifests import pod
from tests.support import chart
from tests.support.chart import BASE, CHART, render
from tests.support.tools import run

EVERYTHING = {
    "replicas": 2,
    "imagePullSecrets": [{"name": "pull"}],
    "config": {"nodes": 3},
    "profiles": [{"match": {"namespace": "batch"}, "set": {"run-for": "20s..40s"}}],
    "staticPods": {"a": pod("a"), "b.yaml": yaml.safe_dump(pod("b"))},
    "nodeSelector": {"kubernetes.io/os": "linux"},
    "tolerations": [{"operator": "Exists"}],
    "priorityClassName": "system-cluster-critical",
    "podLabels": {"team": "ml"},
    "podAnnotations": {"note": "{{ text }}"},
}
MONITORS = {key: {"enabled": True} for key in ("podMonitor", "prometheusRule")}
SECRETS = Right("get", "secrets")
REVIEWS = (
    Right("create", "tokenreviews", "authentication.k8s.io"),
    Right("create", "subjectaccessreviews", "authorization.k8s.io"),
)
USUAL = {*rights.SERVING, *rights.NETWORK, *rights.EVENTS, *rights.REMOVAL, *REVIEWS, SECRETS}


def granted(things, name):
    return {
        Right(verb, resource, group, role["metadata"].get("namespace", ""))
        for role in (things[f"ClusterRole/{name}"], things[f"Role/{name}"])
        for rule in role["rules"]
        for group in rule["apiGroups"]
        for resource in rule["resources"]
        for verb in rule["verbs"]
    }


def test_the_base_is_current():
    assert (BASE / "rendered.yaml").read_text() == chart.base(), "run `make manifests`"


def test_the_chart_names_this_version_and_passes_lint():
    about = yaml.safe_load((CHART / "Chart.yaml").read_bytes())
    assert about["version"] == about["appVersion"] == minikubelet.__version__
    run("helm", "lint", "--strict", CHART, "--values=-", stdin=yaml.dump(EVERYTHING | MONITORS))


@pytest.mark.parametrize(
    ("values", "needed"),
    [
        ({}, USUAL),
        ({"rbac": {"readSecrets": False}}, USUAL - {SECRETS}),
        ({"config": {"events": "none"}}, USUAL - set(rights.EVENTS)),
        ({"config": {"devices": "a.io=1"}}, USUAL | set(rights.DEVICES)),
        (
            {"config": {"node-groups": [{"name": "a"}, {"name": "b", "devices": "a.io=1"}]}},
            USUAL | set(rights.DEVICES),
        ),
        ({"staticPods": {"a": pod("a")}}, USUAL | set(rights.MIRROR_PODS)),
    ],
)
def test_the_rights_are_those_in_use(values, needed):
    things = render(**values)
    assert granted(things, "minikubelet") == needed
    assert {right for right in needed if right.resource == "secrets"} <= {SECRETS}
    assert granted(things, "minikubelet-cleanup") == set(rights.REMOVAL)


@pytest.mark.parametrize("labels", [{"a": "b", "c": 1}, ["a=b", "c=1"], "a=b,c=1"])
def test_the_agent_reads_the_config_and_every_node_names_its_release(labels, tmp_path):
    config = {
        "node-labels": labels,
        "memory": 8_000_000_000,
        "seed": 12345678,
        "register-with-taints": "",
        "node-groups": [{"name": "gpu", "count": 2, "node-labels": {"d": "e"}}],
    }
    things = render(release="lab", config=config)
    file = tmp_path / "config.yaml"
    file.write_text(things["ConfigMap/lab-minikubelet"]["data"]["config.yaml"])
    settings = resolve(RunOptions(config=str(file)))
    assert settings.seed == 12345678
    assert len(settings.nodes) == 2
    wanted = {"a": "b", "c": "1", "d": "e", "minikubelet/release": "lab-minikubelet"}
    for node in settings.nodes:
        assert wanted.items() <= node.labels.items()
        assert (node.resources["memory"], node.taints) == ("8G", ())
    (cleanup,) = things["Job/lab-minikubelet-cleanup"]["spec"]["template"]["spec"]["containers"]
    assert "--selector=minikubelet/release=lab-minikubelet" in cleanup["args"]


def test_only_what_is_read_once_restarts_the_agent():
    def template(**values):
        things = render(**{"staticPods": {"a": pod("a")}} | values)
        return things["StatefulSet/minikubelet"]["spec"]["template"]

    usual = template()
    assert template(config={"cpu": 1}) != usual
    assert template(profiles=EVERYTHING["profiles"]) != usual
    assert template(staticPods={"b": pod("b")}, replicas=2) == usual


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"config": {"node-name": "a"}}, "config.node-name cannot be set"),
        ({"config": {"program": "app=/bin/sh"}}, "config.program cannot be set"),
        ({"hostNetwork": True}, "hostNetwork"),
        ({"rbac": {"readSecrets": "false"}}, "readSecrets"),
        ({"staticPods": {".hidden": ""}}, ".hidden"),
        ({"release": "a" * 41}, "longer than the 52 characters"),
    ],
)
def test_a_bad_value_is_named(values, cause):
    with pytest.raises(AssertionError, match=cause):
        render(**values)


def test_the_operators_objects_select_the_agent_and_hold_the_alerts():
    things = render(**MONITORS)
    template = things["StatefulSet/minikubelet"]["spec"]["template"]
    monitor = things["PodMonitor/minikubelet"]["spec"]
    labels = template["metadata"]["labels"]
    assert monitor["selector"]["matchLabels"] == labels
    assert labels[monitor["jobLabel"]] == "minikubelet"
    (endpoint,) = monitor["podMetricsEndpoints"]
    assert endpoint["honorLabels"]
    assert endpoint["port"] in {port["name"] for port in template["spec"]["containers"][0]["ports"]}
    alerts = yaml.safe_load((CHART / "alerts.yaml").read_bytes())
    assert things["PrometheusRule/minikubelet"]["spec"] == alerts


def test_its_pods_are_restricted_and_shun_a_virtual_node_that_they_tolerate(namespace, node):
    level = {"pod-security.kubernetes.io/enforce": "restricted"}
    namespace.patch(f"namespace/{namespace.name}", {"metadata": {"labels": level}})
    things = render(**EVERYTHING).values()
    namespace.apply([thing for thing in things if "Role" not in thing["kind"]])
    for each in namespace.wait_all("pods", "PodScheduled=False", count=3):
        assert not each["spec"].get("hostNetwork")
        assert each["spec"]["enableServiceLinks"] is False
    namespace.apply(pod("control", **each["spec"] | {"affinity": {}}))
    assert namespace.wait("control", "PodScheduled")["spec"]["nodeName"] == node.name
