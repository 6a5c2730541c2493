"""The inside of a container: its files and processes. Built only when something looks."""

import itertools
import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Protocol

from msgspec.structs import replace

from minikubelet.runtime.fake import identity, images, inventory
from minikubelet.runtime.fake.inside import launch, volumes
from minikubelet.runtime.fake.inside.meter import Meter
from minikubelet.runtime.fake.inside.mounts import Mounts
from minikubelet.runtime.fake.inside.namespaces import namespace_for
from minikubelet.runtime.fake.inside.stand_in import stand_in
from minikubelet.runtime.fake.inside.terminal import Keyboard
from minikubelet.runtime.fake.sandbox import Sandbox
from minikubelet.runtime.protocol import ContainerConfig, Purpose
from minikubelet.runtime.streams import Stream
from minikubelet.runtime.workload import Housing
from minikubelet.shell import evaluator
from minikubelet.shell.access import Access
from minikubelet.shell.budget import URGENT, Priority
from minikubelet.shell.descriptors import Descriptor, Sink
from minikubelet.shell.dozing import Dozer
from minikubelet.shell.escapes import encode
from minikubelet.shell.files import MountPoint, absolute
from minikubelet.shell.owners import Owner
from minikubelet.shell.process import Process, Steps
from minikubelet.shell.process_table import ProcessTable, Task
from minikubelet.shell.procfs import Procfs
from minikubelet.shell.programs.table import PROGRAMS
from minikubelet.shell.scheduler import Session
from minikubelet.shell.search import DEFAULT_PATH, PROGRAM_FOLDERS
from minikubelet.shell.signals import HARMLESS, SIGNALS, SUSPENDING
from minikubelet.shell.state import Program, Shell
from minikubelet.shell.uplink import Uplink
from minikubelet.shell.variables import Variables

Body = Callable[[Shell, list[str]], Steps[int]]


class Main(Owner, Protocol):
    """The container's own command, where that is a script."""

    keyboard: Keyboard | None


def plain(refused: Callable[[str], None], shell: Shell, argv: list[str]) -> Steps[int]:
    """The `Body` of an exec or a handler."""
    return evaluator.live(shell, launch.launch(shell, argv, refused))


