"""Blocking API requests through `kubectl proxy`, which understands every kind of kubeconfig."""

import contextlib
import http.client
import math
import socket
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self
from urllib.parse import urlencode

import msgspec

from minikubelet.controlplane.process import Child
from minikubelet.model.errors import UserError
from minikubelet.testing.waiting import eventually

Json = dict[str, Any]
TIMEOUT = 60.0
DISCOVERY = "application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList"
DISCOVERY_LAG = 10.0  # a new custom resource is listed a moment after its definition is made


class ApiError(Exception):
    """The API server refused a request."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(f"{status}: {message}")
        self.status = status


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


class _UnixConnection(http.client.HTTPConnection):
    def __init__(self, path: Path, timeout: float) -> None:
        super().__init__("localhost", timeout=timeout)
        self._path = path

    def connect(self) -> None:
        self.sock = socket.socket(socket.AF_UNIX)
        self.sock.settimeout(self.timeout)
        self.sock.connect(str(self._path))


class Api:
    """A context manager. Each request has its own connection, so any thread may call."""

    def __init__(self, kubectl: Path, kubeconfig: Path) -> None:
        self.kubectl = [str(kubectl), f"--kubeconfig={kubeconfig}"]
        self._resources: dict[str, Resource] = {}

    def __enter__(self) -> Self:
        with contextlib.ExitStack() as held:
            folder = Path(held.enter_context(tempfile.TemporaryDirectory(prefix="minikubelet-")))
            self._socket = folder / "api"
            command = [*self.kubectl, "proxy", f"--unix-socket={self._socket}"]
            proxy = Child("kubectl proxy", command, folder / "log")
            held.callback(proxy.stop)
            eventually(lambda: proxy.exit_code is not None or "Starting" in proxy.tail())
            try:
                self._discover()
            except (ApiError, OSError, http.client.HTTPException) as error:
                cause = proxy.tail(1) if proxy.exit_code is not None else error
                raise UserError(f"cannot reach the cluster ({self.kubectl[1]}): {cause}") from None
            self._held = held.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._held.close()

    def request(
        self, method: str, path: str, body: object = None, content_type: str = "application/json"
    ) -> tuple[int, bytes]:
        with self._open(method, path, body, {"Content-Type": content_type}) as response:
            return response.status, response.read()

    def get(self, path: str) -> Json:
        return msgspec.json.decode(self.request("GET", path)[1], type=Json)

    def resource(self, name: str) -> Resource:
        """Find a resource by any name that kubectl takes, or by `apiVersion/kind`."""
        key = name.lower()
        if not (found := self._resources.get(key)):
            with contextlib.suppress(AssertionError):
                found = eventually(lambda: self._discover().get(key), timeout=DISCOVERY_LAG)
        if not found:
            raise ApiError(404, f"the server has no resource {name!r}")
        return found

    def resources(self) -> set[Resource]:
        """Return all that the server has now, and forget those that it no longer has."""
        return set(self._discover().values())

    def items(self, resource: Resource, namespace: str, **query: str) -> tuple[list[Json], str]:
        """Return the objects, and the version of the list."""
        reply = self.get(f"{resource.path(namespace)}?{urlencode(query)}")
        kind = {"apiVersion": resource.api_version, "kind": resource.kind}
        return [kind | item for item in reply["items"]], reply["metadata"]["resourceVersion"]

    def follow(
        self, resource: Resource, namespace: str, timeout: float, **query: str
    ) -> Iterator[list[Json]]:
        """Yield the matching objects now, and again after each change, for `timeout` seconds."""
        deadline = time.monotonic() + timeout
        while True:
            items, version = self.items(resource, namespace, **query)
            yield items
            if (left := deadline - time.monotonic()) <= 0:
                return
            known = {item["metadata"]["name"]: item for item in items}
            watch = {"watch": 1, "resourceVersion": version, "timeoutSeconds": math.ceil(left)}
            path = f"{resource.path(namespace)}?{urlencode(query | watch)}"
            with self._open("GET", path, None, {}, left + TIMEOUT) as response:
                for event in map(msgspec.json.decode, response):
                    if event["type"] == "ERROR":
                        break
                    name = event["object"]["metadata"]["name"]
                    known[name] = event["object"]
                    if event["type"] == "DELETED":
                        del known[name]
                    yield list(known.values())

    def _discover(self) -> dict[str, Resource]:
        found: dict[str, Resource] = {}
        for root in ("/api", "/apis"):
            with self._open("GET", root, None, {"Accept": DISCOVERY}) as response:
                groups = msgspec.json.decode(response.read())["items"]
            for group in groups:
                for name, resource in _names(group):
                    found.setdefault(name.lower(), resource)  # the server lists by preference
        self._resources = found
        return found

    @contextlib.contextmanager
    def _open(
        self,
        method: str,
        path: str,
        body: object,
        headers: dict[str, str],
        timeout: float = TIMEOUT,
    ) -> Iterator[http.client.HTTPResponse]:
        data = None if body is None else msgspec.json.encode(body)
        with contextlib.closing(_UnixConnection(self._socket, timeout)) as connection:
            connection.request(method, path, data, headers)
            with connection.getresponse() as response:
                if response.status >= http.HTTPStatus.BAD_REQUEST:
                    text = response.read().decode(errors="replace")
                    if response.getheader("Content-Type") == "application/json":
                        text = msgspec.json.decode(text).get("message", text)
                    raise ApiError(response.status, f"{method} {path}: {text.strip()}")
                yield response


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


@contextlib.contextmanager
def unless_gone() -> Iterator[None]:
    """Ignore a 404: cleaning up must not fail because something is already gone."""
    try:
        yield
    except ApiError as error:
        if error.status != http.HTTPStatus.NOT_FOUND:
            raise
