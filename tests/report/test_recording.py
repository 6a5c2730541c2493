"""What a real kubelet records, in virtual time, as the report reads it."""

import pytest

from minikubelet.model.clock import timestamp
from minikubelet.report.replay import replay
from tests.e2e.manifests import container, pod, scripted
from tests.report.records import figures_of, recording

CPU = {"cpu": "1"}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "run.jsonl"


@pytest.fixture
def rig(path):
    return recording(path)


def ended(rig, path):
    rig.run_record.close()
    return figures_of(path)


def life(path, name):
    (found,) = (each for each in replay(path).pods if each.name == name)
    return found


def causes(found):
    return [(each["kind"], each["name"], each["reason"]) for each in found["incidents"]]


def test_a_pod_is_charged_until_it_has_stopped(rig, path):
    slow = scripted(pull_time="3s", stop_time="4s")
    rig.create("a", requests=CPU, annotations=slow, terminationGracePeriodSeconds=30)
    rig.advance(10)
    rig.delete("a")
    rig.advance(10)
    found, a = ended(rig, path), life(path, "a")
    assert a.states == [(0, "Starting"), (3, "Ready"), (10, "Terminating"), (14, "Succeeded")]
    assert (a.gone, a.to_ready, found["incidents"], found["complete"]) == (14, 3, [], True)
    cpu = {"allocatable": 2000, "peakRequested": 1000, "meanRequested": 700}
    assert found["resources"]["cpu"] == cpu


def test_a_resize_changes_what_is_requested(rig, path):
    rig.create("a", requests=CPU)
    rig.advance(5)
    rig.resize("a", cpu="2")
    rig.advance(5)
    assert ended(rig, path)["resources"]["cpu"]["meanRequested"] == 1500


def test_the_wait_to_be_bound_is_the_schedulers_even_if_we_see_the_pod_late(rig, path):
    now = rig.clock.now()
    rig.fault("unreachable")
    rig.create("a", settle=False)
    rig.advance(7)
    bound = {"type": "PodScheduled", "status": "True", "lastTransitionTime": timestamp(now + 7)}
    rig.edit("a", lambda each: each["status"].update(conditions=[bound]))
    rig.advance(20)
    rig.fault(None)
    found = ended(rig, path)
    assert found["waits"]["all"]["createdToBound"]["max"] == 7
    assert found["waits"]["all"]["boundToReady"]["max"] == pytest.approx(20, abs=1)
    assert [each["conditions"] for each in found["nodes"][0]["conditions"]] == [
        ("unreachable",),
        (),
    ]


def test_each_trouble_is_recorded_once_with_its_cause(rig, path):
    probe = {"exec": {"command": ["false"]}, "initialDelaySeconds": 8, "failureThreshold": 1}
    rig.create("holder", requests={"cpu": "2"})
    rig.create("late", requests=CPU)
    rig.create("hog", annotations=scripted(memory_usage="4Gi"))
    rig.create("dead", containers=[container(livenessProbe=probe)])
    rig.create(
        "opaque",
        containers=[container(image="app", command=["sh", "-c", "train"])],
        restartPolicy="Never",
    )
    rig.advance(12)
    found = ended(rig, path)
    assert found["counts"] == {"rejection": 1, "eviction": 1, "restart": 1, "guess": 1}
    said = {each["name"]: f"{each['reason']}: {each['message']}" for each in found["incidents"]}
    assert said["late"].startswith("OutOfcpu: Node didn't have enough resource: cpu")
    assert said["late"].endswith("held by default/holder")
    assert said["hog"].startswith("Evicted: The node was low on resource: memory")
    assert said["dead"].endswith("(failed liveness probe); restart 1")
    assert "train" in said["opaque"]
    assert len(life(path, "late").remarks) == 1


def test_every_restart_of_a_crash_loop_counts(rig, path):
    rig.create("a", sh="sleep 1; exit 3")
    rig.advance(100)
    restarts = rig.main("a").restart_count
    assert restarts > 2
    assert causes(ended(rig, path)) == [("restart", "a", "Error")] * restarts


@pytest.mark.parametrize("grace", [0, 5])
def test_the_schedulers_preemption_is_an_eviction(rig, path, grace):
    why = {"type": "DisruptionTarget", "status": "True", "reason": "PreemptionByScheduler"}
    rig.create("a")
    rig.edit("a", lambda each: each["status"]["conditions"].append(why))
    rig.delete("a", grace)
    rig.advance(9)
    assert causes(ended(rig, path)) == [("eviction", "a", "PreemptionByScheduler")]


def test_a_probe_that_keeps_failing_adds_no_lines(rig, path):
    rig.create("a", containers=[container(readinessProbe={"exec": {"command": ["false"]}})])
    rig.advance(60)
    size = path.stat().st_size
    rig.advance(600)
    assert path.stat().st_size == size
    assert "Unhealthy" in [each.reason for each in life(path, "a").remarks]


def test_an_agent_that_was_killed_in_the_middle_of_a_line_is_continued(rig, path):
    rig.create("stays", requests=CPU)
    rig.create("goes", requests=CPU)
    rig.advance(5)
    with path.open("ab") as file:
        file.write(b'{"kind":"note","at":17')
    assert (figures_of(path)["pods"], figures_of(path)["complete"]) == (2, False)
    del rig.pods["goes"]
    rig.restart(downtime=5)
    rig.create("new", requests=CPU)
    rig.advance(5)
    found = ended(rig, path)
    assert (found["states"], found["skippedLines"]) == ({"Ready": 2, "Gone": 1}, 1)
    assert found["resources"]["cpu"]["peakRequested"] == 2000
    assert found["waits"]["all"]["boundToReady"]["count"] == 3
    assert [state for _, state in life(path, "stays").states] == ["Starting", "Ready"]


def test_a_pod_from_before_the_record_is_charged_but_has_no_waits(rig, path):
    rig.create("old", requests=CPU)
    rig.advance(1)
    path.unlink()
    rig.restart(downtime=60)
    rig.advance(1)
    found = ended(rig, path)
    assert found["resources"]["cpu"]["meanRequested"] == 1000
    assert found["waits"]["all"]["createdToBound"]["count"] == 0


def test_a_deployment_owns_the_pods_of_its_replica_set(rig, path):
    made = pod("web-5d8-x", node="node", labels={"pod-template-hash": "5d8"})
    owner = {"kind": "ReplicaSet", "name": "web-5d8", "controller": True}
    made["metadata"]["ownerReferences"] = [{"kind": "Other", "name": "o"}, owner]
    rig._store(made, settle=True)  # noqa: SLF001
    assert [each["owner"] for each in ended(rig, path)["waits"]["owners"]] == ["Deployment/web"]


def test_the_gauges_give_what_is_requested_in_cores_and_bytes(rig):
    rig.create("a", requests={"cpu": "250m", "memory": "1Gi"})
    gauges = {(name, *labels): value for name, labels, value in rig.kubelet.gauges()}
    assert (gauges["node_requested", "cpu"], gauges["node_allocatable", "cpu"]) == (0.25, 2)
    assert gauges["node_requested", "memory"] == 1 << 30
    assert gauges["node_requested", "ephemeral-storage"] == 0