class Interior:
    """The shell's `Machine`."""

    def __init__(
        self, container: Housing, sandbox: Sandbox, config: ContainerConfig, *, opaque: bool
    ) -> None:
        pod = sandbox.pod
        self.container = container
        self.sandbox = sandbox
        self.config = config
        self.programs: Mapping[str, Program] = PROGRAMS
        self.hostname = identity.hostname(pod)
        self.full_name = identity.full_name(pod)
        self.addresses: Sequence[str] = sandbox.ips
        self.knows_folder = bool(config.spec.working_dir) or images.is_base_image(config.spec.image)
        self.user = identity.user(pod, config.spec)
        self.started_at = container.record.started_at
        self.opaque = opaque
        self.resumed = False  # an earlier agent started it, so its files were rebuilt
        self.closed = False
        self.sh = images.sh(config.spec.image)
        self._installed = False  # a package manager has run
        self.main: Main | None = None
        self.pass_signal: Callable[[str], None] | None = None  # to a local program
        self.table = ProcessTable(self, namespace_for(sandbox, config.spec), self.user.uid)
        self.table.environment = config.env
        self._dozer: Dozer | None = None
        self.overrun: frozenset[Purpose] = frozenset()  # probes that were too busy to finish
        self.folder = absolute("/", config.spec.working_dir[:1024])
        self._draws = itertools.count()
        self._meter = Meter(container, sandbox, config.spec.name, self.table)
        self.mounts = Mounts(sandbox, config, self.user, self.started_at, self._meter)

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
        body: Body,
        priority: Priority = URGENT,
    ) -> Session:
        """A session whose first process is ready to take its turn."""
        session = Session(self.sandbox.clock, self.table, self.mounts.view(), owner, priority)
        session.files.processes = Procfs(session)
        if owner is self.main:
            session.watcher = self._dozer = Dozer(session, self)
            self.sandbox.dozers += (self._dozer,)

        def lead(process: Process) -> Steps[int]:
            shell = Shell(self, session, process, fds)
            shell.folder = self.folder
            home = "/" if self.user.uid else "/root"
            image = {
                "PATH": DEFAULT_PATH,
                "HOSTNAME": self.hostname,
                "HOME": home,
                "PWD": self.folder,
            }
            shell.variables = Variables({**image, **self.config.env})
            return body(shell, list(argv))

        session.spawn(fds.values(), lead, first=owner is self.main)
        return session

    def close(self) -> None:
        """End every process and drop the files."""
        self.closed = True
        if dozer := self._dozer:
            dozer.rouse()
            self.sandbox.dozers = tuple(each for each in self.sandbox.dozers if each is not dozer)
            self._dozer = None
        self.table.close()
        if self.main:
            self.main.keyboard = None
        self.main = None
        self.mounts.close()
        self._meter.close()

    def occupy(self, process: Process, size: int) -> None:
        self._meter.occupy(process, size)

    def has_program(self, name: str) -> bool | None:
        folder, _, base = name.rpartition("/")
        if folder not in PROGRAM_FOLDERS:
            return None
        has = images.has_program(self.config.spec.image, base)
        # An annotation that says how it ends makes its image a mere placeholder.
        return has or (None if self._installed or self.container.settled else has)

    def stand_in(self, argv: Sequence[str]) -> Program | None:
        sandbox, config = self.sandbox, self.config
        if tuple(argv) == config.command + config.args:
            return None  # its profile is the container's own
        found = sandbox.host.behaviours.of_program(sandbox.pod, config.spec, config.attempt, argv)
        if found and found.log == sandbox.behaviour(config.spec, config.attempt).log:
            found = replace(found, log=None)  # the container has written it
        return stand_in(found, argv[0]) if found else None

    def obscure(self, by: Owner, program: str = "") -> None:
        self._installed |= program.rpartition("/")[2] in inventory.INSTALLERS
        if by is self.main and not self.opaque:
            self.opaque = True
            volumes.obscure(self.sandbox, self.config.mounts)
            self.sandbox.disturbed()

    def uplink(self) -> Uplink:
        sandbox = self.sandbox
        sysctls = {each.name for each in sandbox.pod.spec.security_context.sysctls}
        low_ports = "net.ipv4.ip_unprivileged_port_start" in sysctls
        old_nslookup = images.has_old_nslookup(self.config.spec.image)
        return Uplink(sandbox.sockets(), sandbox.assumes, low_ports, old_nslookup)

    def is_server(self, argv: Sequence[str]) -> bool:
        return images.is_server(argv)

    def may_hold(self, shell: Access, path: str) -> bool:
        """Only the container's own command is given the benefit of the doubt."""
        if shell.session.owner is not self.main or not shell.files.view.is_untouched(path):
            return False
        if process := re.match(r"/proc/\d+", path):
            return self.table.namespace.opaque or bool(shell.find(process[0]))
        mount, key = shell.files.view.locate(path)
        if self.opaque or mount.store.is_foreign(key):
            return True
        if mount.path != "/":
            return any(each.opaque for each in self.mounts.writers(mount.store))
        if not path.endswith("*") and self.has_program(path) is False:
            return False
        is_system = path.startswith(images.unlisted(self.config.spec.image))
        return is_system or (self.may_define() and not path.startswith("/tmp/"))

    def may_define(self) -> bool:
        return not images.is_base_image(self.config.spec.image)

    def withholds(self, name: str, value: object) -> bool:
        if not (withheld := self.config.withheld) or value != self.config.env.get(name):
            return False
        return name in withheld.names or (value is None and name.startswith(withheld.prefixes))

    @property
    def knows_environment(self) -> bool:
        return not self.config.withheld

    def is_too_late(self, shell: Access, path: str) -> bool:
        writers = self.mounts.writers(shell.files.view.locate(path)[0].store)
        others = [each for each in writers if each.name != self.config.spec.name]
        return any(each.opaque for each in others) and not any(each.running for each in others)

    def random(self) -> int:
        self.sandbox.rouse()  # the next round would draw another
        sandbox, matter = self.sandbox, f"RANDOM {next(self._draws)}"
        name, attempt = self.config.spec.name, self.config.attempt
        return int(32768 * sandbox.host.behaviours.chance(sandbox.pod, name, attempt, matter))

    def mount_at(self, path: str) -> MountPoint | None:
        return self.mounts.points().get(path)

    def signalled(self, task: Task, name: str) -> None:
        """A server has handlers: it stops when it is asked to, and takes the rest as a reload."""
        container, clock = self.container, self.sandbox.clock
        if name in (*HARMLESS, *SUSPENDING):
            return
        if self.pass_signal:
            if name != "KILL":  # which PID 1 is spared from inside
                self.pass_signal(name)
        elif name == "KILL" or not self.opaque:
            if task.pid != 1:
                clock.call_soon(partial(container.abort, 128 + SIGNALS[name], ""))
        elif name in ("TERM", "INT", "QUIT") and not container.stopping:
            clock.call_soon(container.caught_up if container.record.exit else container.terminate)

    @property
    def followed(self) -> bool:
        return bool(self.container.log.readers or self.container.log.listeners)

    def print_at(self, instant: float, stream: Stream, text: str) -> None:
        self.container.log.write(
            instant, "stdout" if self.config.spec.tty else stream, encode(text)
        )

    def _print(self, stream: Stream, text: str) -> None:
        if self._dozer:
            self._dozer.wrote(stream, text)
        self.print_at(self.sandbox.clock.now(), stream, text)
