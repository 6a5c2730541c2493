"""From the settings of devices to the slices that are published."""

import pytest

from minikubelet.kube.nodes.sliceobjects import contents
from minikubelet.model.devices import ALL_HEALTHY, UNHEALTHY_ANNOTATION, unhealthy_in
from minikubelet.model.errors import UserError
from minikubelet.model.release import TESTED, release_of
from tests.support.tools import ROOT

EIGHT_GPUS = (ROOT / "examples/devices/eight-gpus.yaml").read_text()
DESCRIBED = """
devices:
- nic.example.com=1
- driver: gpu.example.com
  count: 2
  devices:
  - name: card-$(index)
    attributes: {n: {int: $(index)}, mig: {bool: false}, id: {string: $(node)-010}}
"""


def names(parts):
    return [device["name"] for part in parts for device in part.get("devices", ())]


@pytest.mark.parametrize("text", ["a.io=2,b.io=1", "[a.io=2, b.io=1]", "{a.io: 2, b.io: 1}"])
def test_counted_devices(settings_for, text):
    (node,) = settings_for(config=f"devices: {text}").nodes
    assert node == settings_for("--devices=a.io=2", "--devices=b.io=1").nodes[0]
    assert [[d["name"] for d in each.devices] for each in node.drivers] == [["a-0", "a-1"], ["b-0"]]


def test_described_devices_have_the_apis_types(settings_for):
    _, gpus = settings_for(config=DESCRIBED).nodes[0].drivers
    (part,) = contents(gpus, "n1", ALL_HEALTHY, TESTED)
    attributes = {"n": {"int": 1}, "mig": {"bool": False}, "id": {"string": "n1-010"}}
    assert part["devices"][1] == {"name": "card-1", "attributes": attributes}


def test_a_group_replaces_a_common_driver(settings_for):
    config = "devices: a.io=2,b.io=2\nnode-groups: [{name: g, devices: {a.io: 0, b.io: 3}}]"
    (driver,) = settings_for(config=config).nodes[0].drivers
    assert (driver.name, len(driver.devices)) == ("b.io", 3)


def test_many_devices_take_several_slices(settings_for):
    (driver,) = settings_for("--devices=a.io=300").nodes[0].drivers
    assert [len(each["devices"]) for each in contents(driver, "n", ALL_HEALTHY, TESTED)] == [
        128,
        128,
        44,
    ]


def test_counters_go_where_the_release_wants_them(settings_for):
    (driver,) = settings_for(config=EIGHT_GPUS).nodes[0].drivers
    together = contents(driver, "n", ALL_HEALTHY, TESTED)
    assert [(len(e["sharedCounters"]), len(e["devices"])) for e in together] == [(1, 7)] * 8
    apart = contents(driver, "n", ALL_HEALTHY, release_of("v1.35.0"))
    assert [list(each) for each in apart] == [["sharedCounters"], ["devices"]]
    assert names(apart) == names(together)


def test_a_gpu_fails_with_its_partitions(settings_for):
    (driver,) = settings_for(config=EIGHT_GPUS).nodes[0].drivers
    unhealthy = unhealthy_in({UNHEALTHY_ANNOTATION: "gpu-3, gpu-4-a"}, [driver], {})
    gone = set(names([{"devices": driver.devices}])) - set(
        names(contents(driver, "n", unhealthy, TESTED))
    )
    assert gone == {"gpu-4-a", "gpu-3", *(f"gpu-3-{p}" for p in ("ab", "cd", *"abcd"))}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a.io", "DRIVER=N"),
        ("nvidia.com/gpu=8", "not a valid name"),
        ("a.io=-1", "whole number"),
        ("{driver: a.io, count: 2}", "dash"),
        ("[{count: 2}]", "names no driver"),
        ("[{driver: a.io, cuont: 2}]", "did you mean 'count'"),
        ("[{driver: a.io, count: 2, devices: [{name: x}]}]", "two devices named x"),
        ("[{driver: a.io, count: 999, devices: [{name: x}, {name: y}]}]", "more than 1024"),
        ("[{driver: a.io, devices: [{name: x, attributes: {n: {int: many}}}]}]", "Expected `int"),
        ("[{driver: a.io, devices: [{name: x, atributes: {}}]}]", "atributes"),
        (
            (
                "[{driver: a.io, devices: [{name: x, consumesCounters: "
                "[{counterSet: y, counters: {}}]}]}]"
            ),
            "no counter set y",
        ),
    ],
)
def test_a_mistake_is_named(settings_for, text, cause):
    with pytest.raises(UserError, match=f"devices.*{cause}"):
        settings_for(config=f"devices: {text}")


def test_only_an_optional_label_can_be_left_out(settings_for):
    assert settings_for("--node-labels=type-,a=b-c").nodes[0].omitted_labels == ("type",)
    with pytest.raises(UserError, match="can be left out"):
        settings_for("--node-labels=kubernetes.io/os-")
