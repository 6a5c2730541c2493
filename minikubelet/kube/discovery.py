"""The resources that an API server has."""

from collections.abc import Iterator
from dataclasses import dataclass

from minikubelet.kube.client import Client, decode
from minikubelet.model.meta import Json

_AGGREGATED = "application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList"


@dataclass(frozen=True)
class Resource:
    api_version: str
    kind: str
    plural: str
    namespaced: bool

    def path(self, namespace: str, name: str = "", subresource: str = "") -> str:
        root = "/apis" if "/" in self.api_version else "/api"
        scope = f"namespaces/{namespace}" if self.namespaced and namespace else ""
        return "/".join(
            filter(None, (root, self.api_version, scope, self.plural, name, subresource))
        )


async def resources(client: Client) -> dict[str, Resource]:
    """By each name that kubectl takes, and by `apiVersion/kind`, all in lower case."""
    found: dict[str, Resource] = {}
    for root in ("/api", "/apis"):
        for group in decode(await client.request("GET", root, accept=_AGGREGATED), Json)["items"]:
            for name, resource in _names(group):
                found.setdefault(name.lower(), resource)  # the server lists by preference
    return found


def _names(group: Json) -> Iterator[tuple[str, Resource]]:
    name = group["metadata"].get("name", "")
    for version in group["versions"]:
        api_version = f"{name}/{version['version']}".lstrip("/")
        for entry in version.get("resources", []):
            kind, plural = entry.get("responseKind", {}).get("kind", ""), entry["resource"]
            resource = Resource(api_version, kind, plural, entry["scope"] == "Namespaced")
            yield f"{api_version}/{kind}", resource
            for alias in (kind, plural, *entry.get("shortNames", [])):
                yield alias, resource
                yield f"{alias}.{name}", resource
