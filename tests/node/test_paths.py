"""Preemption, eviction, resize, static pods and node faults, in virtual time."""

import pytest

from minikubelet.model.settings import EvictionSettings, Threshold
from tests.e2e.manifests import container, scripted

CRITICAL = {"priority": 2_000_001_000}
STUBBORN = {"sh": "sleep 3600", "terminationGracePeriodSeconds": 10}
HALF, ALL = {"cpu": "1"}, {"cpu": "2"}
DISK = "ephemeral-storage"


def test_a_critical_pod_is_charged_at_once_and_waits_for_its_victim_alone(rig):
    rig.create("victim", requests=ALL, **STUBBORN)
    rig.create("critical", requests=HALF, **CRITICAL)
    rig.create("bystander")
    rig.advance(9)
    assert (rig.cpu, rig.ready("critical"), rig.ready("bystander")) == (3000, False, True)
    rig.advance(1)
    assert (rig.cpu, rig.ready("critical")) == (1000, True)
    assert rig.status("victim").reason == "Preempting"


def test_one_victim_makes_room_for_two_critical_pods(rig):
    rig.create("spared", requests={"cpu": "500m"})
    rig.create("victim", requests={"cpu": "1500m"}, **STUBBORN)
    rig.create("one", requests=HALF, **CRITICAL)
    rig.create("two", requests={"cpu": "500m"}, **CRITICAL)
    assert not rig.ready("two")
    rig.advance(10)
    assert all(map(rig.ready, ("spared", "one", "two")))


def test_a_waiting_critical_pod_can_be_deleted(rig):
    rig.create("victim", requests=ALL, **STUBBORN)
    rig.create("critical", requests=HALF, **CRITICAL)
    rig.delete("critical")
    assert (list(rig.pods), rig.reasons("critical")) == (["victim"], [])


def test_without_enough_victims_nobody_dies(rig):
    rig.create("small", requests=HALF)
    rig.create("critical", requests={"cpu": "2500m"}, **CRITICAL)
    assert rig.status("critical").message.endswith("resources: [(res: cpu, q: 500), ]")
    assert rig.ready("small")


def test_memory_pressure_evicts_one_pod_and_clears_five_minutes_later(rig):
    rig.create("honest", requests={"memory": "3Gi"}, annotations=scripted(memory_usage="3Gi"))
    rig.create("greedy", requests={"memory": "64Mi"}, annotations=scripted(memory_usage="1000Mi"))
    rig.advance(5)
    assert rig.status("greedy").message == (
        "The node was low on resource: memory. Threshold quantity: 100Mi, available: 24Mi. "
        "Container main was using 1000Mi, request is 64Mi, has larger consumption of memory. "
    )
    assert rig.status("greedy").condition("DisruptionTarget").reason == "TerminationByKubelet"
    rig.create("best-effort")
    assert (rig.ready("honest"), rig.status("best-effort").reason) == (True, "Evicted")
    rig.advance(290)
    assert rig.kubelet.health.memory_pressure
    rig.advance(10)
    assert (rig.kubelet.health.memory_pressure, rig.clock.armed) == (False, 0)


def test_a_soft_threshold_raises_pressure_at_once_and_evicts_after_its_grace(make_rig):
    soft = Threshold("nodefs.available", "50%", grace=60)
    rig = make_rig(eviction=EvictionSettings((soft,), max_pod_grace_period=5))
    rig.create("a", annotations=scripted(disk_usage="60Gi"), **STUBBORN)
    rig.advance(60)
    assert (rig.kubelet.health.disk_pressure, rig.ready("a")) == (True, True)
    rig.advance(5.5)
    assert rig.status("a").phase == "Running"
    rig.advance(1)
    assert rig.status("a").reason == "Evicted"


def test_a_pod_over_its_storage_limit_is_evicted_without_pressure(rig):
    limited = container(resources={"limits": {"ephemeral-storage": "1Gi"}})
    rig.create("a", containers=[limited], annotations=scripted(disk_usage="2Gi"))
    rig.advance(2)
    assert rig.status("a").message.endswith("exceeds the total limit of containers 1Gi. ")
    assert rig.status("a").condition("DisruptionTarget") is None
    assert not rig.kubelet.health.disk_pressure


