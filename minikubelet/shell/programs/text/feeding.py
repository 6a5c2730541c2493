"""Hands a stream to a text tool, though the library runs one only over a finished input."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from minikubelet.model.guess import Guess
from minikubelet.shell import hoarding, limits
from minikubelet.shell.descriptors import ALL, Descriptor
from minikubelet.shell.files.content import Piece, Run
from minikubelet.shell.process import Steps
from minikubelet.shell.programs import streams
from minikubelet.shell.programs.text.kit import Result
from minikubelet.shell.state import Shell

MARK = "minikubelet7f3a9c1e"  # a line that stands for "more is to come"
BASE64_LINE = 57  # bytes
_LULL = 0.01  # seconds without input, after which what has come is rehearsed
_PATIENCE = 10.0  # seconds, after which it is a guess that output is held back


class UnknownInput(Exception):
    """Part of the input is what only a real container would have."""


@dataclass(frozen=True)
class Appetite:
    """How a tool takes its input."""

    # How much of this input can be handled without knowing the rest, or what came before.
    portion: Callable[[bytearray], int] | None = None
    # Or else the same command, changed to print MARK and end when it reads that line.
    rehearsal: list[str] | None = None
    hoards: bool = False  # it keeps all of its input, and says nothing before the end

    @property
    def growth(self) -> hoarding.Growth:
        return len if self.hoards else hoarding.as_line


class Tool(Protocol):
    argv: list[str]
    sink: Descriptor

    def attempt(self, data: bytes, argv: list[str] | None = None) -> Result:
        """Nothing of it shows."""

    def deliver(self, result: Result, shown: int = 0) -> Steps[int]:
        """All but the first `shown` bytes of its output. Gives its status."""


def whole_lines(data: bytearray) -> int:
    return data.rfind(b"\n") + 1


class Feeder:
    """Where the tool allows it, output follows input without waiting for its end."""

    def __init__(self, shell: Shell, tool: Tool, appetite: Appetite, source: Descriptor) -> None:
        self._shell, self._tool, self._appetite, self._source = shell, tool, appetite, source
        self._pending = bytearray()

    def run(self) -> Steps[int]:
        portion = self._appetite.portion
        return self._by_portions(portion) if portion else self._whole()

    def _by_portions(self, portion: Callable[[bytearray], int]) -> Steps[int]:
        tool, pending, status = self._tool, self._pending, None
        # The first piece is spelled out, so that a short draw of random bytes does not repeat.
        while piece := (yield from self._take(limits.PIPE if status is None else ALL)):
            while piece:
                yield from self._keep(part := piece[: limits.PIPE])
                if end := portion(pending):
                    status = yield from tool.deliver(tool.attempt(bytes(pending[:end])))
                    del pending[:end]
                    if status:
                        return status
                if isinstance(piece, Run) and len(pending) < len(part):
                    bulk = piece[len(part) - len(pending) :]
                    if passed := (yield from self._pass_bulk(bulk, portion)):
                        pending.clear()
                        piece = bulk[passed:]
                        continue
                piece = piece[len(part) :]
                if len(pending) + len(piece) > limits.INPUT:
                    yield from self._overflow(piece)
        if pending or status is None:
            return (yield from tool.deliver(tool.attempt(bytes(pending))))
        return status

    def _pass_bulk(self, bulk: Run, portion: Callable[[bytearray], int]) -> Steps[int]:
        """What it makes of one round of a run, it makes of each. Gives the bytes so passed."""
        for size in (len(bulk.unit), len(bulk.unit) * BASE64_LINE):
            fits = size <= min(len(bulk), limits.TEXT)
            if fits and portion(bytearray(block := bytes(bulk[:size]))) == size:
                result, rounds = self._tool.attempt(block), len(bulk) // size
                if result.status or result.errors:
                    break
                output = Run(result.output, len(result.output) * rounds)
                yield from streams.put(self._shell, self._tool.sink, output)
                return size * rounds
        return 0

    def _whole(self) -> Steps[int]:
        shell, tool, pending = self._shell, self._tool, self._pending
        seen = shown = 0  # bytes of input that a lull has dealt with, and of output
        while True:
            lines = 0 if self._appetite.hoards else whole_lines(pending)
            if lines > seen and not (yield from self._await_input()):
                seen = lines
                if not (argv := self._appetite.rehearsal):
                    cause = f"{tool.argv[0]} cannot be followed while its input goes on"
                    shell.session.guess(Guess("script", cause, outcome="it waits for the end"))
                    continue
                trial = tool.attempt(bytes(pending[:lines]) + f"{MARK}\n".encode(), argv)
                output, goes_on, _ = trial.output.partition(MARK.encode())
                if not goes_on:
                    del pending[lines:]
                    break
                yield from streams.put(shell, tool.sink, output[shown:])
                shown = len(output)
            if not (piece := (yield from self._take(limits.PIPE))):
                break
            yield from self._keep(piece)
        return (yield from tool.deliver(tool.attempt(bytes(pending)), shown))

    def _await_input(self) -> Steps[bool]:
        """False if none comes for a while."""
        process, source = self._shell.process, self._source
        until = self._shell.session.after(_LULL if self._appetite.rehearsal else _PATIENCE)
        while not source.is_ready(process.wake):
            if self._shell.session.now() >= until:
                return False
            yield from process.pause(until)
        return True

    def _take(self, most: int) -> Steps[Piece]:
        piece = yield from streams.take(self._shell, self._source, most, blind=True)
        if self._source.unknown:
            raise UnknownInput
        return piece

    def _keep(self, piece: Piece) -> Steps[None]:
        if len(self._pending) + len(piece) > limits.INPUT:
            yield from self._overflow(piece)
        self._pending += bytes(piece)
        yield from self._shell.pace()

    def _overflow(self, piece: Piece) -> Steps[None]:
        """Does not return."""
        growth, what = self._appetite.growth, "bytes in a text tool's input"
        held = len(self._pending) + growth(piece)
        yield from self._shell.weigh_rest(self._source, held, growth)
        limits.within(len(self._pending) + len(piece), limits.INPUT, what)
