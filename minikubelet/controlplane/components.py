"""The command line of each component: kubeadm's choices, on loopback."""

import math
import os
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from minikubelet.controlplane.choices import (
    API_SERVER,
    CONTROLLER_MANAGER,
    ETCD,
    LOAD_BALANCERS,
    SCHEDULER,
    Choices,
)
from minikubelet.controlplane.folder import KUBECONFIG
from minikubelet.controlplane.pki import SERVICE_RANGE
from minikubelet.controlplane.programs import Versions
from minikubelet.model.meta import Json
from minikubelet.model.pace import pace_for

Flags = dict[str, object]
TUNNEL = "tunnel"
PROVISIONER = "storage-provisioner"
STORAGE_CLASS = "standard"
STORAGE_CLASSES = "/apis/storage.k8s.io/v1/storageclasses"
# Gates that are off in the given version and on by default in current ones.
FEATURE_GATES: dict[tuple[int, ...], dict[str, bool]] = {(1, 34): {"ContainerRestartRules": True}}
# At their default 20 to 50 requests a second, the controllers would set a fleet's pace.
_QPS, _BURST = 2000, 4000


@dataclass(frozen=True)
class Layout:
    """Where one start of a cluster keeps its files and listens."""

    folder: Path
    tunnel: Path
    ports: Mapping[str, int]  # by component
    peer_port: int

    @property
    def pki(self) -> Path:
        return self.folder / "pki"

    def kubeconfig(self, component: str) -> Path:
        return self.pki / f"{component}.conf"

    def configuration(self, component: str) -> Path:
        return self.folder / f"{component}.json"


def url(port: int) -> str:
    return f"https://127.0.0.1:{port}"


def commands(
    binaries: Path, versions: Versions, layout: Layout, choices: Choices
) -> dict[str, list[str]]:
    asked = dict(choices.feature_gates)
    gates = FEATURE_GATES.get(versions.kubernetes[:2], {}) | asked
    # The server would accept a streaming list and then fail it, and clients would try for ever.
    # Refused outright, they fall back on a plain list.
    streaming = {} if _reports_watch_progress(versions.etcd) else {"WatchList": False}
    flags = {
        ETCD: etcd_flags(layout),
        API_SERVER: _apiserver(layout) | _gates(gates | streaming | asked),
        CONTROLLER_MANAGER: _controller_manager(layout) | _gates(gates),
        SCHEDULER: _scheduler(layout, choices) | _gates(gates),
    }
    for name, scaled in _scaled(choices).items():
        flags[name] |= scaled
    return {
        PROVISIONER: [*_program("cloud", layout.folder / KUBECONFIG), *_cloud(choices)],
        TUNNEL: _program("tunnel", layout.tunnel, layout.folder),
    } | {
        name: [*command(binaries / name, its), *choices.arguments.get(name, ())]
        for name, its in flags.items()
    }


def command(program: Path, flags: Flags) -> list[str]:
    return [str(program), *(f"--{flag}={value}" for flag, value in flags.items())]


def environment() -> dict[str, str]:
    """etcd refuses to start when one of its variables repeats a flag."""
    return {key: value for key, value in os.environ.items() if not key.startswith("ETCD_")}


def configurations(layout: Layout, choices: Choices) -> dict[str, Json]:
    """The files that the flags name, by component."""
    tunnel = {"proxyProtocol": "HTTPConnect", "transport": {"uds": {"udsName": str(layout.tunnel)}}}
    files: dict[str, Json] = {
        API_SERVER: {
            "apiVersion": "apiserver.k8s.io/v1beta1",
            "kind": "EgressSelectorConfiguration",
            "egressSelections": [{"name": "cluster", "connection": tunnel}],
        }
    }
    if given := choices.scheduler_config:
        connection = {"qps": _QPS, "burst": _BURST, **(given.get("clientConnection") or {})}
        files[SCHEDULER] = {
            **given,
            "clientConnection": connection | {"kubeconfig": str(layout.kubeconfig(SCHEDULER))},
            "leaderElection": {"leaderElect": False, **(given.get("leaderElection") or {})},
        }
    return files


