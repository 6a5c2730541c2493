"""What the kubelet API says about a node: this one, and not its neighbour in the fleet."""

import pytest

from minikubelet.testing import eventually
from tests.e2e.kubelet_api import read, read_json, samples, staged
from tests.e2e.manifests import container, pod, scripted

pytestmark = pytest.mark.xdist_group("kubelet-routes")

MI = 1 << 20
OWN_CPU, OWN_MEMORY = 1, MI  # what a node uses by itself


@pytest.fixture(scope="module")
def stage(cluster):
    with staged(cluster, nodes=2, cpu=4, memory="8Gi", max_pods=20) as (namespace, fleet):
        here, there = fleet.names
        resources = {"requests": {"cpu": "500m"}, "limits": {"cpu": "1", "memory": "256Mi"}}
        main = container(
            resources=resources,
            readinessProbe={"exec": {"command": ["true"]}, "periodSeconds": 1},
            livenessProbe={
                "exec": {"command": ["false"]},
                "failureThreshold": 9999,
                "periodSeconds": 1,
            },
            terminationMessagePath="/said",
        )
        usage = scripted(cpu_usage="300m", memory_usage="100Mi", disk_usage="1Gi")
        both = [main, container("side")]
        namespace.apply(pod("web", node=here, containers=both, annotations=usage))
        namespace.apply(pod("done", node=here, sh="true", restartPolicy="Never"))
        namespace.apply(pod("huge", node=here, requests={"cpu": 64}))
        namespace.apply(pod("neighbour", node=there))
        states = {"web": "Ready", "done": "Succeeded", "huge": "Failed", "neighbour": "Ready"}
        for name, state in states.items():
            namespace.wait(name, state)
        yield namespace, fleet


@pytest.fixture
def scrape(cluster, stage):
    return lambda route: samples(read(cluster, stage[1].name, route))


def ours(namespace, items, key="metadata"):
    """By name. A DaemonSet of the cluster may have a pod here too."""
    return {item[key]["name"]: item for item in items if item[key]["namespace"] == namespace.name}


def value(found, name, **labels):
    (match,) = (s for s in found if s.name == name and labels.items() <= s.labels.items())
    return match.value


def test_pods_gives_whole_pods_with_their_status(cluster, stage):
    namespace, fleet = stage
    listed = read_json(cluster, fleet.name, "/pods")
    pods = ours(namespace, listed["items"])
    phases = {name: each["status"]["phase"] for name, each in pods.items()}
    assert listed["kind"] == "PodList"
    assert phases == {"web": "Running", "done": "Succeeded", "huge": "Failed"}
    stored = namespace.get("web")
    assert pods["web"]["spec"] == stored["spec"]
    assert pods["web"]["status"]["podIP"] == stored["status"]["podIP"]
    assert list(ours(namespace, read_json(cluster, fleet.names[1], "/pods")["items"])) == [
        "neighbour"
    ]


def test_running_pods_gives_only_what_runs(cluster, stage):
    namespace, fleet = stage
    (web,) = ours(namespace, read_json(cluster, fleet.name, "/runningpods/")["items"]).values()
    assert web["metadata"]["uid"] == namespace.get("web")["metadata"]["uid"]
    assert [each["name"] for each in web["spec"]["containers"]] == ["main", "side"]


def test_configz_gives_each_nodes_own_settings(cluster, stage):
    for name in stage[1].names:
        config = read_json(cluster, name, "/configz")["kubeletconfig"]
        status = cluster.get(f"node/{name}")["status"]
        assert config["port"] == status["daemonEndpoints"]["kubeletEndpoint"]["Port"]
        assert config["maxPods"] == 20
        assert config["authentication"]["anonymous"] == {"enabled": False}
        assert config["authorization"]["webhook"]["cacheAuthorizedTTL"] == "5m0s"
        assert stage[0].name in {taint["value"] for taint in config["registerWithTaints"]}


def test_the_summary_adds_containers_up_to_pods_and_the_node(cluster, stage):
    namespace, fleet = stage
    summary = read_json(cluster, fleet.name, "/stats/summary")
    (web,) = ours(namespace, summary["pods"], "podRef").values()
    main, side = web["containers"]
    assert (main["cpu"]["usageNanoCores"], web["cpu"]["usageNanoCores"]) == (3e8, 6e8)
    assert (main["memory"]["workingSetBytes"], main["memory"]["availableBytes"]) == (
        100 * MI,
        156 * MI,
    )
    assert "availableBytes" not in side["memory"] | web["memory"]
    assert web["ephemeral-storage"]["usedBytes"] == 2 << 30
    assert web["startTime"] == namespace.get("web")["status"]["startTime"]
    node, used = summary["node"], sum(p["memory"]["workingSetBytes"] for p in summary["pods"])
    assert node["nodeName"] == fleet.name
    assert node["memory"]["workingSetBytes"] == used + OWN_MEMORY
    assert node["memory"]["availableBytes"] == (8 << 30) - used - OWN_MEMORY


