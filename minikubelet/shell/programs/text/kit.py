"""The one place that calls bashkit. It sees only the bytes that it is handed.

Its `mounts`, `network` and `python` are never set.
"""

import re
import shlex
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from posixpath import dirname, join
from typing import TYPE_CHECKING

from minikubelet.shell import limits
from minikubelet.shell.limits import Unsupported, excerpt

if TYPE_CHECKING:
    from bashkit import ExecResult, FileSystem

SCRATCH = "/.minikubelet"
_INPUT, _OUTPUT = f"{SCRATCH}/input", f"{SCRATCH}/output"
_FREE_CPU = 0.005  # seconds of a call that cost no steps, so that small calls always cost the same
_CPU_OF_A_STEP = 20e-6
_JQ_STACK = 2**30  # bytes of addresses, of which it touches what it needs
_HUNK = re.compile(rb"^@@ .* @@$", re.MULTILINE)
# It met a limit or a gap of its own, so the real program may well have done otherwise.
_UNSURE = re.compile(
    r"limit|exceed|timed out|too (deep|large|long|many)|internal error"
    r"|(un|not )(supported|implemented)|No such file"
    r"|(unrecognized|invalid|unknown) option(?! to)|not defined|undefined|cannot write",
    re.IGNORECASE,
)


@dataclass
class Workspace:
    """By absolute path."""

    folder: str = "/"
    environment: Mapping[str, str] = field(default_factory=dict)
    files: dict[str, bytes] = field(default_factory=dict)
    folders: set[str] = field(default_factory=set)


@dataclass(frozen=True)
class Result:
    status: int
    output: bytes
    errors: str
    written: dict[str, bytes]  # the files that it made or changed
    steps: int


def run(argv: Sequence[str], data: bytes, space: Workspace, *, writes: bool = False) -> Result:
    """`data` is its input. Raises Unsupported where the result cannot be trusted."""
    import bashkit

    began, command = time.process_time(), shlex.join(argv)
    limits.within(len(command), limits.SCRIPT, "characters in a text tool's arguments")
    size = len(data) + sum(map(len, space.files.values()))
    limits.within(size, limits.INPUT, "bytes in a text tool's input")
    try:
        bash = bashkit.Bash(
            cwd=space.folder,
            env=space.environment,
            timeout_seconds=limits.TOOL_TIME,
            max_loop_iterations=10**7,
            max_memory=4 * limits.INPUT,
        )
        bash.mount("/", bashkit.FileSystem())  # in place of its own /etc and /bin
        _fill(disk := bash.fs(), space, data)
        execute = partial(bash.execute_sync, f"{command} <{_INPUT} >{_OUTPUT}")
        done = _on_a_deep_stack(execute) if argv[0] == "jq" else execute()
        output = disk.read_file(_OUTPUT) if disk.exists(_OUTPUT) else b""
        found = dict(_contents(disk, "/")) if writes else {}
    except (RuntimeError, UnicodeError):  # a path or an argument that it cannot take
        raise Unsupported(excerpt(command)) from None
    if done.error or any(map(_UNSURE.search, _own_lines(argv[0], done.stderr))):
        cause = done.error or next(filter(_UNSURE.search, _own_lines(argv[0], done.stderr)))
        raise Unsupported(f"{excerpt(command)} ({cause[:120]})")
    limits.within(len(output), limits.INPUT, "bytes in a text tool's output")
    if argv[0] == "diff":  # real ones leave out a hunk's length of 1
        output = _HUNK.sub(lambda head: head[0].replace(b",1 ", b" "), output)
    overtime = max(0.0, time.process_time() - began - _FREE_CPU)
    steps = 20 + size // 1024 + int(overtime / _CPU_OF_A_STEP)
    written = {path: held for path, held in found.items() if space.files.get(path) != held}
    return Result(done.exit_code, output, done.stderr, written, steps)


def _own_lines(name: str, errors: str) -> list[str]:
    """Not what an awk or jq program printed or raised itself."""
    lines = errors.splitlines()[-20:]
    return [each for each in lines if each.startswith((f"{name}: ", "bash: "))]


def _fill(disk: "FileSystem", space: Workspace, data: bytes) -> None:
    for folder in {SCRATCH, space.folder, *space.folders, *map(dirname, space.files)}:
        disk.mkdir(folder, recursive=True)
    for path, held in {**space.files, _INPUT: data}.items():
        disk.write_file(path, held)


def _contents(disk: "FileSystem", folder: str) -> Iterator[tuple[str, bytes]]:
    for each in disk.read_dir(folder):
        if (path := join(folder, each["name"])) in (SCRATCH, "/dev"):
            continue
        if each["metadata"]["file_type"] == "directory":
            yield from _contents(disk, path)
        else:
            yield path, disk.read_file(path)


def _on_a_deep_stack(execute: "Callable[[], ExecResult]") -> "ExecResult":
    """Its jq recurses as deep as a filter or a value nests, and an overflow would end the agent."""
    with ThreadPoolExecutor(1) as pool:
        usual = threading.stack_size(_JQ_STACK)
        try:
            future = pool.submit(execute)
        finally:
            threading.stack_size(usual)
        return future.result()
