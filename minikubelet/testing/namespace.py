"""A namespace that lasts for one test."""

import contextlib
import functools
import json
import secrets
from collections.abc import Iterator
from typing import Self

from minikubelet.testing.api import Api, ApiError, Json, unless_gone
from minikubelet.testing.client import Client
from minikubelet.testing.manifests import (
    OWNER,
    Manifest,
    Origin,
    objects,
    rebind,
    referable,
    steer,
    toleration,
)
from minikubelet.testing.waiting import DELETED, eventually

# With these on, the API server itself steers pods, those that an operator creates included.
STEERING_PLUGINS = "PodNodeSelector,PodTolerationRestriction"
_DEFINITION = "CustomResourceDefinition"


class Namespace(Client):
    """A context manager: a fresh namespace, removed at the end with all that was applied."""

    def __init__(self, api: Api, *, steered: bool) -> None:
        self.name = f"test-{secrets.token_hex(4)}"
        super().__init__(api, self.name)
        self._steered = steered
        self._cluster_wide: list[Json] = []
        self._moved: set[Origin] = set()

    def __enter__(self) -> Self:
        annotations = {
            "scheduler.alpha.kubernetes.io/node-selector": f"{OWNER}={self.name}",
            "scheduler.alpha.kubernetes.io/defaultTolerations": json.dumps([toleration(self.name)]),
        }
        metadata = {"name": self.name, "annotations": annotations if self._steered else {}}
        self.request("POST", "/api/v1/namespaces", {"metadata": metadata})
        # No pod can be created without the first, nor start without the second.
        self.wait("serviceaccount/default")
        self.wait("configmap/kube-root-ca.crt")
        return self

    def __exit__(self, *_: object) -> None:
        for thing in reversed(self._cluster_wide):
            if thing["kind"] != _DEFINITION:  # one that meets a finalizer looks again only in 5 s
                with unless_gone():
                    self.delete(thing)
        with unless_gone():
            self.delete(f"namespace/{self.name}")
        # One request for them all is no quicker, and times out when they are many.
        for pod in self.get_all("pods"):
            self._release(pod)
        # The next test may apply these again. This namespace's name is never used twice.
        for thing in reversed(self._cluster_wide):
            eventually(functools.partial(self._is_removed, thing))
            if thing["kind"] == _DEFINITION:
                self._api.resources()  # so that its next use waits until it is served again

    def apply(self, manifest: Manifest) -> list[Json]:
        """Create or update each object in this namespace, whichever one the manifest names."""
        things, applied = objects(manifest), []
        self._moved |= referable(things)
        for thing in things:
            rebind(thing, self._moved, self.name)
            thing.get("metadata", {}).pop("namespace", None)
            if self._steered:
                steer(thing, self.name)
            stored, is_new = self._apply(thing)
            if is_new and "namespace" not in stored["metadata"]:
                self._cluster_wide.append(stored)
            applied.append(stored)
        return applied

    def _is_removed(self, applied: Json) -> bool:
        """Clear away whatever holds up the removal of an object, and give it a moment to go."""
        with unless_gone():
            thing = self.get(applied)
            if thing["metadata"]["uid"] == applied["metadata"]["uid"]:
                for inner in self._contents(thing):
                    self._release(inner)
                if thing["kind"] == _DEFINITION:
                    self.delete(thing)  # its own finalizer is what removes its contents
                else:
                    self._release(thing)
                self.wait(thing, DELETED, timeout=2)
        return True

    def _contents(self, thing: Json) -> Iterator[Json]:
        """Yield the objects in a namespace, or those of a custom resource."""
        if thing["kind"] == "Namespace":
            name = thing["metadata"]["name"]
            paths = {each: each.path(name) for each in self._api.resources() if each.namespaced}
        elif thing["kind"] == _DEFINITION:
            group, kind = thing["spec"]["group"], thing["spec"]["names"]["kind"]
            paths = {
                each: each.path("")
                for each in self._api.resources()
                if each.kind == kind and each.api_version.startswith(f"{group}/")
            }
        else:
            return
        for resource, path in paths.items():
            with contextlib.suppress(ApiError):  # not every resource can be listed
                for item in self._api.get(path).get("items") or ():
                    yield {"apiVersion": resource.api_version, "kind": resource.kind} | item

    def _release(self, thing: Json) -> None:
        """The test's nodes and operator are gone by now, so nobody else would do this."""
        with unless_gone():
            if thing["metadata"].get("finalizers"):
                self.patch(thing, {"metadata": {"finalizers": None}})
            if thing["kind"] == "Pod":
                self.delete(thing, grace=0)