def test_metrics_count_this_node_alone(cluster, stage):
    for name, rejections in zip(stage[1].names, ([1], []), strict=True):
        found = samples(read(cluster, name, "/metrics"))
        assert value(found, "kubelet_node_name", node=name) == 1
        assert [s.value for s in found if "rejections" in s.name] == rejections
        assert {s.name for s in found if "node" in s.labels} == {"kubelet_node_name"}
        bound = read_json(cluster, name, "/pods")["items"]
        assert value(found, "kubelet_desired_pods", static="") == len(bound)
        started = value(found, "kubelet_started_pods_total")
        assert started == len(bound) - len(rejections)
        assert 1 <= value(found, "kubelet_pod_start_duration_seconds_count") <= started


def test_resource_metrics_give_the_rate_that_was_asked_for(stage, scrape):
    def cpu():
        found = [s for s in scrape("/metrics/resource") if s.name.endswith("_seconds_total")]
        return {(s.labels.get("pod"), s.labels.get("container")): s for s in found}

    def rates():
        return {
            key: (now.value - first[key].value) / passed
            for key, now in cpu().items()
            if (passed := now.timestamp - first[key].timestamp) > 2
        }

    first = cpu()
    rate = eventually(rates)
    assert not {"neighbour", "done", "huge"} & {name for name, _ in rate}
    assert rate["web", "main"] == pytest.approx(0.3, rel=0.1)
    assert rate["web", None] == pytest.approx(0.6, rel=0.1)
    of_pods = sum(each for (name, inner), each in rate.items() if name and not inner)
    assert rate[None, None] == pytest.approx(of_pods + OWN_CPU / 1000, abs=1e-4)

    found, web = scrape("/metrics/resource"), {"namespace": stage[0].name, "pod": "web"}
    assert value(found, "container_memory_working_set_bytes", container="main", **web) == 100 * MI
    assert value(found, "pod_memory_working_set_bytes", **web) == 200 * MI
    assert value(found, "node_memory_working_set_bytes") > 200 * MI
    age = first["web", "main"].timestamp - value(
        found, "container_start_time_seconds", container="main", **web
    )
    assert age * 0.3 == pytest.approx(first["web", "main"].value, abs=0.3)


def test_every_cadvisor_metric_has_the_containers_or_the_nodes_figure(stage, scrape):
    found = scrape("/metrics/cadvisor")
    main = {s.name: s for s in found if s.labels.get("container") == "main"}
    labels = main["container_memory_rss"].labels
    assert labels["id"].startswith(
        f"/kubepods/burstable/pod{stage[0].get('web')['metadata']['uid']}/"
    )
    assert "nginx" in labels["image"]
    figures = {name: sample.value for name, sample in main.items()}
    figures |= {s.name: s.value for s in found if s.name.startswith("machine_")}
    assert figures.keys() == {s.name for s in found}
    age = main["container_memory_rss"].timestamp - figures.pop("container_start_time_seconds")
    assert figures == {
        "container_cpu_usage_seconds_total": pytest.approx(age * 0.3, abs=0.6),
        "container_memory_working_set_bytes": 100 * MI,
        "container_memory_usage_bytes": 100 * MI,
        "container_memory_rss": 100 * MI,
        "container_spec_memory_limit_bytes": 256 * MI,
        "container_spec_cpu_shares": 512,
        "container_spec_cpu_period": 100_000,
        "container_spec_cpu_quota": 100_000,
        "machine_cpu_cores": 4,
        "machine_memory_bytes": 8 << 30,
    }
    assert value(found, "container_memory_rss", pod="web", container="") == 200 * MI
    assert "neighbour" not in {s.labels.get("pod") for s in found}


def test_probe_metrics_count_runs_by_result(cluster, stage, scrape):
    def runs():
        found = (s for s in scrape("/metrics/probes") if s.labels["pod"] == "web")
        return {(s.name, s.labels["probe_type"], s.labels["result"]): s.value for s in found}

    first = eventually(lambda: len(found := runs()) > 1 and found)
    assert first.keys() == {
        ("prober_probe_total", "Readiness", "successful"),
        ("prober_probe_total", "Liveness", "failed"),
    }
    eventually(lambda: all(count > first[key] for key, count in runs().items()))
    assert 'pod="web"' not in read(cluster, stage[1].names[1], "/metrics/probes")
