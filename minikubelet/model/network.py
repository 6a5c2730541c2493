"""The objects that the simulated network reads, besides Services."""

from collections.abc import Iterable
from typing import Literal, Protocol, TypeVar

from msgspec import field

from minikubelet.model.container import Port
from minikubelet.model.meta import EMPTY, ApiStruct
from minikubelet.model.pod import Requirement
from minikubelet.model.status import Address

T_contra = TypeVar("T_contra", contravariant=True)

Resource = Literal["services", "endpointslices", "pods", "namespaces", "networkpolicies"]


class Feed(Protocol[T_contra]):
    """Takes what a watch of all namespaces finds."""

    def listed(self, things: Iterable[T_contra]) -> None: ...

    def changed(self, thing: T_contra) -> None: ...

    def deleted(self, thing: T_contra) -> None: ...

    def forbidden(self) -> None:
        """There will be no list, so what depends on it is guessed."""


class Labelled(ApiStruct):
    """As much metadata as selectors need."""

    name: str = ""
    namespace: str = ""
    uid: str = ""
    resource_version: str = ""
    labels: dict[str, str] = EMPTY


class Namespace(ApiStruct):
    metadata: Labelled


class EndpointConditions(ApiStruct):
    ready: bool = True
    serving: bool = True
    terminating: bool = False


class Endpoint(ApiStruct):
    addresses: tuple[str, ...] = ()
    conditions: EndpointConditions = EndpointConditions()
    hostname: str = ""
    node_name: str = ""
    target_ref: Labelled = Labelled()


class EndpointPort(ApiStruct):
    name: str = ""
    port: int | None = None
    protocol: str = "TCP"


class EndpointSlice(ApiStruct):
    metadata: Labelled
    address_type: str = "IPv4"
    endpoints: tuple[Endpoint, ...] | None = None
    ports: tuple[EndpointPort, ...] | None = None


class _Ported(ApiStruct):
    ports: tuple[Port, ...] = ()


class ForeignSpec(ApiStruct):
    node_name: str = ""
    host_network: bool = False
    containers: tuple[_Ported, ...] = ()


class ForeignStatus(ApiStruct):
    phase: str = ""
    pod_ips: tuple[Address, ...] = field(default=(), name="podIPs")


class ForeignPod(ApiStruct):
    """A pod on a node that is not this agent's."""

    metadata: Labelled
    spec: ForeignSpec = ForeignSpec()
    status: ForeignStatus = ForeignStatus()


class LabelSelector(ApiStruct):
    match_labels: dict[str, str] = EMPTY
    match_expressions: tuple[Requirement, ...] = ()


class IpBlock(ApiStruct):
    cidr: str
    exceptions: tuple[str, ...] = field(default=(), name="except")


class PolicyPeer(ApiStruct):
    pod_selector: LabelSelector | None = None
    namespace_selector: LabelSelector | None = None
    ip_block: IpBlock | None = None


class PolicyPort(ApiStruct):
    protocol: str = "TCP"
    port: int | str | None = None
    end_port: int | None = None


class PolicyRule(ApiStruct):
    ports: tuple[PolicyPort, ...] = ()
    sources: tuple[PolicyPeer, ...] = field(default=(), name="from")
    to: tuple[PolicyPeer, ...] = ()


class PolicySpec(ApiStruct):
    pod_selector: LabelSelector = LabelSelector()
    policy_types: tuple[str, ...] = ("Ingress",)
    ingress: tuple[PolicyRule, ...] = ()
    egress: tuple[PolicyRule, ...] = ()


class NetworkPolicy(ApiStruct):
    metadata: Labelled
    spec: PolicySpec = PolicySpec()
