"""Rare orderings that the simulation reaches, each played directly."""

import pytest

from minikubelet.model.status import Address
from minikubelet.rules import static_pods
from tests.e2e.manifests import container, scripted
from tests.e2e.manifests import pod as manifest

HALF, ALL = {"cpu": "1"}, {"cpu": "2"}


def own_uid_file(rig, requests):
    document = manifest("web", requests=requests)
    document["metadata"]["uid"] = "own"
    rig.files["web"] = static_pods.checked(document, partitioned=False)


def test_a_shrink_that_needs_a_restart_is_still_charged_in_full_by_the_next_agent(rig):
    policy = [{"resourceName": "cpu", "restartPolicy": "RestartContainer"}]
    main = container(sh="sleep 3600", requests=ALL, resizePolicy=policy)
    rig.create("a", containers=[main], terminationGracePeriodSeconds=10)
    rig.resize("a", cpu="1")
    rig.restart()
    assert (rig.cpu, rig.status("a").condition("PodResizeInProgress").status) == (2000, "True")
    rig.advance(10)
    assert (rig.cpu, rig.status("a").condition("PodResizeInProgress")) == (1000, None)


def test_a_pod_that_was_failed_while_no_agent_ran_is_shown_as_stopped(rig):
    rig.create("lost", requests=ALL, initContainers=[container("setup", sh="true")])
    rig.advance(1)
    before = rig.status("lost")
    rig.pods["lost"]["status"]["phase"] = "Failed"
    rig.restart(downtime=5)
    status, end = rig.status("lost"), rig.main("lost").state.terminated
    assert (rig.cpu, rig.ready("lost"), status.phase) == (0, False, "Failed")
    assert (end.exit_code, end.reason) == (137, "ContainerStatusUnknown")
    assert status.init_container_statuses == before.init_container_statuses


def test_such_a_pod_is_shown_as_stopped_before_its_final_delete(rig):
    rig.create("lost", sh="sleep 3600", terminationGracePeriodSeconds=30)
    rig.delete("lost")
    rig.pods["lost"]["status"]["phase"] = "Failed"
    uid = rig.pod("lost").uid
    first_writes = []
    rig.wake = lambda key, outbox: first_writes.append(outbox.next_write(key))
    rig.restart()
    assert first_writes[0].target.uid == uid
    assert first_writes[0].status["containerStatuses"][0].state.terminated


def test_the_eviction_manager_forgets_its_victim(rig):
    rig.create("greedy", annotations=scripted(memory_usage="4Gi"))
    rig.advance(5)
    assert rig.status("greedy").reason == "Evicted"
    assert rig.pod("greedy").uid not in repr(vars(rig.parts.eviction))


def test_a_new_address_replaces_one_that_the_watch_has_yet_to_show(rig):
    rig.kubelet.pod_changed, deliver = lambda pod: None, rig.kubelet.pod_changed
    rig.create("web")
    deliver(rig.pod("web"))
    rig.advance()
    rig.fault("reboot")
    rig.advance(5)
    address = Address(rig.status("web").pod_ip)
    assert list(rig.writes[-1].status["podIPs"]) == [address, {"$patch": "replace"}]


def test_the_last_phase_is_written_though_a_late_write_undid_the_failure_of_another(rig):
    rig.create("job", sh="sleep 3", restartPolicy="Never")
    rig.holding = True
    rig.advance(5)
    rig.edit("job", lambda pod: pod["status"].update(phase="Failed"))
    rig.pods["job"]["status"]["phase"] = "Running"
    rig.holding = False
    rig.advance()
    assert rig.status("job").phase == "Succeeded"


@pytest.mark.parametrize(("requests", "adopted"), [(HALF, True), (ALL, False)])
def test_a_file_with_its_own_uid_is_adopted_only_if_it_is_unchanged(rig, requests, adopted):
    own_uid_file(rig, HALF)
    rig.restart()
    mirror = rig.pod("web-node").uid
    own_uid_file(rig, requests)
    rig.restart(downtime=5)
    assert (rig.pod("web-node").uid == mirror) is adopted
    assert (rig.ready("web-node"), rig.main("web-node").resources.requests) == (True, requests)


def test_a_file_that_comes_back_is_not_adopted_from_a_mirror_that_lingers(rig):
    rig.file("web", requests=HALF)
    rig.files.clear()
    rig.holding = True
    rig.restart()
    rig.create("critical", requests=ALL, priority=2_000_001_000)
    rig.file("web", requests=HALF)
    assert rig.cpu == 2000


def test_a_static_pod_that_finished_under_an_earlier_agent_gets_its_mirror_back(rig):
    rig.file("job", sh="sleep 1", restartPolicy="Never")
    rig.advance(5)
    rig.restart()
    rig.delete("job-node", grace=0)
    assert rig.status("job-node").phase == "Succeeded"


def test_a_static_victim_keeps_its_room_when_a_shutdown_is_called_off(rig):
    rig.file("first", requests=HALF)
    victim = {"requests": HALF, "priority": 0, "sh": "sleep 99", "terminationGracePeriodSeconds": 9}
    rig.file("victim", **victim)
    rig.fault("shutdown")
    rig.file("first", requests=ALL, priority=2_000_001_000)
    rig.file("victim", **victim)  # unchanged, but listed last
    rig.fault(None)
    assert (rig.cpu, "first-node" in rig.pods) == (3000, False)
    rig.advance(10)
    assert (rig.cpu, rig.ready("first-node")) == (2000, True)


def test_the_next_agent_does_not_go_back_to_an_address_that_was_just_given_up(rig):
    rig.create("job", sh="sleep 10", restartPolicy="Never")
    rig.create("done", sh="true", restartPolicy="Never")
    rig.advance(1)
    rig.restart()
    rig.put_off("job")
    rig.advance(10)
    rig.create("web")
    assert rig.status("job").phase == "Running"
    assert [rig.status(name).pod_ip[-2:] for name in ("job", "done", "web")] == [".2", ".3", ".4"]


@pytest.mark.parametrize("stops_again", [True, False])
def test_an_address_that_two_statuses_show_stays_with_the_later_pod(rig, stops_again):
    rig.create("old", sh="sleep 10" if stops_again else "sleep inf", restartPolicy="Never")
    rig.advance(1)
    rig.create("web")
    address = rig.status("old").pod_ip  # as if the turn had come round before its end was written
    rig.pods["web"]["status"].update(podIP=address, podIPs=[{"ip": address}])
    rig.restart(downtime=20)
    assert rig.status("old").phase == ("Succeeded" if stops_again else "Running")
    for number in range(253):  # the whole turn
        rig.create("guest")
        assert rig.status("guest").pod_ip != address, number
        rig.delete("guest", grace=0)
    assert rig.status("web").pod_ip == address
    assert [each.ip for each in rig.status("old").pod_ips] not in ([], [address])
