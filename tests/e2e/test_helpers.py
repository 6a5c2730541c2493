"""The plugin's helpers for logs, exec, faults and shapes."""

import pytest

from tests.e2e.manifests import pod


def test_logs_and_exec(namespace, node):
    again = "test -e /e/ran && { echo second; sleep 999; }; touch /e/ran; echo first; exit 1"
    made = pod("a", sh=again, volumes=[{"name": "e", "emptyDir": {}}])
    made["spec"]["containers"][0]["volumeMounts"] = [{"name": "e", "mountPath": "/e"}]
    namespace.apply(made)
    namespace.wait("a", {"status": {"containerStatuses": [{"restartCount": 1, "ready": True}]}})
    assert (namespace.logs("a", previous=True), namespace.logs("a", "main")) == (
        "first\n",
        "second\n",
    )
    ran = namespace.exec("a", "sh", "-c", "tr a-z A-Z; exit 3", stdin="quiet")
    assert (ran.returncode, ran.stdout) == (3, "QUIET")


@pytest.mark.local
def test_shapes_and_a_fault_for_one_of_them(namespace, make_node):
    gpu = {"name": "gpu", "max_pods": 5, "resource": {"nvidia.com/gpu": 8}}
    agent = make_node(node_groups=[{"name": "small", "count": 2, "cpu": 2}, gpu])
    sizes = [namespace.get(f"node/{name}")["status"]["allocatable"] for name in agent.names]
    assert [(each["cpu"], each["pods"], each.get("nvidia.com/gpu")) for each in sizes] == [
        ("32", "5", "8"),
        ("2", "110", None),
        ("2", "110", None),
    ]
    agent.fault("not-ready", agent.names[1])
    namespace.wait(f"node/{agent.names[1]}", "Ready=False")
    agent.fault(None, agent.names[1])
    namespace.wait(f"node/{agent.names[1]}", "Ready")
    with pytest.raises(ValueError, match="not one of"):
        agent.fault("on-fire")
