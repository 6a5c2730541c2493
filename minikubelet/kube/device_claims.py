"""The reads that a pod with a ResourceClaim needs."""

from urllib.parse import quote, urlencode

from msgspec import Raw, Struct

from minikubelet.kube.client import METADATA_ONLY, Client, decode
from minikubelet.model.claims import ResourceClaim
from minikubelet.model.devices import API
from minikubelet.model.objects import Fetched, ObjectRef

_METADATA_LIST = METADATA_ONLY.replace("PartialObjectMetadata", "PartialObjectMetadataList")


class _List(Struct):
    items: list[Raw] | None = None


async def read(client: Client, ref: ObjectRef) -> Fetched:
    if ref.resource == "resourceslices":
        return Fetched(found=await _is_published(client, ref.name, ref.node))
    path = f"{API}/namespaces/{ref.namespace}/resourceclaims/{quote(ref.name, safe='')}"
    return Fetched(found=True, claim=await client.get(path, ResourceClaim))


async def _is_published(client: Client, driver: str, node: str) -> bool:
    """Whether the driver has a slice for this node, or one that is not tied to any."""
    for name in (node, ""):
        query = {"fieldSelector": f"spec.driver={driver},spec.nodeName={name}", "limit": 1}
        path = f"{API}/resourceslices?{urlencode(query)}"
        if decode(await client.request("GET", path, accept=_METADATA_LIST), _List).items:
            return True
    return False
