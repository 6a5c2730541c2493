"""Restarts, pulls, probes, stops and inputs, over spans of time too long for a real clock."""

import gc

import pytest

from minikubelet.model.objects import Fetched
from minikubelet.node.pod.context import PodContext
from minikubelet.runtime.fake.sandbox import Sandbox
from minikubelet.shell.scheduler import Session
from tests.e2e.manifests import container, scripted

HTTP = {"httpGet": {"port": 80}, "periodSeconds": 1}


def waits_between_attempts(rig, name, seconds):
    waits, count = [], 0
    for _ in range(seconds):
        rig.advance(1)
        if rig.main(name).restart_count > count:
            count += 1
            record = rig.parts.cache.get(rig.pod(name).uid)
            waits.append(
                record.containers["main"].started_at - record.previous["main"].exit.finished_at
            )
    return waits


def test_crash_backoff_doubles_up_to_five_minutes(rig):
    rig.create("a", annotations=scripted(run_for=2, exit_code=1))
    assert waits_between_attempts(rig, "a", 1000) == [1, 10, 20, 40, 80, 160, 300, 300]
    assert rig.main("a").state.waiting.message.startswith("back-off 5m0s restarting failed")


def test_a_long_run_is_forgiven(rig):
    rig.create("a", annotations=scripted(run_for=601, exit_code=1))
    assert waits_between_attempts(rig, "a", 1900) == [1, 1, 1]


@pytest.mark.parametrize(("lives", "waits"), [(3, [0, 0, 10, 20, 40]), (25, [0, 0, 0, 0, 40])])
def test_backoff_after_a_liveness_kill_counts_from_the_exit_before(rig, lives, waits):
    probe = HTTP | {"periodSeconds": lives, "failureThreshold": 1}
    failing = scripted(liveness="fail", run_for="forever", stop_time=0)
    rig.create("a", containers=[container(livenessProbe=probe)], annotations=failing)
    assert waits_between_attempts(rig, "a", 200)[:5] == waits


@pytest.mark.parametrize(
    ("probe", "ready"), [(None, True), ({"exec": {"command": ["true"]}}, True), (HTTP, False)]
)
def test_an_exit_shows_only_once_the_whole_pod_has_stopped(rig, probe, ready):
    probes = {"readinessProbe": probe} if probe else {}
    main = container(sh="trap 'exit 0' TERM; sleep 3600 & wait", **probes)
    slow = container(name="slow", sh="sleep 3600")
    rig.create("a", containers=[main, slow], terminationGracePeriodSeconds=60)
    rig.delete("a")
    rig.advance(59)
    assert (bool(rig.main("a").state.running), rig.ready("a")) == (True, ready)
    assert ("Unhealthy" in rig.reasons("a")) == bool(probe)
    rig.advance(2)
    assert rig.writes[-2].status["containerStatuses"][0].state.terminated.exit_code == 0


@pytest.mark.parametrize(("cpu", "after_a_retry"), [("1500m", 3), ("8", 2)])
def test_a_pending_resize_names_the_generation_that_was_judged(rig, cpu, after_a_retry):
    for name, request in (("a", "100m"), ("b", "1"), ("c", "1m")):
        rig.create(name, requests={"cpu": request})
    rig.resize("a", cpu=cpu)
    rig.edit("a", lambda pod: pod["spec"].update(activeDeadlineSeconds=3600))
    assert rig.status("a").observed_generation == 3
    assert rig.status("a").condition("PodResizePending").observed_generation == 2
    rig.delete("c", grace=0)
    assert rig.status("a").condition("PodResizePending").observed_generation == after_a_retry


def test_time_scale_speeds_up_backoff_and_grace_alike(make_rig):
    rig = make_rig(scale=10)
    rig.create("a", annotations=scripted(run_for=2, exit_code=1))
    rig.create("b", sh="sleep 3600", terminationGracePeriodSeconds=80)
    rig.delete("b")
    rig.advance(7.9)
    assert "b" in rig.pods
    rig.advance(0.2)
    assert (rig.main("a").restart_count, "b" in rig.pods) == (4, False)


def test_a_pod_deleted_during_a_long_pull_goes_at_once_and_starts_nothing(rig):
    rig.create("a", annotations=scripted(pull_time="10m"))
    rig.advance(60)
    assert rig.main("a").state.waiting.reason == "ContainerCreating"
    rig.delete("a")
    assert (rig.pods, rig.reasons("a"), rig.clock.armed) == ({}, ["Pulling"], 0)


