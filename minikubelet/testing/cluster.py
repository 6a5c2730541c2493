"""The cluster that a test run uses: one that it starts, or one that exists."""

import contextlib
import dataclasses
import fcntl
import secrets
import shutil
import weakref
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from minikubelet.controlplane.choices import Choices
from minikubelet.controlplane.folder import InUse
from minikubelet.controlplane.plane import ControlPlane
from minikubelet.model import routes
from minikubelet.testing.api import Api
from minikubelet.testing.client import Client
from minikubelet.testing.manifests import OWNER
from minikubelet.testing.namespace import STEERING_PLUGINS, Namespace
from minikubelet.testing.node import Node, reread_routes

FLAGS = {
    "etcd": ["--unsafe-no-fsync"],
    "kube-apiserver": [f"--enable-admission-plugins={STEERING_PLUGINS}"],
}


class Cluster(Client):
    """The whole cluster. What is applied here is not steered, and stays to the end of the run."""

    def __init__(self, api: Api, kubeconfig: Path, logs: Path, *, local: bool) -> None:
        super().__init__(api, "default")
        self.kubeconfig = kubeconfig
        # What nodes connect with. Replace it to run them with fewer rights than the tests.
        self.node_kubeconfig = kubeconfig
        self._logs, self._local = logs, local
        self._routes = kubeconfig.with_name(routes.FOLDER) if local else None
        self._nodes: weakref.WeakSet[Node] = weakref.WeakSet()

    def namespace(self, *, steered: bool = True) -> Namespace:
        """Return one more namespace, for a `with` block. Its pods go only to its own nodes."""
        return Namespace(self._api, steered=steered)

    def node(self, namespace: Namespace | None = None, /, **options: Any) -> Node:
        """Return a node for a `with` block. Options are flags of `minikubelet run`."""
        defaults = {
            "kubeconfig": self.node_kubeconfig,
            "node_name": f"node-{secrets.token_hex(4)}",
            "address": "127.0.0.1" if self._local else None,
            "port": 0,
            "log_format": "json",
            "device_classes": self._local,
            "routes_from": self._routes,
        }
        steering = {}
        if namespace:
            label = f"{OWNER}={namespace.name}"
            steering = {"node_labels": label, "register_with_taints": f"{label}:NoSchedule"}
        node = Node(self, self._logs, defaults | options, steering)
        self._nodes.add(node)
        return node

    def route(self, service: str, port: int) -> contextlib.AbstractContextManager[object]:
        """Send the traffic of "NAMESPACE/SERVICE" to a port on loopback, from now on.

        ":443" after the name picks one of its ports. In a `with` block, the route ends with it.
        """
        routed, _ = routes.parse(f"{service}={port}")
        self._set_route(routed, port)
        undo = contextlib.ExitStack()
        undo.callback(self._set_route, routed, None)
        return undo

    def _set_route(self, routed: routes.Routed, port: int | None) -> None:
        if not self._routes:
            raise ValueError("routes need the local control plane, not --minikubelet-kubeconfig")
        routes.store(self._routes, routed, port)
        for node in self._nodes:
            reread_routes(node)


@contextlib.contextmanager
def shared_control_plane(folder: Path, binaries: Path | None, choices: Choices) -> Iterator[Path]:
    """Run a control plane in `folder`, unless another process does, and give its kubeconfig."""
    given = choices.arguments
    flags = {name: [*FLAGS.get(name, ()), *given.get(name, ())] for name in FLAGS.keys() | given}
    plane = ControlPlane(folder, binaries, dataclasses.replace(choices, arguments=flags))
    with contextlib.ExitStack() as held:
        # Held during the start, so that whoever finds the folder in use finds it ready too.
        with folder.with_suffix(".lock").open("w") as lock, contextlib.suppress(InUse):
            fcntl.flock(lock, fcntl.LOCK_EX)
            held.enter_context(plane)
            held.callback(shutil.rmtree, folder / "etcd", ignore_errors=True)  # logs are kept
        yield plane.kubeconfig
