"""Runs a text tool over a container's files and pipes."""

import posixpath
import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from minikubelet.shell import commands, limits
from minikubelet.shell.descriptors import ALL, NULL, Descriptor, FileReader
from minikubelet.shell.files import File, FileError, Folder
from minikubelet.shell.limits import Unsupported
from minikubelet.shell.process import Steps
from minikubelet.shell.programs import streams
from minikubelet.shell.programs.operands import is_unknown
from minikubelet.shell.programs.text import kit
from minikubelet.shell.programs.text.feeding import Appetite, Feeder, UnknownInput
from minikubelet.shell.state import Shell

_STREAM = re.compile("/(dev|proc)/")
# Where bashkit, which speaks as GNU does, words a common mistake otherwise than busybox.
_BUSYBOX_WORDS = {
    "sed: .* unknown option to `s'.*": "sed: bad option in substitution expression",
    "sed: .* unterminated (`s' command|address regex)": "sed: unmatched '/'",
}


@dataclass
class Call:
    argv: list[str]  # without the inputs
    inputs: Sequence[str]  # the files that follow them; `-` is the standard input
    reads_input: bool = True  # if it has no files
    mentioned: Sequence[str] = ()  # other paths that it may read or write
    appetite: Appetite = field(default_factory=Appetite)
    most: int | None = None  # bytes that it reads of an input
    complaint: str = "{program}: {name}: {error}"  # about an input that cannot be opened
    failure: int = 1  # the status after that
    persists: bool = True  # it goes on to the other inputs


def perform(shell: Shell, call: Call, sink: Descriptor | None = None) -> Steps[int]:
    """With input that is not known, the tool counts as a program that is not interpreted."""
    sink = sink or shell.fds.get(1, NULL)
    try:
        return (yield from _perform(shell, call, sink))
    except UnknownInput:
        sink.taint()
        return commands.unknown(shell, call.argv[:1])


def _perform(shell: Shell, call: Call, sink: Descriptor) -> Steps[int]:
    yield from shell.prepare([*call.inputs, *call.mentioned])
    space = kit.Workspace(shell.folder, shell.environment())
    _stage_mentioned(shell, call.mentioned, space)
    argv, data, status = list(call.argv), b"", 0
    tool = _Tool(shell, argv, space, sink, writes=bool(call.mentioned))
    if not call.inputs:
        source = shell.fds.get(0, NULL) if call.reads_input else NULL
        return (yield from Feeder(shell, tool, call.appetite, source).run())
    for name in call.inputs:
        if is_unknown(shell, name):
            raise UnknownInput
        try:
            source = shell.reader(name)
        except FileError as error:
            text = call.complaint.format(program=argv[0], name=name, error=error)
            status = shell.complain(text, call.failure) if text else call.failure
            if call.persists:
                continue
            return status
        flows = call.appetite.portion or call.appetite.rehearsal
        if flows and len(call.inputs) == 1 and not isinstance(source, FileReader):
            return (yield from Feeder(shell, tool, call.appetite, source).run())
        held = yield from _read(shell, source, call)
        if name == "-":
            data += held
            argv.append(name)
            continue
        staged = f"{kit.SCRATCH}/{len(argv)}" if _STREAM.match(shell.path(name)) else name
        space.files[shell.path(staged)] = held
        argv.append(staged)
    if argv == call.argv:
        return status
    return (yield from tool.deliver(tool.attempt(data))) or status


def _read(shell: Shell, source: Descriptor, call: Call) -> Steps[bytes]:
    growth = call.appetite.growth
    if (data := (yield from streams.gather(shell, source, call.most or ALL, growth))) is None:
        raise UnknownInput
    return data


def _stage_mentioned(shell: Shell, names: Sequence[str], space: kit.Workspace) -> None:
    for name in names:
        if not name or len(name) > limits.PATH or _STREAM.match(path := shell.path(name)):
            continue
        entry = shell.files.view.walk(path).entry
        if isinstance(entry, File) and not entry.unknown:
            shell.find(path)
            space.files[path] = bytes(entry.content)
        elif isinstance(entry, File):
            raise UnknownInput
        elif isinstance(entry, Folder):
            space.folders.add(path)
        elif isinstance(shell.find(folder := posixpath.dirname(path)), Folder):
            space.folders.add(folder)
            shell.files.view.note(shell.files.view.walk(path))


@dataclass
class _Tool:
    shell: Shell
    argv: list[str]
    space: kit.Workspace
    sink: Descriptor
    writes: bool

    def attempt(self, data: bytes, argv: list[str] | None = None) -> kit.Result:
        result = kit.run(argv or self.argv, data, self.space, writes=self.writes)
        self.shell.session.spend(result.steps)
        return result

    def deliver(self, result: kit.Result, shown: int = 0) -> Steps[int]:
        shell, name, errors = self.shell, self.argv[0], result.errors
        for gnu, busybox in _BUSYBOX_WORDS.items():
            errors = re.sub(gnu, busybox, errors)
        yield from streams.put(shell, self.sink, result.output[shown:])
        shell.write(errors, 2)
        for path, held in result.written.items():
            if path not in self.space.files and shell.find(path):
                raise Unsupported(f"{name}'s write to {path}, whose name it works out by itself")
            try:
                shell.files.save(path, held)
            except FileError as error:
                return shell.complain(f"{name}: can't open '{path}': {error}")
        return result.status