def test_a_failed_pull_is_tried_again_with_backoff(rig):
    rig.create("a", annotations=scripted(pull_error="not found"))
    assert rig.main("a").state.waiting.reason == "ErrImagePull"
    rig.advance(69)
    assert rig.main("a").state.waiting.reason == "ImagePullBackOff"
    assert rig.reasons("a").count("Pulling") == 3  # at 0, 10 and 30 s
    rig.edit("a", lambda pod: pod["metadata"].update(annotations={}))
    rig.advance(1)
    assert rig.ready("a")


def test_a_second_delete_shortens_a_stop_in_flight(rig):
    rig.create("a", sh="sleep 3600", terminationGracePeriodSeconds=120)
    rig.delete("a")
    rig.advance(20)
    rig.delete("a", grace=5)
    rig.advance(4.9)
    assert "a" in rig.pods
    rig.advance(0.2)
    assert "a" not in rig.pods


def test_settled_probes_are_not_run_but_are_counted(rig):
    rig.create("a", containers=[container(readinessProbe=HTTP, livenessProbe=HTTP)])
    rig.advance(100.5)
    assert (rig.ready("a"), rig.clock.armed) == (True, 0)
    tally = rig.worker("a").syncer.probe_tally()
    assert tally == {("main", "readiness", True): 101, ("main", "liveness", True): 100}


@pytest.mark.parametrize(("probe", "flips_after"), [({}, 3), ({"failureThreshold": 1}, 1)])
def test_a_settled_probe_wakes_when_its_container_changes(rig, probe, flips_after):
    rig.create("a", containers=[container(readinessProbe=HTTP | probe)])
    rig.advance(50)
    rig.annotate("a", readiness="fail")
    rig.advance(flips_after - 0.1)
    assert rig.ready("a")
    rig.advance(0.2)
    assert (rig.ready("a"), rig.clock.armed) == (False, 0)


def test_a_restart_does_not_cut_an_initial_delay_short_or_begin_it_again(rig):
    rig.create("a", containers=[container(readinessProbe=HTTP | {"initialDelaySeconds": 30})])
    rig.advance(10)
    rig.restart(downtime=5)
    rig.advance(14)
    assert not rig.ready("a")
    rig.advance(2)
    assert rig.ready("a")


def needs_key():
    source = {"secretKeyRef": {"name": "login", "key": "password"}}
    return [container(env=[{"name": "PASSWORD", "valueFrom": source}])]


def test_a_missing_secret_is_asked_for_with_backoff_until_it_appears(rig):
    rig.create("a", containers=needs_key())
    rig.advance(60)
    assert rig.main("a").state.waiting.message == 'secret "login" not found'
    assert 10 < len(rig.requests) < 20
    rig.objects["secrets", "login"] = Fetched(found=True, data={"password": b"x"})
    rig.advance(5)
    assert (rig.ready("a"), rig.clock.armed) == (True, 0)


def test_a_secret_that_may_not_be_read_counts_as_present(rig):
    rig.objects["secrets", "login"] = Fetched(found=True, withheld=True)
    rig.create("a", containers=needs_key())
    assert (rig.ready("a"), len(rig.writes)) == (True, 1)


def test_missing_pull_secrets_are_named_once_and_hold_nothing_up(rig):
    rig.objects["secrets", "there"] = Fetched(found=True)
    rig.create("a", imagePullSecrets=[{"name": name} for name in ("one", "there", "", "two")])
    assert (rig.ready("a"), len(rig.writes), rig.clock.armed) == (True, 1, 0)
    [warning] = [event for event in rig.events if event.type == "Warning"]
    assert warning.reason == "FailedToRetrieveImagePullSecret"
    assert "(one, two)" in warning.message


def test_a_running_pod_is_adopted_though_its_secret_has_gone(rig):
    rig.objects["secrets", "login"] = Fetched(found=True, data={"password": b"x"})
    rig.create("a", containers=needs_key())
    rig.objects.clear()
    rig.restart(downtime=1)
    rig.delete("a")
    assert rig.pods == {}


def test_a_sub_path_keeps_what_it_held_when_its_container_started(rig):
    mounts = [{"name": "v", "mountPath": "/v"}, {"name": "v", "mountPath": "/m", "subPath": "mode"}]
    script = "sleep 5; cat /m /v/mode > /dev/termination-log"
    rig.objects["configmaps", "settings"] = Fetched(found=True, data={"mode": b"old "})
    rig.create(
        "a",
        containers=[container(sh=script, volumeMounts=mounts)],
        volumes=[{"name": "v", "configMap": {"name": "settings"}}],
    )
    assert len(rig.requests) == 1
    rig.objects["configmaps", "settings"] = Fetched(found=True, data={"mode": b"new "})
    rig.advance(5.5)
    assert rig.main("a").state.terminated.message == "old new "
    rig.advance(6)
    assert rig.main("a").state.terminated.message == "new new "


