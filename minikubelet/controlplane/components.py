"""The command line of each component: kubeadm's choices, on loopback."""

import sys
from dataclasses import dataclass
from pathlib import Path

from minikubelet.controlplane.folder import KUBECONFIG
from minikubelet.controlplane.pki import SERVICE_RANGE
from minikubelet.controlplane.programs import Versions

Flags = dict[str, object]
PROVISIONER = "storage-provisioner"
STORAGE_CLASS = "standard"
STORAGE_CLASSES = "/apis/storage.k8s.io/v1/storageclasses"
# Gates that are off in the given version and on by default in current ones.
FEATURE_GATES: dict[tuple[int, ...], list[str]] = {(1, 34): ["ContainerRestartRules=true"]}


@dataclass(frozen=True)
class Layout:
    """Where one start of a cluster keeps its files and listens."""

    folder: Path
    api_port: int
    etcd_port: int
    peer_port: int

    @property
    def pki(self) -> Path:
        return self.folder / "pki"

    def kubeconfig(self, component: str) -> Path:
        return self.pki / f"{component}.conf"


def url(port: int) -> str:
    return f"https://127.0.0.1:{port}"


def commands(binaries: Path, versions: Versions, layout: Layout) -> dict[str, list[str]]:
    gates = FEATURE_GATES.get(versions.kubernetes[:2], [])
    # The server would accept a streaming list and then fail it, and clients would try for ever.
    # Refused outright, they fall back on a plain list.
    no_streaming = [] if _reports_watch_progress(versions.etcd) else ["WatchList=false"]
    flags = {
        "etcd": _etcd(layout),
        "kube-apiserver": _apiserver(layout) | _gates(gates + no_streaming),
        "kube-controller-manager": _controller_manager(layout) | _gates(gates),
        "kube-scheduler": _controller(layout, "kube-scheduler") | _gates(gates),
    }
    storage = ["-P", "-m", "minikubelet.controlplane.storage", str(layout.folder / KUBECONFIG)]
    return {PROVISIONER: [sys.executable, *storage]} | {
        name: [str(binaries / name), *(f"--{flag}={value}" for flag, value in its.items())]
        for name, its in flags.items()
    }


def _reports_watch_progress(etcd: tuple[int, ...]) -> bool:
    return etcd >= (3, 5, 13) or (3, 4, 31) <= etcd < (3, 5)


def _gates(gates: list[str]) -> Flags:
    return {"feature-gates": ",".join(gates)} if gates else {}


def _etcd(layout: Layout) -> Flags:
    flags: Flags = {
        "data-dir": layout.folder / "etcd",
        "listen-client-urls": url(layout.etcd_port),
        "advertise-client-urls": url(layout.etcd_port),
        "listen-peer-urls": url(layout.peer_port),
        "initial-advertise-peer-urls": url(layout.peer_port),
        "initial-cluster": f"default={url(layout.peer_port)}",
        "snapshot-count": 10000,
        "quota-backend-bytes": 8 << 30,
    }
    for side in ("", "peer-"):
        flags |= {
            f"{side}client-cert-auth": "true",
            f"{side}trusted-ca-file": layout.pki / "etcd-ca.crt",
            f"{side}cert-file": layout.pki / "etcd.crt",
            f"{side}key-file": layout.pki / "etcd.key",
        }
    return flags


def _apiserver(layout: Layout) -> Flags:
    pki = layout.pki
    return {
        "bind-address": "127.0.0.1",
        "advertise-address": "127.0.0.1",
        "endpoint-reconciler-type": "none",  # a Service's endpoint may not be on loopback
        "secure-port": layout.api_port,
        "tls-cert-file": pki / "apiserver.crt",
        "tls-private-key-file": pki / "apiserver.key",
        "client-ca-file": pki / "ca.crt",
        "authorization-mode": "Node,RBAC",
        "enable-admission-plugins": "NodeRestriction",
        "allow-privileged": "true",
        "service-cluster-ip-range": SERVICE_RANGE,
        "etcd-servers": url(layout.etcd_port),
        "etcd-cafile": pki / "etcd-ca.crt",
        "etcd-certfile": pki / "etcd-client.crt",
        "etcd-keyfile": pki / "etcd-client.key",
        "kubelet-client-certificate": pki / "kubelet-client.crt",
        "kubelet-client-key": pki / "kubelet-client.key",
        "kubelet-preferred-address-types": "InternalIP,ExternalIP,Hostname",
        "service-account-issuer": "https://kubernetes.default.svc.cluster.local",
        "service-account-key-file": pki / "service-account.key",
        "service-account-signing-key-file": pki / "service-account.key",
        "proxy-client-cert-file": pki / "front-proxy-client.crt",
        "proxy-client-key-file": pki / "front-proxy-client.key",
        "requestheader-client-ca-file": pki / "front-proxy-ca.crt",
        "requestheader-allowed-names": "front-proxy-client",
        "requestheader-username-headers": "X-Remote-User",
        "requestheader-group-headers": "X-Remote-Group",
        "requestheader-extra-headers-prefix": "X-Remote-Extra-",
    }


def _controller(layout: Layout, name: str) -> Flags:
    return {
        "kubeconfig": layout.kubeconfig(name),
        "leader-elect": "false",
        "secure-port": 0,
        # At their default 20 to 50 requests a second, they would set a fleet's pace.
        "kube-api-qps": 2000,
        "kube-api-burst": 4000,
    }


def _controller_manager(layout: Layout) -> Flags:
    return _controller(layout, "kube-controller-manager") | {
        "root-ca-file": layout.pki / "ca.crt",
        "cluster-signing-cert-file": layout.pki / "ca.crt",
        "cluster-signing-key-file": layout.pki / "ca.key",
        "service-account-private-key-file": layout.pki / "service-account.key",
        "flex-volume-plugin-dir": layout.folder / "flex",  # it would make one under /usr
    }
