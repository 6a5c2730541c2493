"""What kind sends to every node, a virtual one too, must come up there."""

import yaml

from tests.e2e.manifests import container, deployment, pod
from tests.support.tools import ROOT

CRITICAL = {"priorityClassName": "system-node-critical"}


def config_map(name, data):
    return {"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": name}, "data": data}


def mounting(main, **volumes):
    """A pod spec of one container, with each volume at /NAME."""
    mounts = [{"name": name, "mountPath": f"/{name}"} for name in volumes]
    return {
        "containers": [main | {"volumeMounts": mounts}],
        "volumes": [{"name": name} | source for name, source in volumes.items()],
    }


def daemon_set(name, main, **volumes):
    everywhere = {
        "hostNetwork": True,
        "nodeSelector": {"kubernetes.io/os": "linux"},
        "tolerations": [{"operator": "Exists"}],
    }
    thing = deployment(name, **CRITICAL, **everywhere, **mounting(main, **volumes))
    del thing["spec"]["replicas"]
    return thing | {"kind": "DaemonSet"}


def from_field(name, path):
    return {"name": name, "valueFrom": {"fieldRef": {"fieldPath": path}}}


def daemons():
    host = {
        "lock": {"hostPath": {"path": "/run/xtables.lock", "type": "FileOrCreate"}},
        "modules": {"hostPath": {"path": "/lib/modules"}},
    }
    size = {"cpu": "100m", "memory": "50Mi"}
    network = container(
        image="kindest/kindnetd:v20260101",
        env=[from_field("HOST_IP", "status.hostIP"), from_field("POD_IP", "status.podIP")],
        resources={"requests": size, "limits": size},
        securityContext={"capabilities": {"add": ["NET_ADMIN", "NET_RAW"]}},
    )
    proxy = container(
        image="kube-proxy:v1.34.3",
        command=["/usr/local/bin/kube-proxy", "--config=/etc/conf", "--hostname-override=$(NODE)"],
        env=[from_field("NODE", "spec.nodeName")],
        securityContext={"privileged": True},
    )
    return [
        config_map("proxy", {"conf": "mode: iptables"}),
        daemon_set("network", network, cni={"hostPath": {"path": "/etc/cni/net.d"}}, **host),
        daemon_set("proxy", proxy, etc={"configMap": {"name": "proxy"}}, **host),
    ]


def test_the_network_daemons_are_ready_at_the_nodes_address(namespace, node):
    _, *applied = namespace.apply(daemons())
    for each in applied:
        namespace.wait(each, {"status": {"numberReady": 1}})
    (address,) = namespace.get(f"node/{node.name}")["status"]["addresses"]
    assert address["type"] == "ExternalIP"  # kindnet would route through an InternalIP
    for status in (each["status"] for each in namespace.get_all("pods")):
        assert status["podIP"] == status["hostIP"] == address["address"]

    patch = yaml.safe_load((ROOT / "hack" / "kind-daemons.yaml").read_bytes())
    for each in applied:
        namespace.patch(each, patch)
    namespace.wait_all("pods", count=0)


def test_the_storage_helper_succeeds(namespace, node):
    helper = container(
        image="kindest/local-path-helper:v20260101",
        command=["/bin/sh", "/script/setup"],
        args=["-p", "/data/pvc-1", "-s", "1073741824", "-m", "Filesystem"],
        env=[{"name": "VOL_DIR", "value": "/data/pvc-1"}],
    )
    spec = mounting(
        helper,
        data={"hostPath": {"path": "/var/local-path-provisioner", "type": "DirectoryOrCreate"}},
        script={"configMap": {"name": "scripts", "items": [{"key": "setup", "path": "setup"}]}},
    )
    namespace.apply(config_map("scripts", {"setup": 'mkdir -p "$VOL_DIR"'}))
    namespace.apply(pod("helper", node=node.name, restartPolicy="Never", **CRITICAL, **spec))
    namespace.wait("helper", "Succeeded")