def test_a_post_start_hook_holds_up_a_delete_for_the_grace_period_at_most(rig):
    hook = {"postStart": {"exec": {"command": ["sleep", "3600"]}}}
    rig.create("a", containers=[container(lifecycle=hook)], terminationGracePeriodSeconds=10)
    rig.delete("a")
    rig.advance(9)
    assert (rig.ready("a"), "Killing" in rig.reasons("a")) == (False, False)
    rig.advance(1)
    assert rig.pods == {}


@pytest.mark.parametrize(("policy", "restarts"), [("Never", 0), ("Always", 1)])
def test_a_restart_rule_after_the_last_liveness_kill_needs_a_new_sandbox(rig, policy, restarts):
    rule = {"action": "Restart", "exitCodes": {"operator": "In", "values": [137]}}
    main = container(
        sh="touch /tmp/ok; sleep 10; rm /tmp/ok; sleep 3600",
        livenessProbe={"exec": {"command": ["cat", "/tmp/ok"]}, "periodSeconds": 1},
        restartPolicy="Never",
        restartPolicyRules=[rule],
    )
    rig.create("a", containers=[main], restartPolicy=policy)
    rig.advance(20)
    assert (rig.status("a").phase, rig.main("a").restart_count) == ("Running", restarts)
    rig.delete("a")
    rig.advance(2)
    assert rig.pods == {}


def test_a_claim_holds_the_pod_until_it_is_bound(rig):
    rig.objects["persistentvolumeclaims", "data"] = Fetched(found=True)
    rig.create(
        "a",
        containers=[container(volumeMounts=[{"name": "v", "mountPath": "/data"}])],
        volumes=[{"name": "v", "persistentVolumeClaim": {"claimName": "data"}}],
    )
    assert (rig.status("a").pod_ip, rig.events[-1].message[-16:]) == ("", "PVC is not bound")
    rig.objects["persistentvolumeclaims", "data"] = Fetched(found=True, bound=True)
    rig.advance(1)
    assert rig.ready("a")


def test_an_environment_that_doubles_without_end_is_refused(rig):
    env = [{"name": "V", "value": "x"}] + [{"name": "V", "value": "$(V)$(V)"}] * 60
    rig.create("a", containers=[container(env=env)])
    assert "more than 2 MiB" in rig.main("a").state.waiting.message


def test_a_bad_annotation_is_reported_once(rig):
    rig.create("a", annotations=scripted(run_for="soon"))
    rig.label("a")
    assert (rig.ready("a"), rig.reasons("a").count("InvalidAnnotation")) == (True, 1)


HOOK = {"exec": {"command": ["sleep", "1"]}}


@pytest.mark.parametrize(
    "fields",
    [
        {
            "sh": "trap 'exit 0' TERM; sleep 3600 & wait",
            "imagePullPolicy": "Always",
            "lifecycle": {"postStart": HOOK, "preStop": HOOK},
        },
        {"readinessProbe": {"exec": {"command": ["true"]}}},
        {"livenessProbe": {"exec": {"command": ["sh", "-c", "sleep 3600 &"]}}},
        {"sh": "while true; do date | tee /tmp/now; sleep 1; done"},
        {"sh": "f() { echo $1; }; x=$(f 1); sleep 5; exit $x"},
        {"sh": "python3 server.py & wait"},
        {"sh": "source /etc/profile"},
        {"command": ["sh"], "stdin": True, "tty": True},
    ],
)
def test_a_pod_that_is_gone_leaves_no_cycles(rig, fields):
    """The agent keeps old objects from the cycle collector, so only counting frees them."""

    def alive():
        return sum(isinstance(each, PodContext | Sandbox | Session) for each in gc.get_objects())

    gc.collect()
    gc.disable()
    try:
        before = alive()
        rig.create("a", containers=[container(**fields)], annotations=scripted(pull_time=1))
        rig.advance(20)
        assert alive() > before
        rig.delete("a")
        rig.advance(60)
        assert alive() == before
    finally:
        gc.enable()


