"""What is written, and when."""

from minikubelet.runtime.cache import RuntimeCache
from tests.e2e.manifests import scripted


def test_a_plain_pod_is_ready_in_one_write_and_then_costs_nothing(rig):
    volume = {"projected": {"sources": [{"configMap": {"name": "kube-root-ca.crt"}}]}}
    container = {
        "name": "main",
        "image": "nginx",
        "volumeMounts": [{"name": "v", "mountPath": "/v"}],
    }
    rig.create("web", containers=[container], volumes=[{"name": "v"} | volume])
    assert (rig.ready("web"), len(rig.writes), rig.requests, rig.clock.armed) == (True, 1, [], 0)


def test_statuses_that_queue_up_are_merged(rig):
    rig.holding = True
    rig.create("job", sh="sleep 3", restartPolicy="Never")
    rig.advance(5)
    rig.holding = False
    rig.advance()
    assert (rig.status("job").phase, len(rig.writes)) == ("Succeeded", 1)


def test_what_others_change_of_ours_is_repaired_and_theirs_is_left(rig):
    rig.create("web")

    def meddle(pod):
        pod["status"]["podIP"] = "192.0.2.9"
        pod["status"]["conditions"] = [{"type": "example.com/seen", "status": "True"}]

    address = rig.status("web").pod_ip
    rig.edit("web", meddle)
    assert (rig.ready("web"), rig.status("web").pod_ip) == (True, address)
    assert rig.status("web").condition("example.com/seen")
    assert len(rig.writes) == 2


def test_a_transition_time_moves_only_with_its_condition(rig):
    rig.create("web")
    before = rig.status("web")
    rig.advance(60)
    rig.annotate("web", readiness="fail")
    rig.advance(5)
    after = rig.status("web")
    moved = {a.type for a, b in zip(before.conditions, after.conditions, strict=True) if a != b}
    assert (moved, after.start_time) == ({"Ready", "ContainersReady"}, before.start_time)


def test_a_restart_writes_nothing_and_keeps_addresses_apart(rig):
    rig.create("web", requests={"cpu": "1"})
    rig.create("unready", annotations=scripted(readiness="fail"))
    rig.create("crashing", annotations=scripted(run_for=1, exit_code=1))
    rig.create("done", sh="sleep 1", restartPolicy="Never")
    rig.advance(20)
    assert rig.main("crashing").state.waiting.reason == "CrashLoopBackOff"
    rig.writes.clear()
    rig.restart(downtime=2)
    assert rig.writes == []
    rig.create("new")
    assert rig.status("new").pod_ip not in {rig.status(n).pod_ip for n in ("web", "unready")}
    assert rig.working == {"sync desired": 4, "terminated desired": 1}


def test_run_time_and_grace_carry_over_a_restart(rig):
    rig.create("job", sh="sleep 100", restartPolicy="Never")
    rig.create("stubborn", sh="sleep 3600", terminationGracePeriodSeconds=99)
    rig.delete("stubborn")
    rig.advance(60)
    rig.restart(downtime=10)
    rig.advance(28)
    assert (rig.status("job").phase, "stubborn" in rig.pods) == ("Running", True)
    rig.advance(3)
    assert (rig.status("job").phase, "stubborn" in rig.pods) == ("Succeeded", False)


def test_the_cache_is_never_older_than_an_action_and_wakes_only_for_news(rig):
    rig.create("web")
    uid, woken = rig.pod("web").uid, []
    cache = RuntimeCache(rig.runtime, woken.append, woken.append)
    assert cache.get(uid).running
    cache.acting_on(uid).kill_container(uid, "main")
    assert (cache.get(uid).running, woken) == (False, [])
    rig.runtime.reboot()
    assert (cache.get(uid).sandbox_ready, woken) == (False, [uid])
