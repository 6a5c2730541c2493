"""What is behind an address, from the cluster's objects as they are now."""

import random
from ipaddress import ip_address
from typing import Generic, NamedTuple, TypeVar
from urllib.parse import urlencode

from msgspec import Struct

from minikubelet.controlplane.tunnel.ends import Refused
from minikubelet.kube.client import Client
from minikubelet.kube.nodes import podranges
from minikubelet.kube.reflector import Collection
from minikubelet.model import routes
from minikubelet.model.connections import LOOPBACK
from minikubelet.model.network import Endpoint, EndpointPort, EndpointSlice, ForeignPod
from minikubelet.model.node import Node
from minikubelet.model.routes import Routes
from minikubelet.model.service import Service

T = TypeVar("T")
_SLICES = "/apis/discovery.k8s.io/v1/namespaces/{}/endpointslices"
_SERVICE_LABEL = "kubernetes.io/service-name"


class HostPort(NamedTuple):
    host: str
    port: int


class InPod(NamedTuple):
    kubelet: HostPort
    pod: ForeignPod
    address: str
    port: int


class _List(Struct, Generic[T]):
    items: list[T] | None = None


class _Address(Struct):
    ip: str


class _Subset(Struct):
    addresses: tuple[_Address, ...] = ()
    ports: tuple[EndpointPort, ...] = ()


class _Endpoints(Struct):
    subsets: tuple[_Subset, ...] = ()


class Directory:
    def __init__(self, client: Client, routed: Routes) -> None:
        self._client, self._routes = client, routed

    async def find(self, address: str, port: int) -> HostPort | InPod:
        """The API server dials a Service's address for a webhook, and a pod's for a proxy."""
        if services := await self._select("services", Service, f"spec.clusterIP={address}"):
            return await self._behind(services[0], port)
        if await self._is_kubelet(address, port):
            return HostPort(address, port)
        if route := await self._route_of_endpoint(address, port):
            return HostPort(LOOPBACK, route)
        for pod in await self._select("pods", ForeignPod, f"status.podIP={address}"):
            if pod.status.phase in ("Pending", "Running"):
                return await self._in(pod, address, port)
        raise Refused(f"{address}:{port} is no pod, Service or kubelet of this cluster")

    async def _behind(self, service: Service, port: int) -> HostPort | InPod:
        meta = service.metadata
        title = f"the Service {meta.namespace}/{meta.name}"
        names = [p.name for p in service.spec.ports if (p.port, p.protocol) == (port, "TCP")]
        if not names:
            raise Refused(f"{title} has no port {port}")
        if route := routes.port_for(self._routes, meta.namespace, meta.name, port):
            return HostPort(LOOPBACK, route)
        found = [
            (endpoint, own.port)
            for endpoint, own in await self._endpoints(meta.namespace, meta.name)
            if own.name == names[0] and own.port
        ]
        # As kube-proxy chooses: those that are ready, or else those that serve as they stop.
        usable = [each for each in found if each[0].conditions.ready] or [
            each for each in found if each[0].conditions.serving
        ]
        if not usable:
            raise Refused(f"connection refused: {title} has no ready endpoint")
        endpoint, number = random.choice(usable)
        address, name = endpoint.addresses[0], endpoint.target_ref.name
        if not name:
            raise Refused(f"{title} leads to {address}, outside the cluster: use --route")
        path = f"/api/v1/namespaces/{meta.namespace}/pods/{name}"
        return await self._in(await self._client.get(path, ForeignPod), address, number)

    async def _route_of_endpoint(self, address: str, port: int) -> int | None:
        """The Service proxy chooses an endpoint by itself."""
        for namespace, name in {(each.namespace, each.service) for each in self._routes}:
            names = {
                own.name
                for endpoint, own in await self._endpoints(namespace, name)
                if address in endpoint.addresses and own.port == port
            }
            if names := names or await self._legacy_port_names(namespace, name, address, port):
                path = f"/api/v1/namespaces/{namespace}/services/{name}"
                for each in (await self._client.get(path, Service)).spec.ports:
                    route = routes.port_for(self._routes, namespace, name, each.port)
                    if route and each.name in names:
                        return route
        return None

    async def _legacy_port_names(
        self, namespace: str, name: str, address: str, port: int
    ) -> set[str]:
        """The proxy may choose from the Endpoints, and another controller writes the slices."""
        fields = f"metadata.namespace={namespace},metadata.name={name}"
        return {
            own.name
            for endpoints in await self._select("endpoints", _Endpoints, fields)
            for subset in endpoints.subsets
            if _Address(address) in subset.addresses
            for own in subset.ports
            if own.port == port
        }

    async def _is_kubelet(self, address: str, port: int) -> bool:
        if _is_in_pool(address):  # spares a list of every Node
            return False
        return any(
            node.status.daemon_endpoints.kubelet_endpoint.port == port
            and any(each.address == address for each in node.status.addresses)
            for node in await self._select("nodes", Node, "")
        )

    async def _in(self, pod: ForeignPod, address: str, port: int) -> InPod:
        status = (await self._client.get(f"/api/v1/nodes/{pod.spec.node_name}", Node)).status
        if not (status.addresses and status.node_info.is_ours):
            raise Refused(f"the node {pod.spec.node_name} is not minikubelet's")
        kubelet = status.addresses[0].address, status.daemon_endpoints.kubelet_endpoint.port
        return InPod(HostPort(*kubelet), pod, address, port)

    async def _endpoints(self, namespace: str, name: str) -> list[tuple[Endpoint, EndpointPort]]:
        query = urlencode({"labelSelector": f"{_SERVICE_LABEL}={name}"})
        found = await self._client.get(f"{_SLICES.format(namespace)}?{query}", _List[EndpointSlice])
        return [
            (endpoint, port)
            for piece in found.items or ()
            for port in piece.ports or ()
            for endpoint in piece.endpoints or ()
        ]

    async def _select(self, resource: str, kind: type[T], fields: str) -> list[T]:
        return await Collection(self._client, resource, kind, fieldSelector=fields).all()


def _is_in_pool(address: str) -> bool:
    try:
        return ip_address(address) in podranges.POOL
    except ValueError:  # a Node may publish a host name
        return False
