"""One shell's variables and descriptors, and its ways to reach the container around it."""

from __future__ import annotations

import copy
import posixpath
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from minikubelet.model.guess import Guess
from minikubelet.shell import limits
from minikubelet.shell.descriptors import NULL, Descriptor, FileReader, FileWriter
from minikubelet.shell.devices import open_device
from minikubelet.shell.dialects import ASH, BASH, DASH, Dialect
from minikubelet.shell.files import (
    MISSING,
    NOT_FOLDER,
    Device,
    Entry,
    FileError,
    Files,
    Folder,
    User,
    absolute,
)
from minikubelet.shell.limits import Unsupported
from minikubelet.shell.scheduler import Owner, Process, Steps
from minikubelet.shell.syntax import Function, Node
from minikubelet.shell.uplink import Uplink
from minikubelet.shell.variables import UNSET, Key, Variable, Variables

_STANDARD = {"/dev/stdin": 0, "/dev/stdout": 1, "/dev/stderr": 2} | {
    f"{folder}/{number}": number for folder in ("/dev/fd", "/proc/self/fd") for number in range(64)
}


class Exit(Exception):
    def __init__(self, status: int) -> None:
        self.status = status


class Fatal(Exit):
    """An error that ends a script, though not an interactive shell."""


class Abandoned(Fatal):
    """bash gives up the rest of the line, and goes on with the next."""


class Return(Exit):
    pass


class Mistake(Exception):
    """A script's error, not yet reported. What follows from it depends on where it was made."""

    def __init__(self, text: str, status: int | None = None, *, labelled: bool = True) -> None:
        super().__init__(text)
        self.status = status  # if not the dialect's usual one
        self.labelled = labelled  # bash names the builtin that met it


class Serving(Exception):
    """The process has become a well-known server, or waits for one."""


@dataclass
class LoopJump(Exception):
    levels: int
    resume: bool  # `continue`


@dataclass(frozen=True)
class Program:
    run: Callable[[Shell, list[str]], int | Steps[int]]  # given the arguments after its name
    files: bool = False  # its arguments may be paths, whose volumes must be fetched first
    forks: bool = False  # it needs a process of its own
    playable: bool = False  # a profile may say how it ends instead
    builtin: bool = False  # it is part of the shell, and no file
    dialects: tuple[Dialect, ...] = tuple(Dialect)  # the shells that have this builtin


class Defined(NamedTuple):
    function: Function
    source: str  # the file that defined it
    exported: bool = False


class Call(NamedTuple):
    """A running function, or a file that is being read."""

    name: str
    source: str
    line: int  # of the caller
    options: frozenset[str] | None = None  # to go back to, after `local -`


class Machine(Protocol):
    """The container that a shell runs in."""

    programs: Mapping[str, Program]
    user: User
    hostname: str
    full_name: str  # with the pod's domain, if it has one
    addresses: Sequence[str]
    knows_folder: bool  # false if the image may choose the working directory
    sh: str | None  # what /bin/sh is, if that is known: ash, dash or bash
    started_at: float
    opaque: bool  # something that is not interpreted runs here

    @property
    def outputs(self) -> Mapping[str, Descriptor]:
        """Those of PID 1, by path."""

    def has_program(self, name: str) -> bool | None:
        """Whether the image has it, by name or in a folder of programs. None if not known."""

    def stand_in(self, argv: Sequence[str]) -> Program | None:
        """What a profile puts in the place of this command, if it is not interpreted."""

    def occupy(self, process: Process, size: int) -> None:
        """It holds this many bytes from now on. Does not return if that kills it."""

    def obscure(self, by: Owner, program: str = "") -> None:
        """Something that is not interpreted has run."""

    def uplink(self) -> Uplink: ...

    def is_server(self, argv: Sequence[str]) -> bool: ...

    def may_hold(self, shell: Shell, path: str) -> bool:
        """Whether a real container might have this file, which is missing here."""

    def may_define(self) -> bool:
        """Whether the real image might set variables that are missing here."""

    def is_too_late(self, shell: Shell, path: str) -> bool:
        """Whether all others that could write this file have ended, and one was not interpreted."""

    def random(self) -> int: ...