def _program(name: str, *arguments: Path) -> list[str]:
    return [sys.executable, "-P", "-m", f"minikubelet.controlplane.{name}", *map(str, arguments)]


def _cloud(choices: Choices) -> list[str]:
    flags = [f"--time-scale={choices.time_scale}", *(f"--driver={d}" for d in choices.csi_drivers)]
    return flags if LOAD_BALANCERS in choices.without else [*flags, "--load-balancers"]


def _scaled(choices: Choices) -> dict[str, Flags]:
    """What it takes to notice a dead node, and to move its pods, in scaled time."""
    if (scale := choices.time_scale) <= 1:
        return {}
    patience = math.ceil(300 / scale)
    return {
        API_SERVER: {
            "default-not-ready-toleration-seconds": patience,
            "default-unreachable-toleration-seconds": patience,
        },
        CONTROLLER_MANAGER: {
            "node-monitor-period": f"{max(5 / scale, 0.5):.3f}s",
            "node-monitor-grace-period": f"{pace_for(scale, choices.nodes).grace:.3f}s",
            "node-eviction-rate": f"{0.1 * scale:.3f}",
            "secondary-node-eviction-rate": f"{0.01 * scale:.3f}",
        },
    }


def _reports_watch_progress(etcd: tuple[int, ...]) -> bool:
    return etcd >= (3, 5, 13) or (3, 4, 31) <= etcd < (3, 5)


def _gates(gates: Mapping[str, bool]) -> Flags:
    text = ",".join(f"{name}={str(on).lower()}" for name, on in gates.items())
    return {"feature-gates": text} if gates else {}


def etcd_flags(layout: Layout) -> Flags:
    flags: Flags = {
        "data-dir": layout.folder / "etcd",
        "listen-client-urls": url(layout.ports[ETCD]),
        "advertise-client-urls": url(layout.ports[ETCD]),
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
        "secure-port": layout.ports[API_SERVER],
        "tls-cert-file": pki / "apiserver.crt",
        "tls-private-key-file": pki / "apiserver.key",
        "client-ca-file": pki / "ca.crt",
        "authorization-mode": "Node,RBAC",
        "enable-admission-plugins": "NodeRestriction",
        "allow-privileged": "true",
        "egress-selector-config-file": layout.configuration(API_SERVER),
        "service-cluster-ip-range": SERVICE_RANGE,
        "etcd-servers": url(layout.ports[ETCD]),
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


def _serving(layout: Layout, name: str) -> Flags:
    """Only /healthz and its like answer there, which tells a start that the flags were good."""
    return {
        "bind-address": "127.0.0.1",
        "secure-port": layout.ports[name],
        "tls-cert-file": layout.pki / "controller.crt",
        "tls-private-key-file": layout.pki / "controller.key",
    }


def _controller(layout: Layout, name: str) -> Flags:
    return _serving(layout, name) | {
        "kubeconfig": layout.kubeconfig(name),
        "leader-elect": "false",
        "kube-api-qps": _QPS,
        "kube-api-burst": _BURST,
    }


def _scheduler(layout: Layout, choices: Choices) -> Flags:
    if choices.scheduler_config:
        return _serving(layout, SCHEDULER) | {"config": layout.configuration(SCHEDULER)}
    return _controller(layout, SCHEDULER)


def _controller_manager(layout: Layout) -> Flags:
    return _controller(layout, CONTROLLER_MANAGER) | {
        "root-ca-file": layout.pki / "ca.crt",
        "cluster-signing-cert-file": layout.pki / "ca.crt",
        "cluster-signing-key-file": layout.pki / "ca.key",
        "service-account-private-key-file": layout.pki / "service-account.key",
        "flex-volume-plugin-dir": layout.folder / "flex",  # it would make one under /usr
    }
