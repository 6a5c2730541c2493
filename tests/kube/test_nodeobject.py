import msgspec
import pytest
from msgspec.structs import replace

from minikubelet.agent.survey import cautions, kept_name
from minikubelet.cli.options import Options
from minikubelet.cli.resolve import resolve
from minikubelet.kube.nodes import nodeobject, ownership
from minikubelet.kube.nodes.nodeobject import Desired, Identity
from minikubelet.model.devices import UNHEALTHY_ANNOTATION
from minikubelet.model.errors import UserError
from minikubelet.model.meta import ObjectMeta
from minikubelet.model.node import Health, Node, NodeAddress, NodeCondition, NodeSpec, Taint
from minikubelet.model.release import TESTED, release_of
from minikubelet.model.settings import NodeSettings

THEN, NOW = "2026-01-01T00:00:00Z", "2026-01-02T00:00:00Z"
OURS, THEIRS = Taint("ours", "NoSchedule"), Taint("theirs", "NoExecute", time_added=THEN)


def desired(start_id="5-a", **settings):
    identity = Identity("n", start_id, (NodeAddress("ExternalIP", "10.0.0.1"),), TESTED, "arm64")
    return Desired(identity, replace(NodeSettings("n", {"cpu": "1500m"}), **settings), "boot")


def registered(wanted):
    return msgspec.json.decode(
        msgspec.json.encode(nodeobject.registration(wanted, THEN)), type=Node
    )


def with_status(node, **fields):
    return replace(node, status=replace(node.status, **fields))


def test_a_right_status_needs_no_write_however_its_quantities_are_spelled():
    node = with_status(registered(desired()), capacity={"cpu": "1.5"})
    assert nodeobject.status_patch(node, desired(), NOW) == {}


def test_only_the_condition_that_changed_gets_a_new_transition_time():
    wanted = desired()
    node, foreign = registered(wanted), NodeCondition("NetworkUnavailable", "False", "RouteMade")
    node = with_status(node, conditions=(*node.status.conditions, foreign))
    wanted.health = Health(memory_pressure=True)
    conditions = nodeobject.status_patch(node, wanted, NOW)["conditions"]
    assert [each.type for each in conditions if each.last_transition_time == NOW] == [
        "MemoryPressure"
    ]
    assert foreign in conditions
    after = with_status(node, conditions=tuple(conditions))
    assert nodeobject.transitions(node, after) == ["NodeHasInsufficientMemory"]


@pytest.mark.parametrize(
    ("declared", "present", "now_declared", "expected"),
    [
        ((OURS,), (OURS, THEIRS), (OURS,), None),
        ((OURS,), (THEIRS,), (OURS,), None),
        ((OURS,), (OURS, THEIRS), (), [THEIRS]),
        ((), (THEIRS,), (OURS,), [THEIRS, OURS]),
        ((OURS,), (OURS,), (replace(OURS, value="v"),), [replace(OURS, value="v")]),
    ],
)
def test_taints_follow_changes_to_the_settings(declared, present, now_declared, expected):
    node = replace(registered(desired(taints=declared)), spec=NodeSpec(present))
    assert nodeobject.taints_patch(node, desired(taints=now_declared)) == expected


def test_a_new_start_outranks_one_from_a_machine_whose_clock_is_ahead():
    ahead = f"{10**15}-ffffffff"
    node = registered(desired(ahead))
    newer = ownership.new_start_id([node])
    ownership.check_ours(node, newer, "n")
    with pytest.raises(UserError, match="a newer agent has taken over node n"):
        ownership.check_ours(registered(desired(newer)), ahead, "n")


@pytest.mark.parametrize(
    ("first", "present", "name"),
    [
        ("lab", [], "lab"),
        ("lab-0", [], "lab-0"),
        ("lab", ["lab-0", "lab-1"], "lab-0"),
        ("lab-0", ["lab"], "lab"),
        ("lab", ["lab", "lab-0"], "lab"),
        ("lab-gpu-0", ["lab", "lab-0"], "lab-gpu-0"),
    ],
)
def test_the_first_node_keeps_the_name_that_it_has(first, present, name):
    assert kept_name(first, "lab", present) == name


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({}, None),
        ({"register_with_taints": ("",)}, "without a NoSchedule taint"),
        ({"register_with_taints": ("a:PreferNoSchedule",)}, "without a NoSchedule taint"),
        ({"address_type": "InternalIP"}, "kindnet"),
        ({"nodes": "300"}, "301 nodes"),
    ],
)
def test_cautions_are_given_only_beside_real_nodes(options, words):
    settings = resolve(Options(**options))
    real = Node(ObjectMeta("worker"), NodeSpec(pod_cidrs=("10.244.0.0/24",)))
    assert [words in caution for caution in cautions(settings, [real])] == [True] * bool(words)
    assert list(cautions(settings, [registered(desired())])) == []


def test_features_are_declared_with_each_status_but_never_cause_one():
    wanted = desired()
    assert "declaredFeatures" not in nodeobject.registration(wanted, THEN)["status"]
    wanted.identity = replace(wanted.identity, release=release_of("v1.36.1"))
    assert nodeobject.status_patch(registered(wanted), wanted, NOW) == {}
    beat = nodeobject.status_patch(registered(wanted), wanted, NOW, heartbeat=True)
    assert beat["declaredFeatures"] == (
        "ExtendWebSocketsToKubelet",
        "InPlacePodLevelResourcesVerticalScaling",
        "InPlacePodVerticalScalingInitContainers",
        "RestartAllContainersOnContainerExits",
    )


def test_an_optional_label_is_left_out_and_taken_off():
    without = desired(omitted_labels=("type",))
    assert "type" not in registered(without).metadata.labels
    assert nodeobject.metadata_patch(registered(desired()), without)["labels"]["type"] is None


@pytest.mark.parametrize("adopted", [False, True])
def test_failed_units_leave_allocatable_until_they_heal(adopted):
    gpu = "nvidia.com/gpu"
    node = registered(desired(resources={gpu: "8"}))
    wanted = desired(resources={gpu: "8"}, adopted=adopted)
    for text, left in ((f"{gpu}=2", "6"), (f"{gpu}=2", "6"), (f"{gpu}=9", "0"), ("", "8")):
        node.metadata.annotations[UNHEALTHY_ANNOTATION] = text
        patch = nodeobject.status_patch(node, wanted, NOW)
        notes = node.metadata.annotations | nodeobject.whole_sizes_patch(node, wanted)
        meta = replace(node.metadata, annotations={k: v for k, v in notes.items() if v})
        allocatable = node.status.allocatable | patch.get("allocatable", {})
        node = with_status(replace(node, metadata=meta), allocatable=allocatable)
        assert (allocatable, "capacity" in patch) == ({gpu: left}, False)
    assert not [key for key in node.metadata.annotations if "healthy" in key]
