"""Every way in which the kubelets of different releases differ. No other code compares versions."""

import re

from msgspec import Struct

_TESTED = "v1.34.3"

# By the minor release that first allowed them.
_SAFE_SYSCTLS = {
    0: (
        "kernel.shm_rmid_forced",
        "net.ipv4.ip_local_port_range",
        "net.ipv4.ip_unprivileged_port_start",
        "net.ipv4.ping_group_range",
        "net.ipv4.tcp_syncookies",
    ),
    27: ("net.ipv4.ip_local_reserved_ports",),
    29: (
        "net.ipv4.tcp_fin_timeout",
        "net.ipv4.tcp_keepalive_intvl",
        "net.ipv4.tcp_keepalive_probes",
        "net.ipv4.tcp_keepalive_time",
    ),
    32: ("net.ipv4.tcp_rmem", "net.ipv4.tcp_wmem"),
    37: ("net.ipv4.tcp_notsent_lowat", "net.ipv4.tcp_slow_start_after_idle"),
}
# The scheduler and the API server ask these of a Node before they rely on them.
_DECLARED_FEATURES: dict[int, tuple[str, ...]] = {
    35: ("InPlacePodLevelResourcesVerticalScaling", "RestartAllContainersOnContainerExits"),
    36: ("ExtendWebSocketsToKubelet", "InPlacePodVerticalScalingInitContainers"),
}


class Release(Struct, frozen=True):
    """A node plays the kubelet of its API server's release."""

    version: str  # as the Node reports it
    safe_sysctls: frozenset[str]
    declared_features: tuple[str, ...]  # sorted, as the API server demands
    pod_level_status: bool  # a pod's status has `resources` and `allocatedResources` of its own
    quoted_env_files: bool  # the file of a `fileKeyRef` has its values in single quotes
    counters_apart: bool  # shared counters are in slices of their own, and not with their devices


def release_of(version: str) -> Release:
    """A version that names no release, such as a development build's, behaves as the tested one."""
    minor = _minor(version) or _minor(_TESTED)
    return Release(
        version,
        frozenset(_known_to(minor, _SAFE_SYSCTLS)),
        tuple(sorted(_known_to(minor, _DECLARED_FEATURES))),
        pod_level_status=minor >= 35,
        quoted_env_files=minor >= 35,
        counters_apart=minor >= 35,
    )


def _known_to(minor: int, names: dict[int, tuple[str, ...]]) -> list[str]:
    return [name for since, its in names.items() if since <= minor for name in its]


def _minor(version: str) -> int:
    found = re.match(r"v?1\.(\d+)", version)
    return int(found[1]) if found else 0


TESTED = release_of(_TESTED)
