"""A slow API server disturbs nothing inside a pod, and a closed link lets nothing through."""

import pytest

from minikubelet.model.objects import Fetched
from tests.e2e.manifests import scripted

CONFIG = ("configmaps", "settings")
READS = {"exec": {"command": ["cat", "/settings/mode"]}, "periodSeconds": 1}


def settings(mode):
    return Fetched(found=True, data={"mode": mode})


def create(rig, script="sleep 3600", **container):
    rig.objects[CONFIG] = settings(b"old\n")
    rig.create("a", settle=False)
    spec = rig.pods["a"]["spec"]
    spec["volumes"] = [{"name": "settings", "configMap": {"name": "settings"}}]
    mounts = [{"name": "settings", "mountPath": "/settings"}]
    spec["containers"][0].update(command=["sh", "-c", script], volumeMounts=mounts, **container)
    rig.edit("a", lambda pod: None)


def log(rig):
    reader = rig.runtime.open_log(rig.pod("a").uid, "main", lambda: None, previous=False)
    return [(line.at, line.data) for line in reader.read()]


@pytest.mark.parametrize("latency", [0.5, 15, 10**6])
@pytest.mark.parametrize("scale", [1, 100])
def test_a_probe_of_a_mounted_file_passes_however_slow_the_api_is(rig, latency, scale):
    rig.clock.scale = scale
    create(rig, livenessProbe=READS | {"failureThreshold": 1})
    rig.latency = latency
    rig.advance(60 / scale)
    assert rig.worker("a").syncer.probe_tally()["main", "liveness", True] >= 59
    assert (rig.main("a").restart_count, "Unhealthy" in rig.reasons("a")) == (0, False)


def test_a_probe_of_an_adopted_pod_passes_while_the_api_is_slow(rig):
    create(rig, livenessProbe=READS | {"failureThreshold": 1})
    rig.latency = 15
    rig.restart()
    rig.advance(60)
    assert (rig.main("a").restart_count, "Unhealthy" in rig.reasons("a")) == (0, False)


@pytest.mark.parametrize("latency", [0.5, 15, 10**6])
def test_a_script_that_reads_a_mounted_file_keeps_its_pace(rig, latency):
    create(rig, "while true; do cat /settings/mode; sleep 2; done")
    rig.latency = latency
    rig.advance(59)
    assert [data for _, data in log(rig)] == [b"old\n"] * 30


def test_a_script_sees_an_edit_at_its_next_read(rig):
    create(rig, "cat /settings/mode; sleep 100; cat /settings/mode; sleep 3600")
    rig.objects[CONFIG] = settings(b"new\n")
    rig.advance(101)
    assert [data for _, data in log(rig)] == [b"old\n", b"new\n"]


def test_an_unreachable_node_neither_reads_nor_writes_and_then_catches_up(rig):
    create(rig, "while true; do cat /settings/mode; sleep 2; done")
    rig.create("b", annotations=scripted(run_for="5s"))
    rig.holding = True
    rig.create("queued")
    rig.fault("unreachable")
    rig.holding, rig.objects[CONFIG] = False, settings(b"new\n")
    before = len(rig.requests), len(rig.writes), len(rig.events)
    rig.advance(60)
    assert (len(rig.requests), len(rig.writes), len(rig.events), rig.connected) == (*before, False)
    assert log(rig)[-1][1] == b"old\n"

    rig.fault(None)
    rig.advance(5)
    assert (rig.connected, rig.ready("queued"), log(rig)[-1][1]) == (True, True, b"new\n")
    assert rig.main("b").restart_count > 0


def test_a_closed_kubelet_leaves_no_timer(rig):
    create(rig, "while true; do sleep 2; done", livenessProbe=READS)
    rig.create("hog", annotations=scripted(memory_usage="4090Mi"))
    rig.create("slow", annotations=scripted(pull_time="1h"))
    rig.kubelet.close()
    rig.advance(1)
    assert not rig.clock.armed
