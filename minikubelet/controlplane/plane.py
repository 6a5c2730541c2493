"""A real control plane on loopback, with its state in one folder."""

import contextlib
import http.client
import os
import ssl
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Self

from minikubelet.controlplane import components, pki, programs
from minikubelet.controlplane.folder import FORMAT, KUBECONFIG, State, claim, write_state
from minikubelet.controlplane.process import Child, free_ports
from minikubelet.model.errors import UserError

START_TIMEOUT = 180.0
PORT_ATTEMPTS = 3
CONTROLLERS = ("kube-controller-manager", "kube-scheduler")


class ComponentFailed(UserError):
    """A component ended, or never became ready. The message holds the end of its log."""


class ControlPlane:
    """etcd, Kubernetes' three servers and a storage provisioner, as a context manager.

    Entering blocks until pods can be created, and resumes whatever cluster `folder` holds.
    `flags` adds to a component's command line, by its name.
    """

    def __init__(
        self,
        folder: Path,
        binaries: Path | None = None,
        flags: Mapping[str, Sequence[str]] | None = None,
    ) -> None:
        self.folder = folder.expanduser().absolute()
        self.kubeconfig = self.folder / KUBECONFIG
        self.children: dict[str, Child] = {}
        self._binaries = binaries
        self._flags = flags or {}
        self._commands: dict[str, list[str]] = {}
        self._port = 0
        self._held = contextlib.ExitStack()

    @property
    def server(self) -> str:
        return components.url(self._port)

    def __enter__(self) -> Self:
        with contextlib.ExitStack() as held:
            last = held.enter_context(claim(self.folder))
            self._port = last.port
            held.callback(self._stop)
            binaries, own = self._choose_binaries(last)
            pki.issue_all(self.folder / "pki")
            self._start_storage_and_api(binaries)
            # Only now, so that binaries that do not work are not remembered.
            write_state(self.folder, State(FORMAT, self._port, str(binaries), own))
            for name in (*CONTROLLERS, components.PROVISIONER):
                self._spawn(name)
            # Until its service account is there, a namespace refuses pods.
            self._await(
                "kube-controller-manager", "/api/v1/namespaces/default/serviceaccounts/default"
            )
            default_class = f"{components.STORAGE_CLASSES}/{components.STORAGE_CLASS}"
            self._await(components.PROVISIONER, default_class)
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
            raise ComponentFailed(child.describe())

    def restart(self, name: str) -> None:
        """Kill a component, start it again on the same port, and wait for the API server."""
        self.children[name].stop()
        self._spawn(name)
        self._await("kube-apiserver", "/readyz")

    def _choose_binaries(self, last: State) -> tuple[Path, bool]:
        """The user's own stay in use: the fetched ones may be too old or too new for the data."""
        if self._binaries or not last.own_binaries:
            return programs.locate(self._binaries), self._binaries is not None
        try:
            return programs.locate(Path(last.binaries)), True
        except UserError as error:
            raise UserError(f"{error}; this cluster last ran on those: give --binaries") from error

    def _start_storage_and_api(self, binaries: Path) -> None:
        versions = programs.versions(binaries)
        for attempt in range(1, PORT_ATTEMPTS + 1):
            self._configure(binaries, versions)
            self._spawn("etcd")
            self._spawn("kube-apiserver")
            try:
                self._await("kube-apiserver", "/readyz")
                return
            except ComponentFailed as error:
                # A port can be taken between our choosing it and the component's binding it.
                if attempt == PORT_ATTEMPTS or "address already in use" not in str(error):
                    raise
                self._stop()

    def _configure(self, binaries: Path, versions: programs.Versions) -> None:
        # The last port is kept where it can be, so that copies of the kubeconfig still work.
        layout = components.Layout(self.folder, *free_ports(self._port, 0, 0))
        self._port = layout.api_port
        self._commands = components.commands(binaries, versions, layout)
        pki.write_kubeconfig(self.kubeconfig, layout.pki, "admin", self.server)
        for name in CONTROLLERS:
            pki.write_kubeconfig(layout.kubeconfig(name), layout.pki, name, self.server)

    def _spawn(self, name: str) -> None:
        log = self.folder / "logs" / f"{name}.log"
        log.parent.mkdir(exist_ok=True)
        if log.exists():
            log.replace(log.with_suffix(".previous.log"))
        # etcd refuses to start when one of its variables repeats a flag.
        env = {key: value for key, value in os.environ.items() if not key.startswith("ETCD_")}
        command = [*self._commands[name], *self._flags.get(name, ())]
        self.children[name] = Child(name, command, log, env)

    def _await(self, name: str, path: str) -> None:
        tls = ssl.create_default_context(cafile=self.folder / "pki/ca.crt")
        tls.load_cert_chain(self.folder / "pki/admin.crt", self.folder / "pki/admin.key")
        deadline = time.monotonic() + START_TIMEOUT
        while not self._answers(path, tls):
            self.check()
            if time.monotonic() > deadline:
                raise ComponentFailed(self.children[name].describe())
            time.sleep(0.05)

    def _answers(self, path: str, tls: ssl.SSLContext) -> bool:
        connection = http.client.HTTPSConnection("127.0.0.1", self._port, timeout=2, context=tls)
        with (
            contextlib.closing(connection),
            contextlib.suppress(OSError, http.client.HTTPException),
        ):
            connection.request("GET", path)
            return connection.getresponse().status == http.HTTPStatus.OK
        return False

    def _stop(self) -> None:
        # etcd has logged every write that it acknowledged, and the others hold no state.
        while self.children:
            self.children.popitem()[1].stop()