def test_resizes_keep_their_state_over_a_restart(rig):
    rig.create("grown", requests={"cpu": "500m"})
    rig.create("deferred", requests={"cpu": "500m"})
    rig.resize("grown", cpu="1500m")
    rig.resize("deferred", cpu="1")
    rig.writes.clear()
    rig.restart(downtime=1)
    assert (rig.cpu, rig.writes) == (2000, [])
    assert rig.status("deferred").condition("PodResizePending").reason == "Deferred"
    rig.resize("grown", cpu="1")
    assert rig.main("deferred").resources.requests == HALF
    assert rig.status("deferred").condition("PodResizePending") is None


def test_a_shrink_that_needs_a_restart_is_charged_in_full_until_then(rig):
    policy = [{"resourceName": "cpu", "restartPolicy": "RestartContainer"}]
    main = container(sh="sleep 3600", requests=ALL, resizePolicy=policy)
    rig.create("a", containers=[main], terminationGracePeriodSeconds=10)
    rig.resize("a", cpu="1")
    assert (rig.cpu, rig.status("a").condition("PodResizeInProgress").status) == (2000, "True")
    rig.advance(10)
    assert (rig.cpu, rig.main("a").restart_count) == (1000, 1)
    assert rig.reasons("a")[-1] == "ResizeCompleted"


def test_a_static_replacement_is_charged_and_visible_while_it_waits(rig):
    rig.file("web", requests=ALL, **STUBBORN)
    old = rig.pod("web-node").uid
    rig.file("web", requests=HALF)
    assert rig.working == {"sync desired true": 1, "terminating orphan true": 1}
    assert (rig.cpu, rig.pod("web-node").uid) == (1000, old)
    rig.advance(10)
    assert (rig.main("web-node").image, rig.ready("web-node")) == (
        "docker.io/library/nginx:latest",
        True,
    )


def test_a_static_pod_is_adopted_from_its_mirror_and_outlives_it(rig):
    rig.file("web", requests=HALF)
    before = rig.main("web-node")
    rig.restart(downtime=60)
    rig.delete("web-node")
    assert (rig.pod("web-node").deleted, rig.main("web-node")) == (False, before)


def test_a_mirror_whose_file_went_while_no_agent_ran_is_deleted(rig):
    rig.file("web", requests=HALF)
    rig.files.clear()
    rig.restart()
    assert rig.pods == {}


def test_an_unreachable_node_writes_nothing_and_catches_up(rig):
    rig.create("job", sh="sleep 5", restartPolicy="Never")
    rig.create("doomed")
    rig.fault("unreachable")
    del rig.writes[:], rig.events[:]
    rig.create("new")
    rig.delete("doomed")
    rig.advance(60)
    assert (rig.writes, rig.events) == ([], [])
    rig.fault(None)
    assert (rig.status("job").phase, rig.ready("new")) == ("Succeeded", True)
    assert "doomed" not in rig.pods


def test_a_shutdown_stops_critical_pods_last_and_static_ones_return_afterwards(rig):
    rig.create("plain", **STUBBORN)
    rig.file("web", requests=HALF)
    rig.fault("shutdown")
    rig.create("late")
    assert (rig.status("late").reason, rig.ready("web-node")) == ("NodeShutdown", True)
    rig.advance(10)
    assert {rig.status(name).reason for name in ("plain", "web-node")} == {"Terminated"}
    rig.fault(None)
    assert rig.ready("web-node")


@pytest.mark.parametrize(
    ("policy", "phase", "init_runs"),
    [("Always", "Running", 1), ("OnFailure", "Running", 0), ("Never", "Failed", 0)],
)
def test_a_reboot_restarts_pods_by_their_policy(rig, policy, phase, init_runs):
    rig.create("a", restartPolicy=policy, initContainers=[container("setup", sh="sleep 1")])
    rig.advance(5)
    rig.fault("reboot")
    rig.advance(5)
    main, status = rig.main("a"), rig.status("a")
    assert (status.phase, status.init_container_statuses[0].restart_count) == (phase, init_runs)
    assert ((main.state.terminated or main.last_state.terminated).exit_code, rig.reboots) == (
        255,
        1,
    )


def test_init_goes_on_after_a_reboot_though_the_agent_restarts_while_it_waits(rig):
    rig.create("a", initContainers=[container("setup", sh="sleep 1")])
    rig.advance(5)
    rig.annotate("a", **{"pull_error.setup": "not found"})
    rig.fault("reboot")
    rig.restart(downtime=5)
    assert rig.main("a").state.running is None
    rig.edit("a", lambda pod: pod["metadata"].update(annotations={}))
    rig.advance(60)
    [setup] = rig.status("a").init_container_statuses
    assert (setup.restart_count, setup.ready, rig.ready("a")) == (1, True, True)


