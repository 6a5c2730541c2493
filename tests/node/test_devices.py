"""A kubelet's part in giving out devices.

The messages of `test_a_pod_waits...` are those that a real kubelet gave, but for the last two. The
rest follows the kubelet's source: the recorded node has no driver.
"""

import msgspec
import pytest

from minikubelet.model.claims import ResourceClaim
from minikubelet.model.devices import UNHEALTHY_ANNOTATION, Driver
from minikubelet.model.objects import Fetched
from minikubelet.model.settings import NodeSettings
from tests.e2e.manifests import container
from tests.node.rig import CAPACITY, NODE, Rig

DRIVER, GPU = "gpu.example.com", "nvidia.com/gpu"
DEVICES = tuple({"name": f"gpu-{n}"} for n in range(4))
SHOW = 'echo "$ALLOCATED_DEVICES" "$GPU_DEVICE_1" >/dev/termination-log'


@pytest.fixture
def rig():
    rig = Rig(own=NodeSettings(NODE, CAPACITY | {GPU: "4"}, drivers=(Driver(DRIVER, DEVICES),)))
    yield rig
    rig.check()


def user(name="main", sh=None, **use):
    return container(name, sh=sh, resources={"claims": [{"name": "gpu", **use}]})


def create(rig, name, *containers, source="resourceClaimName", **spec):
    claims = [{"name": "gpu", source: "claim"}]
    rig.create(name, containers=list(containers) or [user()], resourceClaims=claims, **spec)


def allocate(rig, *pods, driver=DRIVER, owner=None, results=(("gpu", "gpu-1"),)):
    found = [{"request": r, "driver": driver, "pool": NODE, "device": d} for r, d in results]
    owners = [{"uid": rig.pod(owner).uid, "controller": True}] if owner else []
    claim = {
        "metadata": {"name": "claim", "uid": "claim-uid", "ownerReferences": owners},
        "status": {
            "allocation": {"devices": {"results": found}} if found else None,
            "reservedFor": [{"uid": rig.pod(each).uid} for each in pods],
        },
    }
    fetched = Fetched(found=True, claim=msgspec.convert(claim, ResourceClaim))
    rig.objects["resourceclaims", "claim"] = fetched
    rig.advance(5)


def made(rig, name):
    statuses = [{"name": "gpu", "resourceClaimName": "claim"}]
    rig.edit(name, lambda pod: pod["status"].update(resourceClaimStatuses=statuses))


def counted(rig, name, count, **spec):
    rig.create(name, containers=[container(resources=units(count))], **spec)


def units(count):
    return {"requests": {GPU: str(count)}, "limits": {GPU: str(count)}}


def fail(rig, text):
    rig.node["metadata"]["annotations"] = {UNHEALTHY_ANNOTATION: text}
    rig.node_changed()
    rig.advance()


def waits_for(rig, name):
    assert rig.main(name).state.waiting.reason == "ContainerCreating"
    assert not rig.status(name).pod_ip
    event = rig.events[-1]
    assert event.reason == "FailedPrepareDynamicResources"
    lead = "Failed to prepare dynamic resources: prepare dynamic resources: "
    assert event.message.startswith(lead)
    return event.message.removeprefix(lead)


def health(rig, name):
    listed = rig.main(name).allocated_resources_status
    return {(each.name, r.id): r.health for each in listed for r in each.resources}


def held(rig):
    pods = rig.kubelet.inspection.account().pods
    return {pod.name: [each.name for each in pod.devices] for pod in pods if pod.devices}


def test_a_pod_waits_for_each_step_of_its_claim(rig):
    create(rig, "a", source="resourceClaimTemplateName")
    assert waits_for(rig, "a") == 'pod "default/a": ResourceClaim not created yet'
    made(rig, "a")
    rig.advance(5)
    missing = 'fetch ResourceClaim claim: resourceclaims.resource.k8s.io "claim" not found'
    assert waits_for(rig, "a") == missing
    allocate(rig, owner="a")
    forbidden = f"pod a ({rig.pod('a').uid}) is not allowed to use ResourceClaim claim (claim-uid)"
    assert waits_for(rig, "a") == forbidden
    allocate(rig, "a", owner="a", driver="other.example.com")
    assert waits_for(rig, "a") == "DRA driver other.example.com is not registered"
    allocate(rig, "a", owner="a", results=())
    assert waits_for(rig, "a") == "ResourceClaim claim: not allocated"
    allocate(rig, "a")
    assert waits_for(rig, "a").endswith("was not created for pod default/a (pod is not owner)")
    allocate(rig, "a", owner="a")
    assert rig.ready("a")


def test_a_driver_is_there_once_somebody_publishes_its_slice(rig):
    create(rig, "a")
    allocate(rig, "a", driver="other.example.com")
    assert not rig.ready("a")
    rig.objects["resourceslices", "other.example.com"] = Fetched(found=True)
    rig.advance(5)
    assert held(rig) == {"a": ["other.example.com/gpu-1"]}


def test_a_container_sees_the_devices_of_its_own_requests(rig):
    users = user("all", SHOW), user("one", SHOW, request="small"), container("none", sh=SHOW)
    create(rig, "a", *users, restartPolicy="Never")
    allocate(rig, "a", results=[("large", "gpu-0"), ("small/second-choice", "gpu-1")])
    said = {e.name: e.state.terminated.message.split() for e in rig.status("a").container_statuses}
    assert said == {
        "all": [f"{DRIVER}/gpu-0,{DRIVER}/gpu-1", "gpu-1"],
        "one": [f"{DRIVER}/gpu-1", "gpu-1"],
        "none": [],
    }