def test_a_failed_read_at_a_restart_does_not_end_a_running_script(rig):
    main = container(sh="sleep $LENGTH", envFrom=[{"configMapRef": {"name": "settings"}}])
    good = rig.objects["configmaps", "settings"] = Fetched(found=True, data={"LENGTH": b"3600"})
    rig.create("a", containers=[main], restartPolicy="Never")
    rig.advance(60)
    rig.objects["configmaps", "settings"] = Fetched(found=False, error="etcdserver: timed out")
    rig.restart(downtime=1)
    rig.objects["configmaps", "settings"] = good
    rig.advance(10)
    assert (rig.status("a").phase, rig.ready("a")) == ("Running", True)


def test_a_read_that_keeps_failing_puts_off_a_replay_for_only_a_minute(rig):
    main = container(sh="sleep 20", envFrom=[{"configMapRef": {"name": "settings"}}])
    rig.objects["configmaps", "settings"] = Fetched(found=True)
    rig.create("a", containers=[main], restartPolicy="Never")
    rig.objects["configmaps", "settings"] = Fetched(found=False, error="forbidden")
    rig.restart(downtime=1)
    rig.advance(66)
    assert rig.status("a").phase == "Succeeded"


def test_a_missing_claim_holds_a_pod_that_uses_it_as_a_device(rig):
    rig.create(
        "a",
        containers=[container(volumeDevices=[{"name": "v", "devicePath": "/dev/xvda"}])],
        volumes=[{"name": "v", "persistentVolumeClaim": {"claimName": "data"}}],
    )
    assert rig.status("a").phase == "Pending"


def test_an_image_that_may_never_be_pulled_is_looked_for_again(rig):
    main = container(imagePullPolicy="Never")
    rig.create("a", containers=[main], annotations=scripted(pull_error="not found"))
    assert rig.main("a").state.waiting.reason == "ErrImageNeverPull"
    rig.edit("a", lambda pod: pod["metadata"].update(annotations={}))
    rig.advance(600)
    assert rig.ready("a")


def test_the_exit_of_a_forced_restart_does_not_show_during_a_post_start_hook(rig):
    """After a clean exit under OnFailure, the API server allows no other state."""
    hook = {"postStart": {"exec": {"command": ["sleep", "2"]}}}
    rig.create("a", containers=[container(lifecycle=hook)], restartPolicy="OnFailure")
    rig.advance(5)
    rig.edit("a", lambda pod: pod["spec"]["containers"][0].update(image="nginx:2"))
    assert rig.main("a").state.terminated is None


def debug(rig, name, **fields):
    debugger = container("debugger", **fields)
    rig.edit(name, lambda pod: pod["spec"].update(ephemeralContainers=[debugger]))


def test_a_container_that_crashes_during_another_pull_does_not_become_ready(rig):
    probe = {"exec": {"command": ["false"]}, "periodSeconds": 1}
    main = container(sh="sleep 20; exit 1", readinessProbe=probe)
    rig.create("a", containers=[main], annotations={"minikubelet/pull-time.debugger": "2m"})
    rig.advance(5)
    debug(rig, "a", image="debugger")
    assert not rig.ready("a")
    rig.advance(40)  # it has crashed twice, and is in backoff
    assert (rig.ready("a"), rig.main("a").ready) == (False, False)


def test_a_container_that_has_ended_for_good_stays_terminated_during_another_pull(rig):
    """The API server refuses anything else, and with it the pod's whole status."""
    broken = container("broken", command=["sleep 5"])
    rig.create(
        "a",
        containers=[broken, container()],
        restartPolicy="Never",
        annotations={"minikubelet/pull-time.debugger": "2m"},
    )
    rig.advance(5)
    assert rig.main("a").state.terminated.reason == "StartError"
    debug(rig, "a", image="debugger")
    assert rig.main("a").state.waiting is None


ON_42 = {"action": "Restart", "exitCodes": {"operator": "In", "values": [42]}}


@pytest.mark.parametrize(
    "own",
    [{"restartPolicy": "OnFailure"}, {"restartPolicy": "Never", "restartPolicyRules": [ON_42]}],
)
def test_an_init_container_that_restarts_under_never_does_not_show_as_terminated(rig, own):
    """API server 1.34 judges it by the pod's policy alone, and would refuse the next attempt."""
    setup = container("setup", sh="sleep 2; exit 42", **own)
    rig.create("a", initContainers=[setup], restartPolicy="Never")
    rig.advance(30)
    shown = [write.status["initContainerStatuses"][0] for write in rig.writes]
    assert not any(each.state.terminated for each in shown)
    assert (shown[-1].restart_count, shown[-1].last_state.terminated.exit_code) == (2, 42)
