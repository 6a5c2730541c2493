"""A namespace that lasts for one test."""

import json
import secrets
from typing import Self

from minikubelet.testing.api import Api, Json, unless_gone
from minikubelet.testing.client import Client, Target
from minikubelet.testing.manifests import OWNER, Manifest, objects, steer, toleration

# With these on, the API server itself steers pods, those that an operator creates included.
STEERING_PLUGINS = "PodNodeSelector,PodTolerationRestriction"


class Namespace(Client):
    """A context manager: a fresh namespace, removed at the end with all that was applied."""

    def __init__(self, api: Api, *, steered: bool) -> None:
        self.name = f"test-{secrets.token_hex(4)}"
        super().__init__(api, self.name)
        self._steered = steered
        self._cluster_wide: list[Target] = [f"namespace/{self.name}"]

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
        for target in reversed(self._cluster_wide):
            with unless_gone():
                self.delete(target)
        # Their nodes are gone by now, so nobody else would finish deleting these. One request
        # for them all is no quicker, and times out when they are many.
        for pod in self.get_all("pods"):
            with unless_gone():
                if pod["metadata"].get("finalizers"):
                    self.patch(pod, {"metadata": {"finalizers": None}})
                self.delete(pod, grace=0)

    def apply(self, manifest: Manifest) -> list[Json]:
        """Create or update each object in this namespace, whichever one the manifest names."""
        applied = []
        for thing in objects(manifest):
            thing.get("metadata", {}).pop("namespace", None)
            if self._steered:
                steer(thing, self.name)
            stored, is_new = self._apply(thing)
            if is_new and "namespace" not in stored["metadata"]:
                self._cluster_wide.append(stored)
            applied.append(stored)
        return applied