def test_the_schedulers_claim_for_an_extended_resource(rig):
    resource = f"deviceclass.resource.kubernetes.io/{DRIVER}"
    mapping = {"containerName": "main", "requestName": "gpu", "resourceName": resource}
    extended = {"resourceClaimName": "claim", "requestMappings": [mapping]}
    rig.kubelet.pause()
    rig.create("a", sh=SHOW, requests={resource: "1"}, restartPolicy="Never")
    rig.edit("a", lambda pod: pod["status"].update(extendedResourceClaimStatus=extended))
    allocate(rig, "a")
    rig.kubelet.resume()
    rig.advance()
    assert rig.main("a").state.terminated.message.split()[0] == f"{DRIVER}/gpu-1"


def test_devices_are_held_until_the_containers_have_stopped(rig):
    create(rig, "a", user(sh="sleep 3600"), terminationGracePeriodSeconds=30)
    allocate(rig, "a")
    rig.delete("a")
    rig.advance(29)
    assert (held(rig), rig.status("a").phase) == ({"a": [f"{DRIVER}/gpu-1"]}, "Running")
    rig.holding = True
    rig.advance(2)
    assert (held(rig), rig.status("a").phase) == ({}, "Running")


def test_a_restart_keeps_devices_and_writes_nothing(rig):
    create(
        rig,
        "a",
        user(sh=f"sleep 60; {SHOW}"),
        source="resourceClaimTemplateName",
        restartPolicy="Never",
    )
    made(rig, "a")
    allocate(rig, "a", owner="a")
    for name in "bc":
        counted(rig, name, 1)
    rig.delete("b", 0)
    rig.advance(5)
    before, writes = held(rig), len(rig.writes)
    rig.restart()
    assert held(rig) == before == {"a": [f"{DRIVER}/gpu-1"], "c": [f"{GPU}-1"]}
    assert len(rig.writes) == writes
    rig.advance(60)
    assert rig.main("a").state.terminated.message.split()[0] == f"{DRIVER}/gpu-1"


def test_a_unit_that_two_statuses_show_stays_with_the_later_pod(rig):
    counted(rig, "old", 1)
    rig.advance(1)
    counted(rig, "new", 1)
    old, new = (rig.pods[name]["status"]["containerStatuses"][0] for name in ("old", "new"))
    new["allocatedResourcesStatus"] = old["allocatedResourcesStatus"]  # a stop went unpublished
    rig.restart()
    assert held(rig) == {"old": [f"{GPU}-1"], "new": [f"{GPU}-0"]}
    assert rig.main("old").allocated_resources_status[0].resources[0].id == f"{GPU}-1"


def test_a_restart_writes_nothing_where_the_api_drops_health(rig):
    counted(rig, "a", 1)
    del rig.pods["a"]["status"]["containerStatuses"][0]["allocatedResourcesStatus"]
    writes = len(rig.writes)
    rig.restart()
    assert (len(rig.writes), held(rig)) == (writes, {"a": [f"{GPU}-0"]})


def test_holders_report_a_failure_and_its_end(rig):
    create(rig, "a")
    allocate(rig, "a")
    counted(rig, "b", 2)
    fail(rig, f"gpu-1, {GPU}=1")
    assert health(rig, "a") == {("claim:gpu", f"{DRIVER}/{NODE}/gpu-1"): "Unhealthy"}
    assert health(rig, "b") == {(GPU, f"{GPU}-0"): "Unhealthy", (GPU, f"{GPU}-1"): "Healthy"}
    assert rig.ready("a")
    fail(rig, "")
    assert {*health(rig, "a").values(), *health(rig, "b").values()} == {"Healthy"}


def test_a_failed_unit_is_given_to_nobody(rig):
    fail(rig, f"{GPU}=2")
    counted(rig, "a", 1)
    counted(rig, "b", 2)
    assert held(rig) == {"a": [f"{GPU}-2"]}
    assert rig.status("b").reason == "UnexpectedAdmissionError"
    assert "Requested: 2, Available: 1" in rig.status("b").message
    fail(rig, f"{GPU}=9")
    counted(rig, "c", 1)
    assert "no healthy devices present" in rig.status("c").message


def test_an_init_containers_units_are_used_again(rig):
    counted(rig, "a", 1, initContainers=[container("first", sh="true", resources=units(2))])
    counted(rig, "b", 2)
    assert held(rig) == {"a": [f"{GPU}-0", f"{GPU}-1"], "b": [f"{GPU}-2", f"{GPU}-3"]}


@pytest.mark.parametrize("text", ["gpu-9", "example.com/absent=1", GPU, f"{GPU}=-1", "GPU 0"])
def test_a_mistake_in_the_annotation_is_an_event(rig, text):
    fail(rig, text)
    assert [each.reason for each in rig.events] == ["InvalidAnnotation"]
    assert text.partition("=")[0] in rig.events[0].message


def test_a_pod_without_devices_asks_for_nothing(rig):
    rig.create("a")
    assert rig.ready("a")
    assert (rig.requests, held(rig), health(rig, "a")) == ([], {}, {})
