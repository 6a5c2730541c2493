"""Each annotation, through a real API server, and containers that try to hog the agent."""

import json
import statistics
import time
from datetime import datetime
from pathlib import Path

import pytest

from minikubelet.runtime.fake.annotations import KEYS
from minikubelet.testing import eventually
from tests.e2e.manifests import container, pod, scripted


def shows(**part):
    return {"status": {"containerStatuses": [part]}}


def seconds(start, end):
    return (datetime.fromisoformat(end) - datetime.fromisoformat(start)).total_seconds()


def test_run_for_and_exit_code_for_one_container(namespace, node):
    annotations = {"minikubelet/run-for.b": "2s", "minikubelet/exit-code.b": "7"}
    both = [container("a"), container("b")]
    namespace.apply(pod("two", containers=both, annotations=annotations, restartPolicy="Never"))
    seen = namespace.wait("two", shows(name="b", state={"terminated": {"exitCode": 7}}))
    a, b = (each["state"] for each in seen["status"]["containerStatuses"])
    assert "running" in a
    assert seconds(b["terminated"]["startedAt"], b["terminated"]["finishedAt"]) >= 2


def test_pull_time_pull_error_and_ready_after(namespace, node):
    namespace.apply(pod("slow", annotations=scripted(pull_time="2s", ready_after="2s")))
    namespace.apply(pod("broken", annotations=scripted(pull_error="not found")))
    waiting = {"waiting": {"reason": "ImagePullBackOff"}}
    broken = namespace.wait("broken", shows(state=waiting))["status"]["containerStatuses"][0]
    assert broken["state"]["waiting"]["message"].endswith("not found")
    status = namespace.wait("slow", "Ready")["status"]
    started = status["containerStatuses"][0]["state"]["running"]["startedAt"]
    [ready] = (c["lastTransitionTime"] for c in status["conditions"] if c["type"] == "Ready")
    assert min(seconds(status["startTime"], started), seconds(started, ready)) >= 2


def test_failing_probes(namespace, make_node):
    make_node(time_scale=5)
    for purpose in ("readiness", "liveness", "startup"):
        namespace.apply(pod(purpose, annotations=scripted(**{purpose: "fail"})))
    for purpose in ("liveness", "startup"):
        namespace.wait(purpose, lambda pod: pod["status"]["containerStatuses"][0]["restartCount"])
        why = f"Container main failed {purpose} probe, will be restarted"
        eventually(lambda name=purpose, why=why: why in str(namespace.events(name)))
    namespace.wait("readiness", shows(started=True, ready=False, restartCount=0))


def test_stop_time_and_a_second_shorter_grace_period(namespace, node):
    for name, stop_time in (("slow", "2s"), ("deaf", "never")):
        annotations = scripted(stop_time=stop_time)
        namespace.apply(pod(name, annotations=annotations, terminationGracePeriodSeconds=120))
    namespace.wait_all("pods", "Ready", count=2)
    began = time.monotonic()
    namespace.delete("slow")
    namespace.delete("deaf")
    namespace.wait("slow", "Deleted")
    assert time.monotonic() - began >= 2
    namespace.wait("deaf", "Running")
    namespace.delete("deaf", grace=5)
    namespace.wait("deaf", "Deleted")  # within 60 s, not 120


def test_a_pod_deleted_during_a_long_pull_starts_nothing(namespace, node):
    namespace.apply(pod("a", annotations=scripted(pull_time="10m")))
    namespace.wait("a", shows(state={"waiting": {"reason": "ContainerCreating"}}))
    namespace.delete("a")
    namespace.wait("a", "Deleted")
    assert node.metric("kubelet_runtime_operations_total", operation_type="start_container") == 0


@pytest.mark.local
def test_usage_and_log(cluster, namespace, node):
    usage = scripted(cpu_usage="300m", memory_usage="2Gi", disk_usage="3Gi", log="on :8080")
    namespace.apply(pod("a", annotations=usage))
    namespace.wait("a", "Ready")
    assert namespace.kubectl("logs", "a") == "on :8080\n"
    port = cluster.get(f"node/{node.name}")["status"]["daemonEndpoints"]["kubeletEndpoint"]["Port"]
    server = ("--server", f"https://127.0.0.1:{port}", "--insecure-skip-tls-verify")
    [seen] = json.loads(cluster.kubectl(*server, "get", "--raw", "/stats/summary"))["pods"]
    assert seen["cpu"]["usageNanoCores"] == 300_000_000
    assert seen["memory"]["workingSetBytes"] == 2 << 30
    assert seen["ephemeral-storage"]["usedBytes"] == 3 << 30


def test_a_bad_value_gives_a_warning_and_is_as_if_absent(namespace, node):
    bad = dict.fromkeys(KEYS.keys() - {"log"}, "lots") | {"pull-error": " "}
    for key, value in bad.items():
        namespace.apply(pod(key, annotations={f"minikubelet/{key}": value}))
    namespace.wait_all("pods", "Ready", count=len(bad))
    for key in bad:
        [warning] = eventually(
            lambda key=key: [e for e in namespace.events(key) if e["type"] == "Warning"]
        )
        assert warning["message"].startswith(f"minikubelet/{key}: ")
        assert KEYS[key][1] in warning["message"]


@pytest.mark.local
def test_greedy_scripts_delay_no_other_pod_and_take_bounded_memory(namespace, node):
    def resident():
        return int(Path(f"/proc/{node.pid}/statm").read_text().split()[1]) * 4096

    before = resident()
    namespace.apply(pod("spins", sh="while true; do :; done"))
    namespace.apply(pod("shouts", sh=f"while true; do echo {'x' * 4000}; done"))
    namespace.apply(pod("hoards", sh=f"while true; do echo {'x' * 4000} >> /tmp/f; done"))
    namespace.apply(pod("oversized", sh="echo x; " * 100_000))
    namespace.wait_all("pods", "Running", count=4)
    waits = []
    for number in range(11):
        began = time.monotonic()
        namespace.apply(pod(f"plain-{number}"))
        namespace.wait(f"plain-{number}", "Ready")
        waits.append(time.monotonic() - began)
    assert statistics.median(waits) < 1
    assert resident() - before < 64 << 20
