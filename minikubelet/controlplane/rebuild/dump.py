"""The objects in what `kubectl get` printed."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from minikubelet.model.errors import UserError
from minikubelet.model.meta import Json


class Key(NamedTuple):
    group: str
    kind: str
    namespace: str
    name: str

    def __str__(self) -> str:
        return (
            f"{self.kind} {self.namespace}/{self.name}"
            if self.namespace
            else f"{self.kind} {self.name}"
        )


@dataclass(slots=True, eq=False)
class Thing:
    key: Key
    body: Json

    @property
    def kind(self) -> str:
        """Qualified as kubectl does it, such as Pod or Job.batch."""
        return f"{self.key.kind}.{self.key.group}".rstrip(".")

    @property
    def meta(self) -> Json:
        return part(self.body, "metadata")

    @property
    def spec(self) -> Json:
        return part(self.body, "spec")

    @property
    def status(self) -> Json:
        return part(self.body, "status")

    @property
    def labels(self) -> Json:
        return part(self.meta, "labels")

    @property
    def owners(self) -> list[Json]:
        return parts(self.meta, "ownerReferences")


Dump = dict[Key, Thing]


def part(parent: Json, *path: str) -> Json:
    """Empty if it is absent or no mapping. The API server is the one to say what is wrong."""
    for key in path:
        found = parent.get(key)
        parent = found if isinstance(found, dict) else {}
    return parent


def parts(parent: Json, key: str) -> list[Json]:
    found = parent.get(key)
    return [each for each in found if isinstance(each, dict)] if isinstance(found, list) else []


def thing_of(body: Json) -> Thing:
    meta = body["metadata"]
    group = group_of(body["apiVersion"])
    return Thing(Key(group, body["kind"], meta.get("namespace") or "", meta["name"]), body)


def group_of(api_version: object) -> str:
    return str(api_version).rpartition("/")[0]


def things_in(documents: Iterable[object], origin: str) -> Iterator[Thing]:
    for number, document in enumerate(documents, 1):
        yield from _unpacked(document, f"{origin}, document {number}", {})


def _unpacked(document: object, where: str, implied: Json) -> Iterator[Thing]:
    if isinstance(document, list):  # as `jq .items` leaves it
        document = {"kind": "List", "items": document}
    if not isinstance(document, dict):
        raise UserError(f"{where} is no object: save the dump with `kubectl get ... -o yaml`")
    body = implied | document if implied else document
    kind = body.get("kind")
    if (
        isinstance(kind, str)
        and kind.endswith("List")
        and isinstance(body.get("items", 0), list | None)
    ):
        typed = {"apiVersion": body.get("apiVersion"), "kind": kind.removesuffix("List")}
        for number, item in enumerate(body["items"] or (), 1):
            yield from _unpacked(item, f"{where}, item {number}", typed if typed["kind"] else {})
        return
    meta = part(body, "metadata")
    needed = {"apiVersion": body.get("apiVersion"), "kind": kind, "metadata.name": meta.get("name")}
    for field, value in (needed | {"metadata.namespace": meta.get("namespace") or "-"}).items():
        if not (value and isinstance(value, str)):
            raise UserError(f"{where} has no {field}, so it is no Kubernetes object")
    yield thing_of(body)