def test_a_reboot_shows_though_a_pull_holds_up_the_sync(rig):
    rig.create("a", annotations={"minikubelet/pull-time.debugger": "10m"})
    debugger = container("debugger", image="debugger")
    rig.edit("a", lambda pod: pod["spec"].update(ephemeralContainers=[debugger]))
    rig.fault("reboot")
    assert (rig.ready("a"), rig.main("a").state.running) == (False, None)
    rig.advance(601)
    assert (rig.ready("a"), rig.main("a").restart_count) == (True, 1)


def test_an_unknown_fault_is_reported(rig):
    rig.fault("on-fire")
    assert "'on-fire' is not one of not-ready" in rig.events[-1].message


@pytest.mark.parametrize(
    "spec",
    [
        {
            "containers": [
                container(
                    requests={DISK: "10Gi"}, volumeMounts=[{"name": "shm", "mountPath": "/dev/shm"}]
                )
            ],
            "volumes": [{"name": "shm", "emptyDir": {"medium": "Memory", "sizeLimit": "1Gi"}}],
        },
        {
            "containers": [
                container(requests={DISK: "10Gi"}),
                container("proxy", resources={"requests": {DISK: "1Gi"}, "limits": {DISK: "1Gi"}}),
            ]
        },
    ],
    ids=["a limited emptyDir", "a limit on another container"],
)
def test_a_pod_that_scripts_no_usage_is_not_evicted_for_its_storage(rig, spec):
    rig.create("a", **spec)
    rig.advance(10)
    assert (rig.status("a").message, rig.ready("a")) == ("", True)


@pytest.mark.parametrize(("cpu", "reason"), [("100", "Infeasible"), ("1500m", "Deferred")])
def test_a_pending_resize_of_an_unstarted_container_lasts_over_a_restart(rig, cpu, reason):
    rig.create("other", requests=HALF)
    rig.create("a", requests={"cpu": "500m"}, initContainers=[container("setup", sh="sleep 60")])
    rig.resize("a", cpu=cpu)
    assert (rig.cpu, rig.status("a").condition("PodResizePending").reason) == (1500, reason)
    rig.restart(downtime=1)
    rig.create("tiny", requests={"cpu": "1m"})
    assert (rig.status("tiny").message, rig.cpu) == ("", 1501)
    assert rig.status("a").condition("PodResizePending").reason == reason


@pytest.mark.parametrize("healed_first", [False, True])
def test_a_static_pod_returns_after_a_shutdown_that_outlasted_the_agent(rig, healed_first):
    rig.file("web", requests=HALF)
    rig.fault("shutdown")
    rig.advance(10)
    assert rig.status("web-node").reason == "Terminated"
    if healed_first:
        rig.kubelet.stop()
        rig.fault(None)
    rig.restart(downtime=1)
    rig.fault(None)
    rig.advance(60)
    assert (rig.status("web-node").phase, rig.ready("web-node")) == ("Running", True)


def as_the_scheduler_counts(rig, name):
    """For each container, the larger of its spec and what its status says that it has."""
    pod = rig.pod(name)
    has = {each.name: each.resources.requests["cpu"] for each in pod.status.container_statuses}
    return sum(
        max(int(each.resources.requests["cpu"][:-1]), int(has[each.name][:-1]))
        for each in pod.spec.containers
    )


@pytest.mark.parametrize(
    ("before", "after", "counted"),
    [(("1500m", "400m"), ("100m", "300m"), 500), (("100m", "1500m"), ("400m", "100m"), 1900)],
    ids=["both shrink", "one grows"],
)
def test_a_resize_under_way_is_charged_container_by_container(rig, before, after, counted):
    policy = [{"resourceName": "cpu", "restartPolicy": "RestartContainer"}]
    quick = container("quick", requests={"cpu": before[0]})
    slow = container("slow", sh="sleep 3600", requests={"cpu": before[1]}, resizePolicy=policy)
    rig.create("a", containers=[quick, slow], terminationGracePeriodSeconds=30)

    def resize(pod):
        for each, cpu in zip(pod["spec"]["containers"], after, strict=True):
            each["resources"] = {"requests": {"cpu": cpu}}

    rig.edit("a", resize)
    assert as_the_scheduler_counts(rig, "a") == counted
    assert rig.cpu == counted