class Shell:
    def __init__(self, machine: Machine, process: Process, fds: dict[int, Descriptor]) -> None:
        self.machine = machine
        self.process = process
        self.session = process.session
        self.files = Files(self.session.files, machine.user, self.session.date)
        self.fds = fds  # replaced, never changed
        self.folder = "/"
        self.variables = Variables({})
        self.functions: dict[str, Defined] = {}
        self.resources: Mapping[str, tuple[str, str]] = {}  # what `ulimit` has set
        self.depth = 0
        self.reset("sh")

    def reset(self, name: str) -> None:
        """Keep only what a new program inherits."""
        self.variables = Variables(self.environment())
        self.functions = {key: each for key, each in self.functions.items() if each.exported}
        self.name = name
        self.dialect = Dialect(self.machine.sh or ASH)
        self.presumed = False  # it is the `sh` of an image that is not known
        self.pid, self.parent_pid = self.process.pid, self.process.parent_pid
        self.arguments: list[str] = []
        self.options: frozenset[str] = frozenset()  # the letters of `set`, and other names
        self.calls: tuple[Call, ...] = ()
        self.label = ""  # the builtin or file that errors name
        self.line = 0
        self.command = self.last_word = ""  # of the last simple command
        self.last: Node | None = None  # the command that may replace the shell, as nothing follows
        self.jobs: dict[int, Process] = {}
        self.last_job = ""
        self.status = 0
        self.statuses = [0]  # of the last pipeline's stages
        self.substituted = 0  # the status of the command's last substitution
        self.tested = False  # a failure is being tested, so `set -e` lets it pass
        self.loops = self.subshells = 0
        self.trace_depth = 1
        self.feeds = False  # its output goes to a `>(...)`
        self.next_option = (1, 1, 1)  # OPTIND, and the word and letter that `getopts` reads next
        self.folders: tuple[str, ...] = ()  # of `pushd`
        self.deliberate = False  # it ended at an `exit` with a written status
        self.doubted: str | None = None  # the last file tested, if a real container may have it
        self.awaited = ("", 0.0)  # the last such file, and when it was tested
        self.in_trap = False
        self.trapped: int | None = None  # the status when the running trap began
        self.started_at = self.session.date()
        self.process.traps = {name: "" for name, trap in self.process.traps.items() if not trap}

    def fork(
        self, body: Callable[[Shell], Steps[int]], fds: Mapping[int, Descriptor] | None = None
    ) -> Process:
        child = copy.copy(self)
        child.fds = {**self.fds, **(fds or {})}
        child.variables, child.functions = self.variables.copy(), dict(self.functions)
        child.jobs, child.in_trap = {}, False
        child.subshells += 1
        inherited = ("ERR",) if self.bash and "E" in self.options else ()

        def start(process: Process) -> Steps[int]:
            child.process = process
            process.background, process.argv = self.process.background, self.process.argv
            traps = self.process.traps.items()
            process.traps = {name: trap for name, trap in traps if not trap or name in inherited}
            return body(child)

        self.session.spend(3 + len(self.variables) // 100)
        return self.session.spawn(child.fds.values(), start)

    @property
    def bash(self) -> bool:
        return self.dialect is BASH

    @property
    def source(self) -> str:
        """The file that the running command was read from, if any."""
        return self.calls[-1].source if self.calls else ""

    @property
    def separators(self) -> str:
        return " \t\n" if (text := self.get("IFS")) is None else text

    def snapshot(self) -> object:
        """Equal to an earlier one, if the shell has not changed since."""
        kept = tuple(self.arguments), self.folder, self.options, self.next_option, dict(self.fds)
        return self.variables.snapshot(), dict(self.functions), dict(self.process.traps), *kept

    def environment(self) -> dict[str, str]:
        return self.variables.environment()

    def get(self, name: str) -> str | None:
        return self.variables[self.variables.target(name)].text

    def assign(self, name: str, text: str, key: Key | None = None) -> None:
        name = self.variables.target(name)
        variable = self.writable(name)
        if key is not None or variable.is_array:
            self.session.spend(len(variable.elements) // 64)
            self.variables.put(name, variable.with_element(key, text))
        elif self.bash and name in ("RANDOM", "SECONDS") and variable is UNSET:
            if name == "SECONDS":
                self.started_at = self.session.date() - (int(text) if text.isdecimal() else 0)
        else:
            stored = Variable(variable.cased(text), variable.flags)
            self.variables.put(name, stored.flagged("x") if "a" in self.options else stored)

    def export(self, name: str, text: str) -> None:
        self.variables.put(name, Variable(text, "x"))

    def writable(self, name: str) -> Variable:
        variable = self.variables[name]
        if "r" in variable.flags or (self.bash and name in ("EUID", "PPID", "UID")):
            cause = self.dialect.pick(ash="is read only", bash="readonly variable")
            if self.bash and "e" in self.options:  # even where a failure is being tested
                raise Fatal(self.error(f"{name}: {cause}", labelled=False))
            raise Mistake(f"{name}: {cause}", labelled=False)
        return variable

    def use(self, fds: dict[int, Descriptor]) -> None:
        """Change its descriptors. A pipe or a connection that nobody holds any more is closed."""
        self.fds, process = fds, self.process
        if process.status is None:
            released, process.held = process.held, tuple(fds.values())
            for descriptor in process.held:
                descriptor.hold(1)
            for descriptor in released:
                descriptor.hold(-1)

    def write(self, text: str, fd: int = 1) -> None:
        limits.within(len(text), limits.TEXT, "characters in one command's output")
        if text:
            self.session.spend(len(text) // 1024 + text.count("\n") // 8)
            self.fds.get(fd, NULL).write(text)

    def complain(self, text: str, status: int = 1) -> int:
        self.write(text + "\n", 2)
        return status

    def error(self, text: str, status: int | None = None, *, labelled: bool = True) -> int:
        """Complain as the shell itself, which says where in the script it is."""
        label = f"{self.label}: " if self.label and (labelled or not self.bash) else ""
        line = "" if self.process.interactive else f"line {self.line}: "
        if self.bash:
            place = f"{self.source or self.name}: {line}{label}"
        elif self.dialect is DASH:
            place = f"{self.name}: {self.line}: {label}"
        else:
            place = f"{self.name}: {label * (self.label != self.name)}{line * bool(label)}"
        return self.complain(place + text, (1 if self.bash else 2) if status is None else status)

    def fatal(self, text: str, status: int | None = None) -> Fatal:
        return Fatal(self.error(text, status))

    def unbound(self, name: str, cause: str) -> Exception:
        if name.isupper() and self.machine.may_define():
            return Unsupported(f"${name}, which only the real image would set")
        strict = "e" in self.options and not (self.tested and self.label)  # `source` suspends it
        leads = self.bash and "c" in self.options and not strict and not self.subshells
        return Fatal(self.error(f"{name}: {cause}", 127 if leads else None, labelled=False))

    def require_known_dialect(self, text: str) -> None:
        """Before failing at what bash would take."""
        if self.presumed:
            raise Unsupported(f"{limits.excerpt(text)}, which works if this image's sh is bash")

    def presume_ash(self, feature: str) -> None:
        """Before doing what dash would fail at."""
        if self.presumed:
            cause = f"it is not known whether this image's sh has {feature}"
            self.session.guess(Guess("script", cause, "name the shell: bash or ash", "it works"))

    def give_way(self) -> Steps[None]:
        """Let every other process that is ready go first."""
        self.process.wake()
        yield

    def pace(self) -> Steps[None]:
        """Take one step: give way when the turn is over, and wait while the output is not read."""
        self.session.fuel -= 1
        if self.session.fuel <= 0 or self.process.fatal_signal:
            self.process.wake()
            yield
        for descriptor in self.fds.values():
            while descriptor.is_full(self.process.wake):
                yield

    def read(self, source: Descriptor, *, line: bool = False, blind: bool = False) -> Steps[str]:
        """Some text, or one line; empty at the end. Only a `blind` reader takes unknown text."""
        text = ""
        while True:
            more = source.read(self.process.wake, line=line)
            if source.unknown and not blind:
                raise Unsupported("the output of a program that is not interpreted")
            if more is None:
                yield
                continue
            text += more
            self.session.spend(len(more) // 1024)
            limits.within(len(text), limits.TEXT, "characters in a line")
            if not line or not more or more.endswith("\n"):
                return text

    def read_all(self, source: Descriptor) -> Steps[str]:
        text = ""
        while more := (yield from self.read(source)):
            text += more
            limits.within(len(text), limits.TEXT, "characters in one command's input")
        return text

    def path(self, name: str) -> str:
        return absolute(self.folder, name)

    def prepare(self, names: Iterable[str]) -> Steps[None]:
        """Fetch the volumes that these paths lie in."""
        for name in names:
            self.session.spend(1)
            if len(name) <= limits.PATH:
                mount = self.files.view.walk(self.path(name)).mount
                yield from self.process.fetch(mount)

    def find(self, name: str, *, follow: bool = True) -> Entry | None:
        return self.files.find(self.path(name), follow=follow) if name else None

    def require(self, name: str, *, follow: bool = True) -> Entry:
        """What the script expects to be there."""
        if not name:
            raise FileError(MISSING)
        is_folder = name.endswith(("/", "/."))
        if (place := self.files.place(self.path(name), follow=follow or is_folder)).entry:
            if is_folder and not isinstance(place.entry, Folder):
                raise FileError(NOT_FOLDER)
            return place.entry
        if place.error == MISSING and self.machine.may_hold(self, place.path):
            raise Unsupported(f"{place.path}, which only a real container would have")
        raise FileError(place.error)

    def test_for(self, name: str, *, follow: bool = True) -> Entry | None:
        """What the script is ready to find missing."""
        entry, path, now = self.find(name, follow=follow), self.path(name), self.session.now()
        self.doubted = name if name and not entry and self.machine.may_hold(self, path) else None
        if self.doubted:
            self.guess_file(path, "it counts as missing")
            (before, then), self.awaited = self.awaited, (path, now)
            if before == path and then < now and self.machine.is_too_late(self, path):
                raise Unsupported(f"a wait for {path}, which only a real container would have left")
        return entry

    def presume_folder(self, path: str) -> None:
        """Make a missing folder that a real container might have."""
        if self.files.find(path) is None and self.presume(path):
            self.files.presume_folder(path)

    def presume(self, path: str) -> bool:
        """Whether to take it that this missing file is there, as a real container's might be."""
        if presumed := self.machine.may_hold(self, path):
            self.guess_file(path, "it is taken to exist")
        return presumed

    def doubt_listing(self, folder: str) -> None:
        """Before what a folder holds is shown, since a real container's might hold more."""
        path = self.path(folder)
        pattern, made_here = posixpath.join(path, "*"), not self.files.view.is_untouched(path)
        if not made_here and not path.startswith("/proc") and self.machine.may_hold(self, pattern):
            self.guess_file(f"more files in {path}", "they count as missing")

    def guess_file(self, path: str, outcome: str) -> None:
        cause = f"it is not known whether a real container would have {path[:100]}"
        self.session.guess(Guess("file", cause, outcome=outcome))

    def reader(self, name: str) -> Descriptor:
        if device := self._device("/dev/stdin" if name == "-" else self.path(name)):
            return device
        self.require(name)
        entry = self.files.open_to_read(self.path(name))
        return self._opened(entry) if isinstance(entry, Device) else FileReader(entry)

    def writer(self, name: str, *, append: bool, mode: int = 0o666) -> Descriptor:
        if not name:
            raise FileError(MISSING)
        if device := self._device(path := self.path(name)):
            return device
        self.presume_folder(posixpath.dirname(path))
        if isinstance(handle := self.files.open_to_write(path, mode), Device):
            return self._opened(handle)
        if not append:
            handle.truncate()
        return FileWriter(handle)

    def _opened(self, device: Device) -> Descriptor:
        self.session.timely |= "random" in device.path
        return self._device(device.path) or open_device(device.path, self.machine.random)

    def _device(self, path: str) -> Descriptor | None:
        if path in _STANDARD:
            return self.fds.get(_STANDARD[path], NULL)
        if output := self.machine.outputs.get(path):
            self.session.timely = True
            return output
        return NULL if path == "/dev/null" else None

    def guess(self, name: str) -> None:
        """Take it that something which is not interpreted has succeeded."""
        cause = f"{name[:60]} is not interpreted"
        self.session.guess(Guess("program", cause, outcome="it counts as a success"))
        self.obscure(name)

    def obscure(self, name: str) -> None:
        """It has run, and nobody knows what it did."""
        self.process.guessed = True
        self.session.unknown = name
        self.machine.obscure(self.session.owner, name)
