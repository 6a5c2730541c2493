"""Gives each Service of type LoadBalancer an address, which the simulated network serves."""

from ipaddress import ip_address, ip_network

from minikubelet.controlplane.cloud.chore import Chore, Cloud, status_patch
from minikubelet.kube.notices import Notices
from minikubelet.model.meta import Json

CLASS = "minikubelet/load-balancer"
# Set aside for tests by RFC 2544 and RFC 5180, so they are nobody's.
RANGES = {"IPv4": ip_network("198.18.0.0/15"), "IPv6": ip_network("2001:2::/48")}


class Balancers(Chore):
    kind = "Service"

    def __init__(self, cloud: Cloud) -> None:
        super().__init__(cloud)
        self._notices = Notices(cloud.client, "service-controller")
        self._held: dict[str, list[str]] = {}  # by UID

    def listed(self, services: list[Json]) -> None:
        self._held.clear()
        super().listed(services)

    def changed(self, service: Json) -> None:
        if addresses := _addresses(service):
            self._held[service["metadata"]["uid"]] = addresses
        elif not self.is_due(service):
            self._held.pop(service["metadata"]["uid"], None)
        super().changed(service)

    def deleted(self, service: Json) -> None:
        self._held.pop(service["metadata"]["uid"], None)
        super().deleted(service)

    def is_due(self, service: Json) -> bool:
        spec = service["spec"]
        ours = spec["type"] == "LoadBalancer" and spec.get("loadBalancerClass", CLASS) == CLASS
        if asked := spec.get("loadBalancerIP"):
            return ours and not any(_is_same(asked, each) for each in _addresses(service))
        return ours and not service["status"]["loadBalancer"].get("ingress")

    async def work(self, service: Json, waited: float) -> None:
        meta = service["metadata"]
        await self._notices.send(
            service, "Normal", "EnsuringLoadBalancer", "Ensuring load balancer"
        )
        taken = {ip for uid, held in self._held.items() if uid != meta["uid"] for ip in held}
        try:
            self._held[meta["uid"]] = addresses = choose(service["spec"], taken)
        except ValueError as error:
            message = f"Error syncing load balancer: failed to ensure load balancer: {error}"
            await self._notices.send(service, "Warning", "SyncLoadBalancerFailed", message)
            raise self.backoff(waited) from None
        status = {"loadBalancer": {"ingress": [{"ip": each} for each in addresses]}}
        path = f"/api/v1/namespaces/{meta['namespace']}/services/{meta['name']}/status"
        await self.client.request("PATCH", path, status_patch(service, status))
        await self._notices.send(service, "Normal", "EnsuredLoadBalancer", "Ensured load balancer")


def choose(spec: Json, taken: set[str]) -> list[str]:
    if asked := spec.get("loadBalancerIP"):
        if (address := str(ip_address(asked))) in taken:
            raise ValueError(f"the address {asked} is another Service's")
        return [address]
    return [
        next(each for each in map(str, RANGES[family].hosts()) if each not in taken)
        for family in spec["ipFamilies"]
    ]


def _is_same(asked: str, held: str) -> bool:
    try:
        return ip_address(asked) == ip_address(held)
    except ValueError:
        return False


def _addresses(service: Json) -> list[str]:
    ingress = service["status"]["loadBalancer"].get("ingress", ())
    return [each["ip"] for each in ingress if "ip" in each]
