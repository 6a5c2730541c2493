"""Whether a claim can be cloned or restored from what it names, in external-provisioner's words."""

from http import HTTPStatus
from urllib.parse import quote

from minikubelet.kube.client import Client
from minikubelet.kube.errors import ApiError
from minikubelet.model import quantity
from minikubelet.model.meta import Json

_CLAIM, _SNAPSHOT = "PersistentVolumeClaim", "VolumeSnapshot"
_PATHS = {
    _CLAIM: "/api/v1/namespaces/{}/persistentvolumeclaims/{}",
    _SNAPSHOT: "/apis/snapshot.storage.k8s.io/v1/namespaces/{}/volumesnapshots/{}",
}


def needs_populator(claim: Json) -> bool:
    return bool(source := _source(claim)) and source["kind"] not in _PATHS


async def objection(client: Client, claim: Json) -> str:
    if not (source := _source(claim)):
        return ""
    kind, name = source["kind"], source["name"]
    namespace = source.get("namespace") or claim["metadata"]["namespace"]
    found = await _find(client, _PATHS[kind].format(namespace, quote(name, safe="")))
    asked = _bytes(claim["spec"]["resources"]["requests"]["storage"])
    if kind == _CLAIM:
        cause = _against_clone(found, name, namespace, asked)
    else:
        cause = _against_restore(found, name, asked)
    return cause and f"error getting handle for DataSource Type {kind} by Name {name}: {cause}"


async def _find(client: Client, path: str) -> Json | None:
    try:
        return await client.get(path, Json)
    except ApiError as error:
        if error.status == HTTPStatus.NOT_FOUND:  # a bare one, if nobody has defined snapshots
            return None
        raise


def _source(claim: Json) -> Json:
    return claim["spec"].get("dataSourceRef") or claim["spec"].get("dataSource") or {}


def _against_clone(found: Json | None, name: str, namespace: str, asked: int) -> str:
    if not found:
        return (
            f'error getting PVC {name} (namespace "{namespace}") from api server: '
            f'persistentvolumeclaims "{name}" not found'
        )
    if found["status"].get("phase") != "Bound":
        return f"the PVC DataSource {name} must have a status of Bound."
    if asked < (size := _bytes(found["spec"]["resources"]["requests"]["storage"])):
        return (
            "error, new PVC request must be greater than or equal in size to the specified PVC "
            f"data source, requested {asked} but source is {size}"
        )
    return ""


def _against_restore(found: Json | None, name: str, asked: int) -> str:
    if not found:
        return (
            f"error getting snapshot {name} from api server: "
            f'volumesnapshots.snapshot.storage.k8s.io "{name}" not found'
        )
    status = found.get("status") or {}
    if not status.get("readyToUse"):
        return f"snapshot {name} is not Ready"
    try:
        size = _bytes(str(status.get("restoreSize", 0)))
    except ValueError as error:  # only its definition checks it, and that is the user's
        return str(error)
    if asked < size:
        return (
            f"requested volume size {asked} is less than the size {size} "
            f"for the source snapshot {name}"
        )
    return ""


def _bytes(text: str) -> int:
    return quantity.amount(quantity.STORAGE, text)
