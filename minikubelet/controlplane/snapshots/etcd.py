"""Reads and writes etcd's keys, through its JSON gateway."""

import http.client
import ssl
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct

from minikubelet.controlplane.snapshots.file import Entry
from minikubelet.model.errors import UserError

T = TypeVar("T")

_PREFIX, _END = b"/registry/", b"/registry0"
_PAGE = 500
_MOST_OPERATIONS, _MOST_BYTES = 128, 1 << 20  # in one transaction
_EVENT_SECONDS = 3600


class _Pair(Struct):
    key: bytes
    value: bytes = b""
    lease: str = ""


class _Position(Struct):
    revision: str = ""


class _Range(Struct):
    header: _Position
    kvs: list[_Pair] = []
    more: bool = False


class _Lease(Struct):
    ID: str


class Etcd:
    def __init__(self, pki: Path, port: int) -> None:
        tls = ssl.create_default_context(cafile=pki / "etcd-ca.crt")
        tls.load_cert_chain(pki / "etcd-client.crt", pki / "etcd-client.key")
        self._link = http.client.HTTPSConnection("127.0.0.1", port, timeout=60, context=tls)

    def close(self) -> None:
        self._link.close()

    def answers(self) -> bool:
        try:
            self._call("kv/range", {"key": _END}, _Range)
        except UserError:
            return False
        return True

    def entries(self) -> Iterator[Entry]:
        """As they were at one instant."""
        query: dict[str, object] = {"key": _PREFIX, "range_end": _END, "limit": _PAGE}
        while True:
            page = self._call("kv/range", query, _Range)
            yield from (Entry(each.key, each.value, bool(each.lease)) for each in page.kvs)
            if not page.more:
                return
            query.setdefault("revision", page.header.revision)
            query["key"] = page.kvs[-1].key + b"\0"

    def put(self, entries: Iterable[Entry]) -> None:
        lease = self._call("lease/grant", {"TTL": _EVENT_SECONDS}, _Lease).ID
        for batch in _batches(entries):
            puts = [
                {
                    "request_put": {
                        "key": e.key,
                        "value": e.value,
                        "lease": lease if e.expires else "0",
                    }
                }
                for e in batch
            ]
            self._call("kv/txn", {"success": puts}, _Position)

    def _call(self, method: str, body: object, kind: type[T]) -> T:
        try:
            self._link.request("POST", f"/v3/{method}", msgspec.json.encode(body))
            reply = self._link.getresponse()
            content = reply.read()
        except (OSError, http.client.HTTPException) as error:
            self._link.close()
            raise UserError(f"etcd does not answer: {error}") from error
        if reply.status != http.HTTPStatus.OK:
            raise UserError(f"etcd refused: {content[:300].decode(errors='replace')}")
        return msgspec.json.decode(content, type=kind)


def _batches(entries: Iterable[Entry]) -> Iterator[list[Entry]]:
    batch: list[Entry] = []
    size = 0
    for entry in entries:
        weight = len(entry.key) + len(entry.value)
        if batch and (len(batch) == _MOST_OPERATIONS or size + weight > _MOST_BYTES):
            yield batch
            batch, size = [], 0
        batch.append(entry)
        size += weight
    if batch:
        yield batch
