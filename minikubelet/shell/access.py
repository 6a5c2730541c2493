"""How a process reaches its descriptors and files, and what it presumes of missing ones."""

from __future__ import annotations

import posixpath
from collections.abc import Iterable, Mapping
from typing import Protocol

from minikubelet.model.guess import Guess
from minikubelet.shell import hoarding, limits
from minikubelet.shell.descriptors import NULL, Descriptor, FileReader, FileWriter
from minikubelet.shell.devices import open_device
from minikubelet.shell.fifos import Fifo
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
from minikubelet.shell.owners import Owner
from minikubelet.shell.process import Process, Steps
from minikubelet.shell.scheduler import Session

_STANDARD = {"/dev/stdin": 0, "/dev/stdout": 1, "/dev/stderr": 2} | {
    f"{folder}/{number}": number for folder in ("/dev/fd", "/proc/self/fd") for number in range(64)
}


class Ground(Protocol):
    """What that needs of the container."""

    user: User

    @property
    def outputs(self) -> Mapping[str, Descriptor]:
        """Those of PID 1, by path."""

    def occupy(self, process: Process, size: int) -> None:
        """It holds this many bytes from now on. Does not return if that kills it."""

    def obscure(self, by: Owner, program: str = "") -> None:
        """Something that is not interpreted has run."""

    def may_hold(self, shell: Access, path: str) -> bool:
        """Whether a real container might have this file, which is missing here."""

    def is_too_late(self, shell: Access, path: str) -> bool:
        """Whether all others that could write this file have ended, and one was not interpreted."""

    def random(self) -> int: ...


class Access:
    def __init__(
        self, machine: Ground, session: Session, process: Process, fds: dict[int, Descriptor]
    ) -> None:
        self.machine = machine
        self.process = process
        self.session = session
        self.files = Files(session.files, machine.user, session.date)
        self.fds = fds  # replaced, never changed
        self.ends: tuple[Descriptor, ...] = ()  # of named pipes, that running commands have opened
        self.folder = "/"
        self.doubted: str | None = None  # the last file tested, if a real container may have it
        self.awaited = ("", 0.0)  # the last such file, and when it was tested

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
            if len(text) > limits.TEXT and line and not text.endswith("\n"):
                yield from self.weigh_rest(source, len(text), hoarding.as_line)
            limits.within(len(text), limits.TEXT, "characters in a line")
            if not line or not more or more.endswith("\n"):
                return text

    def read_all(self, source: Descriptor) -> Steps[str]:
        text = ""
        while more := (yield from self.read(source)):
            text += more
            if len(text) > limits.TEXT:
                yield from self.weigh_rest(source, len(text), hoarding.as_text)
            limits.within(len(text), limits.TEXT, "characters in one command's input")
        return text

    def weigh_rest(self, source: Descriptor, held: int, growth: hoarding.Growth) -> Steps[None]:
        """Past a limit of ours, a real program reads on. Does not return if that kills it."""
        spelled = 0  # bulk is free, but other text takes as long to count as to make
        while spelled < limits.INPUT and not source.unknown:
            self.machine.occupy(self.process, held)
            if (piece := source.take(self.process.wake)) is None:
                yield
                continue
            if not (more := growth(piece)):
                return
            held += more
            spelled += len(piece) if isinstance(piece, bytes) else limits.PIPE
            yield from self.pace()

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
        return self._opened(entry, reads=True) if isinstance(entry, Device) else FileReader(entry)

    def writer(self, name: str, *, append: bool, mode: int = 0o666) -> Descriptor:
        if not name:
            raise FileError(MISSING)
        if device := self._device(path := self.path(name)):
            return device
        self.presume_folder(posixpath.dirname(path))
        if isinstance(handle := self.files.open_to_write(path, mode), Device):
            return self._opened(handle, reads=False)
        if not append:
            handle.truncate()
        return FileWriter(handle)

    def close_ends(self, kept: int) -> None:
        """Those of named pipes, that were opened since there were this many."""
        closed, self.ends = self.ends[kept:], self.ends[:kept]
        for end in closed:
            end.hold(-1)

    def _opened(self, device: Device, *, reads: bool) -> Descriptor:
        if isinstance(device, Fifo):
            self.session.timely = True
            self.ends += (end := device.open(reads=reads),)
            return end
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
