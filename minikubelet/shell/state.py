"""One shell's variables, options and errors, and the container that it runs in."""

from __future__ import annotations

import copy
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from minikubelet.model.guess import Guess
from minikubelet.shell import limits
from minikubelet.shell.access import Access, Ground
from minikubelet.shell.descriptors import Descriptor
from minikubelet.shell.dialects import ASH, BASH, DASH, Dialect
from minikubelet.shell.limits import Unsupported
from minikubelet.shell.process import Process, Steps
from minikubelet.shell.scheduler import Session
from minikubelet.shell.syntax import Function, Node
from minikubelet.shell.unwinding import Fatal, Mistake
from minikubelet.shell.uplink import Uplink
from minikubelet.shell.variables import UNSET, Key, Variable, Variables

_WITHHELD = "which may come from a Secret or a ConfigMap whose content is not known"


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


class Machine(Ground, Protocol):
    """The container that a shell runs in."""

    programs: Mapping[str, Program]
    hostname: str
    full_name: str  # with the pod's domain, if it has one
    addresses: Sequence[str]
    knows_folder: bool  # false if the image may choose the working directory
    sh: str | None  # what /bin/sh is, if that is known: ash, dash or bash
    started_at: float
    opaque: bool  # something that is not interpreted runs here

    @property
    def knows_environment(self) -> bool:
        """False if some of it comes from a Secret or a ConfigMap that is withheld."""

    def withholds(self, name: str, value: object) -> bool:
        """Whether this value, or the lack of one, stands in for what such an object would give."""

    def has_program(self, name: str) -> bool | None:
        """Whether the image has it, by name or in a folder of programs. None if not known."""

    def stand_in(self, argv: Sequence[str]) -> Program | None:
        """What a profile puts in the place of this command, if it is not interpreted."""

    def uplink(self) -> Uplink: ...

    def is_server(self, argv: Sequence[str]) -> bool: ...

    def may_define(self) -> bool:
        """Whether the real image might set variables that are missing here."""


class Shell(Access):
    machine: Machine

    def __init__(
        self, machine: Machine, session: Session, process: Process, fds: dict[int, Descriptor]
    ) -> None:
        super().__init__(machine, session, process, fds)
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
        self.doubted, self.awaited = None, ("", 0.0)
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

    def require_variable(self, name: str) -> None:
        """Before its value is used."""
        if self.machine.withholds(name, self.variables[name].value):
            raise Unsupported(f"${name}, {_WITHHELD}")

    def require_environment(self) -> None:
        """Before a program is shown all of it."""
        if not self.machine.knows_environment:
            raise Unsupported(f"the environment, part of {_WITHHELD}")

    def require_known_dialect(self, text: str) -> None:
        """Before failing at what bash would take."""
        if self.presumed:
            raise Unsupported(f"{limits.excerpt(text)}, which works if this image's sh is bash")

    def presume_ash(self, feature: str) -> None:
        """Before doing what dash would fail at."""
        if self.presumed:
            cause = f"it is not known whether this image's sh has {feature}"
            self.session.guess(Guess("script", cause, "name the shell: bash or ash", "it works"))
