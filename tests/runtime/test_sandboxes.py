"""Sandboxes, addresses and records."""

import re

import pytest

from minikubelet.model.records import NO_RECORD, PodRecord, Usage
from tests.support.runtime import Host, sh


def ips(pod):
    return pod.runtime.inspect(pod.uid).ips


def test_a_freed_address_is_not_reused_at_once():
    host = Host()
    first = host.pod()
    assert ips(first) == ("10.1.0.2",)
    host.runtime.stop_sandbox(first.uid)
    assert ips(first) == ("10.1.0.2",)
    assert ips(host.pod()) == ("10.1.0.3",)


def test_a_full_range_gives_way_to_the_fallback_and_then_to_an_error():
    host = Host()
    host.runtime.set_pod_ranges(["10.1.0.0/30"], "10.2.0.0/30")
    first, second, third = host.pod(), host.pod(), host.pod()
    assert (ips(first), ips(second)) == (("10.1.0.2",), ("10.2.0.2",))
    assert "no IP addresses available" in third.sandbox_error
    host.runtime.remove_pod(first.uid)
    assert host.runtime.run_sandbox(third.uid) is None
    assert ips(third) == ("10.1.0.2",)


def test_the_turn_survives_a_change_of_the_node():
    host = Host()
    host.runtime.remove_pod(host.pod().uid)
    host.runtime.set_pod_ranges(["10.1.0.0/24"], "10.99.0.0/22")
    assert ips(host.pod()) == ("10.1.0.3",)


def test_one_address_of_each_family_and_none_on_the_host_network():
    host = Host()
    host.runtime.set_pod_ranges(["10.1.0.0/24", "fd00::/64"], "10.2.0.0/24")
    assert ips(host.pod()) == ("10.1.0.2", "fd00::2")
    assert ips(host.pod(hostNetwork=True)) == ()


def test_addresses_come_in_the_order_of_the_nodes_own_families():
    def first(assigned, *node_ips):
        host = Host()
        host.runtime.set_pod_ranges(assigned, "240.0.1.0/24", node_ips)
        return ips(host.pod())

    assert first(["10.1.0.0/24", "fd00::/64"], "fd01::1") == ("fd00::2", "10.1.0.2")
    assert first([], "fd01::1") == first(["fd00::/127"], "192.0.2.1") == ("fd6d:6b00::f000:102",)
    assert first([], "192.0.2.1", "fd01::1") == ("240.0.1.2", "fd6d:6b00::f000:102")


def test_adopted_addresses_are_skipped():
    host = Host()
    adopted = host.pod(hostNetwork=True)
    host.runtime.adopt(adopted.pod, PodRecord(sandbox_ready=True, ips=("10.1.0.2",)))
    assert ips(host.pod()) == ("10.1.0.3",)


def test_a_record():
    requests = {"cpu": "100m", "memory": "64Mi"}
    record = Host().run({"image": "nginx", "resources": {"requests": requests}}).record()
    assert re.fullmatch("minikubelet://[0-9a-f]{64}", record.id)
    assert record.image == "docker.io/library/nginx:latest"
    assert re.fullmatch("docker.io/library/nginx@sha256:[0-9a-f]{64}", record.image_id)
    assert record.cpu_request == 100
    assert record.usage == Usage(50, 32 * 2**20, 4096, disk_presumed=True)


def test_ids_differ_by_pod_container_and_attempt():
    host = Host()
    pod = host.pod({}, {"name": "other"}).start().start("other").start()
    previous = host.runtime.inspect(pod.uid).previous["main"]
    assert len({previous.id, pod.record().id, pod.record("other").id, host.run().record().id}) == 4


def test_a_resize_shows_at_once():
    pod = Host().run()
    pod.runtime.update_container(pod.uid, pod.pod.spec.containers[0], 2)
    assert pod.record().cpu_request == 2


def test_a_reboot_loses_containers_and_addresses():
    pod = Host().run(sh("while true; do sleep 1; done"))
    pod.runtime.reboot()
    assert (pod.record().exit.code, pod.record().exit.reason) == (255, "Unknown")
    assert pod.clock.armed == 0
    pod.runtime.run_sandbox(pod.uid)
    assert ips(pod) == ("10.1.0.3",)


def test_a_removed_pod_leaves_nothing():
    pod = Host().run(sh("sleep 5 & sleep 6"))
    pod.handle("sleep", "7")
    pod.runtime.remove_pod(pod.uid)
    assert pod.runtime.inspect(pod.uid) is NO_RECORD
    assert pod.clock.armed == 0
    pod.terminate().start()
    assert pod.runtime.inspect(pod.uid) is NO_RECORD


@pytest.mark.parametrize(
    "container", [{"image": "nginx"}, sh("sleep inf"), sh("tail -f /dev/null")]
)
def test_a_container_that_runs_for_ever_has_no_timer(container):
    pod = Host().run(container)
    assert (pod.end(), pod.clock.armed) == (None, 0)
