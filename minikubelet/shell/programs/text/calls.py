"""Runs a text tool over a container's files and pipes."""

import posixpath
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from minikubelet.shell import commands, limits
from minikubelet.shell.descriptors import ALL, NULL, Descriptor, FileReader
from minikubelet.shell.files import File, FileError, Folder
from minikubelet.shell.limits import Unsupported
from minikubelet.shell.process import Steps
from minikubelet.shell.programs import streams
from minikubelet.shell.programs.operands import is_unknown
from minikubelet.shell.programs.text import kit
from minikubelet.shell.state import Shell

_STREAM = re.compile("/(dev|proc)/")
# Where bashkit, which speaks as GNU does, words a common mistake otherwise than busybox.
_BUSYBOX_WORDS = {
    "sed: .* unknown option to `s'.*": "sed: bad option in substitution expression",
    "sed: .* unterminated (`s' command|address regex)": "sed: unmatched '/'",
}


class _Unknown(Exception):
    """Part of the input is what only a real container would have."""


@dataclass
class Call:
    argv: list[str]  # without the inputs
    inputs: Sequence[str]  # the files that follow them; `-` is the standard input
    reads_input: bool = True  # if it has no files
    mentioned: Sequence[str] = ()  # other paths that it may read or write
    # How much of this input can be handled without knowing the rest, or what came before.
    portion: Callable[[bytearray], int] | None = None
    most: int | None = None  # bytes that it reads of an input
    complaint: str = "{program}: {name}: {error}"  # about an input that cannot be opened
    failure: int = 1  # the status after that
    persists: bool = True  # it goes on to the other inputs


def whole_lines(data: bytearray) -> int:
    return data.rfind(b"\n") + 1


def perform(shell: Shell, call: Call, sink: Descriptor | None = None) -> Steps[int]:
    """With input that is not known, the tool counts as a program that is not interpreted."""
    sink = sink or shell.fds.get(1, NULL)
    try:
        return (yield from _perform(shell, call, sink))
    except _Unknown:
        sink.taint()
        return commands.unknown(shell, call.argv[:1])


def _perform(shell: Shell, call: Call, sink: Descriptor) -> Steps[int]:
    yield from shell.prepare([*call.inputs, *call.mentioned])
    space = kit.Workspace(shell.folder, shell.environment())
    _stage_mentioned(shell, call.mentioned, space)
    if not call.inputs:
        source = shell.fds.get(0, NULL) if call.reads_input else NULL
        return (yield from _filter(shell, call, space, source, sink))
    argv, data, status = list(call.argv), b"", 0
    for name in call.inputs:
        if is_unknown(shell, name):
            raise _Unknown
        try:
            source = shell.reader(name)
        except FileError as error:
            text = call.complaint.format(program=argv[0], name=name, error=error)
            status = shell.complain(text, call.failure) if text else call.failure
            if call.persists:
                continue
            return status
        if call.portion and len(call.inputs) == 1 and not isinstance(source, FileReader):
            return (yield from _filter(shell, call, space, source, sink))
        held = yield from _read(shell, source, call.most)
        if name == "-":
            data += held
            argv.append(name)
            continue
        staged = f"{kit.SCRATCH}/{len(argv)}" if _STREAM.match(shell.path(name)) else name
        space.files[shell.path(staged)] = held
        argv.append(staged)
    if argv == call.argv:
        return status
    return (yield from _run(shell, argv, data, space, sink, writes=bool(call.mentioned))) or status


def _filter(
    shell: Shell, call: Call, space: kit.Workspace, source: Descriptor, sink: Descriptor
) -> Steps[int]:
    """Where the tool allows it, output follows input without waiting for its end."""
    pending, status = bytearray(), None
    while piece := (yield from _take(shell, source, len(pending))):
        pending += piece
        if call.portion and (end := call.portion(pending)):
            status = yield from _run(shell, call.argv, bytes(pending[:end]), space, sink)
            del pending[:end]
            if status:
                return status
    if pending or status is None:
        writes = bool(call.mentioned)
        return (yield from _run(shell, call.argv, bytes(pending), space, sink, writes=writes))
    return status


def _take(shell: Shell, source: Descriptor, gathered: int) -> Steps[bytes]:
    piece = yield from streams.take(shell, source, limits.PIPE, blind=True)
    if source.unknown:
        raise _Unknown
    limits.within(gathered + len(piece), limits.INPUT, "bytes in a text tool's input")
    yield from shell.pace()
    return bytes(piece)


def _read(shell: Shell, source: Descriptor, most: int | None) -> Steps[bytes]:
    if (data := (yield from streams.gather(shell, source, most or ALL))) is None:
        raise _Unknown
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
            raise _Unknown
        elif isinstance(entry, Folder):
            space.folders.add(path)
        elif isinstance(shell.find(folder := posixpath.dirname(path)), Folder):
            space.folders.add(folder)
            shell.files.view.note(shell.files.view.walk(path))


def _run(
    shell: Shell,
    argv: list[str],
    data: bytes,
    space: kit.Workspace,
    sink: Descriptor,
    *,
    writes: bool = False,
) -> Steps[int]:
    result = kit.run(argv, data, space, writes=writes)
    shell.session.spend(result.steps)
    errors = result.errors
    for gnu, busybox in _BUSYBOX_WORDS.items():
        errors = re.sub(gnu, busybox, errors)
    yield from streams.put(shell, sink, result.output)
    shell.write(errors, 2)
    for path, held in result.written.items():
        if path not in space.files and shell.find(path):
            raise Unsupported(f"{argv[0]}'s write to {path}, whose name it works out by itself")
        try:
            shell.files.save(path, held)
        except FileError as error:
            return shell.complain(f"{argv[0]}: can't open '{path}': {error}")
    return result.status
