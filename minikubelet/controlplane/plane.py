"""A real control plane on loopback, with its state in one folder."""

import contextlib
import http.client
import shutil
import ssl
import time
from collections.abc import Callable
from pathlib import Path
from typing import Self

import msgspec

from minikubelet.controlplane import components, disk, holder, pki, programs, sockets
from minikubelet.controlplane.choices import (
    API_SERVER,
    CONTROLLER_MANAGER,
    CONTROLLERS,
    DEFAULTS,
    ETCD,
    Choices,
)
from minikubelet.controlplane.folder import (
    FORMAT,
    KUBECONFIG,
    State,
    claim,
    fresh_log,
    write_private,
    write_state,
)
from minikubelet.controlplane.process import Child, reserved_ports
from minikubelet.kube import announced
from minikubelet.model import pace, routes
from minikubelet.model.errors import UserError

START_TIMEOUT = 180.0
PORT_ATTEMPTS = 3


class ComponentFailed(UserError):
    """A component ended, or never became ready. The message holds the end of its log."""


class ControlPlane:
    """etcd, Kubernetes' three servers and what a cloud would add, as a context manager.

    Entering blocks until pods can be created, and resumes whatever cluster `folder` holds.
    `label` is for whoever finds it running.
    """

    def __init__(
        self,
        folder: Path,
        binaries: Path | None = None,
        choices: Choices = DEFAULTS,
        label: str = "",
    ) -> None:
        self.folder = folder.expanduser().absolute()
        self.kubeconfig = self.folder / KUBECONFIG
        self.choices = choices
        self.children: dict[str, Child] = {}
        self._binaries, self._label = binaries, label
        self._commands: dict[str, list[str]] = {}
        self._ports = dict.fromkeys((API_SERVER, ETCD, *CONTROLLERS), 0)
        self._sockets = self.folder
        self._held = contextlib.ExitStack()

    @property
    def server(self) -> str:
        return components.url(self._ports[API_SERVER])

    def port(self, name: str) -> int | None:
        return self._ports.get(name)

    @property
    def control_socket(self) -> Path:
        return self._sockets / sockets.CONTROL

    def __enter__(self) -> Self:
        with contextlib.ExitStack() as held:
            last = held.enter_context(claim(self.folder))
            try:
                self._enter(last, held)
            except OSError as error:
                raise UserError(f"cannot use the folder {self.folder}: {error.strerror}") from error
            self._held = held.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._held.close()

    def failure(self) -> Child | None:
        """Return a component that has ended. Of several, the one that the others depend on."""
        return next(
            (child for child in self.children.values() if child.exit_code is not None), None
        )

    def check(self) -> None:
        if child := self.failure():
            full = disk.is_full(self.folder)
            raise ComponentFailed(disk.full(self.folder) if full else child.describe())

    def revive(self) -> None:
        """Start again each component that has ended."""
        for name, child in self.children.items():
            if child.exit_code is not None:
                child.stop()
                self._spawn(name)

    def hold_controllers(self) -> None:
        """Ended rather than paused: only at its start does a controller wait to see everything."""
        for name in self.choices.controllers:
            self.children.pop(name).stop()

    def release_controllers(self) -> None:
        for name in self.choices.controllers:
            self._spawn(name)

    def restart(self, name: str) -> None:
        """Kill a component, start it again on the same port, and wait for the API server."""
        self.children[name].stop()
        self._spawn(name)
        self._await(API_SERVER, "/readyz")

    def _enter(self, last: State, held: contextlib.ExitStack) -> None:
        self._sockets = held.enter_context(sockets.socket_folder(self.folder))
        held.enter_context(holder.announce(self.folder, self.control_socket, self._label))
        self._ports[API_SERVER] = last.port
        held.callback(self._stop)
        chosen = programs.choose(self._binaries, self.choices.kubernetes, last)
        pki.issue_all(self.folder / "pki")
        self._store_routes()
        self._start(chosen, held)

    def _store_routes(self) -> None:
        folder = self.folder / routes.FOLDER
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        for routed, port in self.choices.routes.items():
            routes.store(folder, routed, port)

    def _start(self, chosen: programs.Chosen, held: contextlib.ExitStack) -> None:
        binaries, own, kubernetes = chosen
        versions = programs.versions(binaries)
        for attempt in range(1, PORT_ATTEMPTS + 1):
            # The last port is kept where it can be, so that copies of the kubeconfig still work.
            wanted = self._ports[API_SERVER], *[0] * len(self._ports)
            self._configure(binaries, versions, held.enter_context(reserved_ports(*wanted)))
            try:
                self._start_storage_and_api()
                # Only now, so that binaries that do not work are not remembered.
                port = self._ports[API_SERVER]
                write_state(self.folder, State(FORMAT, port, str(binaries), own, kubernetes))
                self._start_controllers()
                return
            except ComponentFailed as error:
                # Another server can still bind a port by its number before the component does.
                if attempt == PORT_ATTEMPTS or "address already in use" not in str(error):
                    raise
                self._stop()

    def _start_storage_and_api(self) -> None:
        for name in (ETCD, API_SERVER, components.TUNNEL):
            self._spawn(name)
        self._await(API_SERVER, "/readyz")
        self._until(components.TUNNEL, (self._sockets / sockets.TUNNEL).exists)

    def _start_controllers(self) -> None:
        running = self.choices.controllers
        for name in (*running, components.PROVISIONER):
            self._spawn(name)
        self._announce()
        for name in running:
            if not self.choices.sets(name, "secure-port", "bind-address", "tls-cert-file"):
                self._await(name, "/healthz", at=name)
        if CONTROLLER_MANAGER in running and not self.choices.sets(
            CONTROLLER_MANAGER, "controllers"
        ):
            # Until its service account is there, a namespace refuses pods.
            self._await(CONTROLLER_MANAGER, "/api/v1/namespaces/default/serviceaccounts/default")
        default_class = f"{components.STORAGE_CLASSES}/{components.STORAGE_CLASS}"
        self._await(components.PROVISIONER, default_class)

    def _announce(self) -> None:
        """An agent that joins must renew its leases as often as the node controller expects, and
        do a kubelet's part for the drivers."""
        path, choices = announced.CONFIG_MAPS, self.choices
        self._request(API_SERVER, "DELETE", f"{path}/{announced.NAME}")
        period = pace.pace_for(choices.time_scale, choices.nodes).lease_period
        if (news := announced.Announced(period, choices.csi_drivers)) != announced.NOTHING:
            body = news.config_map()
            self._until(API_SERVER, lambda: self._request(API_SERVER, "POST", path, body))

    def _configure(self, binaries: Path, versions: programs.Versions, free: list[int]) -> None:
        *ports, peer = free
        self._ports = dict(zip(self._ports, ports, strict=True))
        layout = components.Layout(self.folder, self._sockets / sockets.TUNNEL, self._ports, peer)
        self._commands = components.commands(binaries, versions, layout, self.choices)
        for name, content in components.configurations(layout, self.choices).items():
            write_private(layout.configuration(name), msgspec.json.encode(content))
        pki.write_kubeconfig(self.kubeconfig, layout.pki, "admin", self.server)
        for name in CONTROLLERS:
            pki.write_kubeconfig(layout.kubeconfig(name), layout.pki, name, self.server)

    def _spawn(self, name: str) -> None:
        log = fresh_log(self.folder, name)
        self.children[name] = Child(name, self._commands[name], log, components.environment())

    def _await(self, name: str, path: str, at: str = API_SERVER) -> None:
        self._until(name, lambda: self._request(at, "GET", path))

    def _until(self, name: str, done: Callable[[], bool]) -> None:
        deadline = time.monotonic() + START_TIMEOUT
        while not done():
            self.check()
            if time.monotonic() > deadline:
                raise ComponentFailed(self.children[name].describe())
            time.sleep(0.05)

    def _request(self, at: str, method: str, path: str, body: object = None) -> bool:
        """Whether it succeeded, or had been done already."""
        tls = ssl.create_default_context(cafile=self.folder / "pki/ca.crt")
        tls.load_cert_chain(self.folder / "pki/admin.crt", self.folder / "pki/admin.key")
        link = http.client.HTTPSConnection("127.0.0.1", self._ports[at], timeout=2, context=tls)
        with contextlib.closing(link), contextlib.suppress(OSError, http.client.HTTPException):
            data = msgspec.json.encode(body) if body else None
            link.request(method, path, data, {"Content-Type": "application/json"})
            status = link.getresponse().status
            return status < http.HTTPStatus.MULTIPLE_CHOICES or status == http.HTTPStatus.CONFLICT
        return False

    def _stop(self) -> None:
        # etcd has logged every write that it acknowledged, and the others hold no state.
        while self.children:
            self.children.popitem()[1].stop()
