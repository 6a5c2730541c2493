"""The inside of a container: its files and processes. Built only when something looks."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from minikubelet.runtime.fake import catalogue, fates, identity
from minikubelet.runtime.protocol import ContainerConfig, Mount
from minikubelet.runtime.streams import Stream
from minikubelet.shell import commands, evaluator
from minikubelet.shell.descriptors import Descriptor, Sink
from minikubelet.shell.escapes import encode
from minikubelet.shell.files import (
    FOLDER,
    Entry,
    File,
    MountPoint,
    Store,
    View,
    absolute,
    tree,
)
from minikubelet.shell.programs.table import PROGRAMS
from minikubelet.shell.scheduler import Owner, Process, ProcessTable, Session, Steps
from minikubelet.shell.state import Program, Shell

if TYPE_CHECKING:
    from minikubelet.runtime.fake.container import FakeContainer
    from minikubelet.runtime.fake.script import Script

Body = Callable[[Shell, list[str]], Steps[int]]

_PATH = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"
_IMAGE = tree(dict.fromkeys(catalogue.FOLDERS, FOLDER))


def _plain(shell: Shell, argv: list[str]) -> Steps[int]:
    return evaluator.live(shell, commands.become(shell, argv))


class Interior:
    """The shell's `Machine`."""

    def __init__(self, container: FakeContainer, config: ContainerConfig) -> None:
        pod = container.sandbox.pod
        self.container = container
        self.config = config
        self.programs: Mapping[str, Program] = PROGRAMS
        self.hostname = identity.hostname(pod)
        self.full_name = identity.full_name(pod)
        self.addresses: Sequence[str] = container.sandbox.ips
        self.knows_folder = bool(config.spec.working_dir) or fates.is_base_image(config.spec.image)
        self._ordinary_user = identity.is_ordinary_user(pod, config.spec)
        self.started_at = container.record.started_at
        self.opaque = container.opaque
        self.script: Script | None = None
        self.listeners: list[Callable[[Stream, bytes], None]] = []  # attached clients
        self.table = ProcessTable()
        self.folder = absolute("/", config.spec.working_dir[:1024])
        self._draws = itertools.count()
        self._message = File()
        self._mounts = self._mount_all()

    @property
    def outputs(self) -> Mapping[str, Descriptor]:
        """Made anew, since they would hold the interior in a cycle."""
        terminal = self.config.spec.tty
        return {
            "/proc/1/fd/1": Sink(partial(self._print, "stdout"), terminal=terminal),
            "/proc/1/fd/2": Sink(partial(self._print, "stderr"), terminal=terminal),
        }

    def start(
        self,
        owner: Owner,
        argv: Sequence[str],
        fds: dict[int, Descriptor],
        body: Body = _plain,
        pid: int = 0,
    ) -> Session:
        """A session whose first process is ready to take its turn."""
        session = Session(self.container.sandbox.host.clock, self.table, View(self._mounts), owner)

        def lead(process: Process) -> Steps[int]:
            shell = Shell(self, process, fds)
            shell.folder = self.folder
            home = "/" if self._ordinary_user else "/root"
            image = {"PATH": _PATH, "HOSTNAME": self.hostname, "HOME": home, "PWD": self.folder}
            shell.variables = {**image, **self.config.env}
            shell.exported = set(shell.variables)
            return body(shell, list(argv))

        session.spawn(fds.values(), lead, pid)
        return session

    def close(self) -> bytes:
        """End every process and drop the files. Gives what the termination log holds."""
        self.table.close()
        if self.script:
            self.script.keyboard = None
        self._mounts, self.script = [], None
        return encode(self._message.text)

    def obscure(self, by: Owner) -> None:
        if by is self.script and not self.opaque:
            self.opaque = self.container.opaque = True
            if any(mount.store.watched for mount in self._mounts):
                self.container.sandbox.disturbed()

    def is_server(self, argv: Sequence[str]) -> bool:
        return fates.is_server(argv)

    def may_hold(self, shell: Shell, path: str) -> bool:
        """Only the container's own command is given the benefit of the doubt."""
        if shell.session.owner is not self.script or not shell.files.is_untouched(path):
            return False
        mount = shell.files.locate(path)[0]
        if self.opaque or mount.store.foreign:
            return True
        if mount.path != "/":
            return any(each.opaque for each in self._writers(mount.store))
        is_system = path.startswith(catalogue.SYSTEM_FOLDERS)
        return is_system or (self.may_define() and not path.startswith("/tmp/"))

    def may_define(self) -> bool:
        return not fates.is_base_image(self.config.spec.image)

    def is_too_late(self, shell: Shell, path: str) -> bool:
        writers = self._writers(shell.files.locate(path)[0].store)
        others = [each for each in writers if each is not self.container]
        return any(each.opaque for each in others) and not any(c.record.running for c in others)

    def random(self) -> int:
        sandbox, matter = self.container.sandbox, f"RANDOM {next(self._draws)}"
        name, attempt = self.config.spec.name, self.config.attempt
        return int(32768 * sandbox.host.behaviours.chance(sandbox.pod, name, attempt, matter))

    def signal_init(self, name: str) -> None:
        """From inside the container."""
        if init := self.table.running.get(1):
            init.signal(name)
        fate = self.container.fate
        is_init = identity.is_pid_one(self.container.sandbox.pod, self.config.spec)
        if name == "TERM" and is_init and fate and fate.stop_time == 0:
            self.container.sandbox.host.clock.call_soon(self.container.terminate)

    def _print(self, stream: Stream, text: str) -> None:
        stream, data = "stdout" if self.config.spec.tty else stream, encode(text)
        now = self.script.now() if self.script else self.container.sandbox.host.clock.now()
        self.container.log.write(now, stream, data)
        for listener in tuple(self.listeners):
            listener(stream, data)

    def _writers(self, store: Store) -> list[FakeContainer]:
        sandbox = self.container.sandbox
        return [
            each
            for each in sandbox.containers.values()
            for mount in (each.config.mounts if each.config else ())
            if sandbox.volumes.get(mount.volume) is store and not mount.read_only
        ]

    def _mount_all(self) -> list[MountPoint]:
        spec, sandbox = self.config.spec, self.container.sandbox
        message_path = absolute("/", spec.termination_message_path[:1024])
        mounts = [
            *map(self._mount, self.config.mounts),
            MountPoint(message_path, Store(sandbox.disturbed, {"/": self._message})),
            MountPoint("/dev/shm", self._volume("/dev/shm")),
        ]
        common = () if fates.is_busybox(spec.image) else catalogue.COMMON_FOLDERS
        own: dict[str, Entry] = {
            **dict.fromkeys((self.folder, *common, *(mount.path for mount in mounts)), FOLDER),
            **{path: File(unknown=True) for path in catalogue.UNKNOWN_FILES},
            "/dev/null": File(),
            "/etc/hostname": File(f"{self.hostname}\n"),
            "/etc/hosts": File(identity.hosts_file(sandbox.pod, sandbox.ips)),
        }
        root = Store(sandbox.disturbed, _IMAGE | tree(own))
        read_only = spec.security_context.read_only_root_filesystem
        # An application's image may give its user any folder.
        confined = self._ordinary_user and fates.is_base_image(spec.image)
        writable = catalogue.PUBLIC_FOLDERS if confined else ("/",)
        return [*mounts, MountPoint("/", root, read_only=read_only, writable=writable)]

    def _mount(self, mount: Mount) -> MountPoint:
        path, top = absolute("/", mount.path[:1024]), absolute("/", mount.sub_path[:1024])
        if mount.files:
            store = Store(self.container.sandbox.disturbed)
            bits = identity.reading_bits(self.container.sandbox.pod, self.config.spec)
            return MountPoint(
                path, store, top, read_only=True, source=mount.files, reading_bits=bits
            )
        store = self._volume(mount.volume)
        store.entries = tree({top: FOLDER}) | store.entries
        return MountPoint(path, store, top, mount.read_only)

    def _volume(self, name: str) -> Store:
        sandbox = self.container.sandbox
        if name not in sandbox.volumes:
            store = sandbox.volumes[name] = Store(sandbox.disturbed)
            store.foreign = any(
                each.name == name
                and not (each.empty_dir or each.persistent_volume_claim or each.ephemeral)
                for each in sandbox.pod.spec.volumes
            )
        return sandbox.volumes[name]
