"""Each value of minikubelet/fault, and healing from it, seen through the real controllers."""

import pytest

from tests.e2e.manifests import deployment, pod, scripted


def set_fault(cluster, name, value):
    cluster.patch(f"node/{name}", {"metadata": {"annotations": {"minikubelet/fault": value}}})


def test_an_unreachable_node_loses_its_pods_and_recovers(cluster, namespace, make_node):
    lost = make_node()
    impatient = [
        {"key": "node.kubernetes.io/unreachable", "operator": "Exists", "effect": "NoExecute"}
        | {"tolerationSeconds": 1}
    ]
    namespace.apply(deployment("web", 3, tolerations=impatient))
    namespace.wait_all("pods", "Ready", count=3)
    spare = make_node()
    set_fault(cluster, lost.name, "unreachable")
    cluster.wait(f"node/{lost.name}", "Ready=Unknown", timeout=120)

    def moved_or_stuck(pod):
        if pod["spec"]["nodeName"] == lost.name:
            return pod["metadata"]["deletionTimestamp"]
        return pod["status"]["phase"] == "Running"

    namespace.wait_all("pods", moved_or_stuck, count=6, timeout=120)
    set_fault(cluster, lost.name, None)
    cluster.wait(f"node/{lost.name}", "Ready")
    namespace.wait_all("pods", {"spec": {"nodeName": spare.name}}, count=3)


@pytest.mark.parametrize(
    ("fault", "condition", "healed", "reason"),
    [
        ("not-ready", "Ready=False", "Ready", None),
        ("memory-pressure", "MemoryPressure", "MemoryPressure=False", "Evicted"),
        ("disk-pressure", "DiskPressure", "DiskPressure=False", "Evicted"),
        ("shutdown", "Ready=False", "Ready", "NodeShutdown"),
    ],
)
def test_a_fault_and_its_healing(cluster, namespace, node, fault, condition, healed, reason):
    namespace.apply(pod("before"))
    namespace.wait("before", "Ready")
    set_fault(cluster, node.name, fault)
    cluster.wait(f"node/{node.name}", condition)
    namespace.apply(pod("during", node=node.name))
    namespace.wait("during", {"status": {"reason": reason}} if reason else "Running")
    set_fault(cluster, node.name, None)
    cluster.wait(f"node/{node.name}", healed)
    namespace.apply(pod("after"))
    namespace.wait("after", "Ready")
    namespace.wait(
        "before", {"status": {"reason": "Terminated"}} if fault == "shutdown" else "Ready"
    )


def test_a_reboot_restarts_pods_by_their_policy(cluster, namespace, node):
    namespace.apply([pod("server"), pod("once", restartPolicy="Never")])
    namespace.wait_all("pods", "Ready", count=2)
    boot = cluster.get(f"node/{node.name}")["status"]["nodeInfo"]["bootID"]
    set_fault(cluster, node.name, "reboot")
    namespace.wait("once", "Failed")
    namespace.wait(
        "server", {"status": {"containerStatuses": [{"restartCount": 1, "ready": True}]}}
    )
    cluster.wait(
        f"node/{node.name}",
        lambda node: (
            node["status"]["nodeInfo"]["bootID"] != boot
            and "minikubelet/fault" not in node["metadata"]["annotations"]
        ),
    )


def test_usage_raises_pressure_and_evicts(cluster, namespace, make_node):
    node = make_node(memory="4Gi", eviction_hard="memory.available<1Gi", time_scale=30)
    namespace.apply(pod("modest", requests={"memory": "1Gi"}))
    namespace.apply(pod("greedy", annotations=scripted(memory_usage="3Gi")))
    evicted = namespace.wait("greedy", "Failed")["status"]
    assert evicted["message"].startswith(
        "The node was low on resource: memory. Threshold quantity: 1Gi"
    )
    cluster.wait(f"node/{node.name}", "MemoryPressure")
    cluster.wait(f"node/{node.name}", "MemoryPressure=False")
    namespace.wait("modest", "Ready")
    assert node.metric("kubelet_evictions") == 1
