"""`sha256sum` and its kin. They stream, since storage tests sum files of many megabytes."""

import hashlib
import re

from minikubelet.shell import commands, limits
from minikubelet.shell.descriptors import Descriptor
from minikubelet.shell.process import Steps
from minikubelet.shell.programs import streams
from minikubelet.shell.programs.operands import is_unknown
from minikubelet.shell.programs.options import options
from minikubelet.shell.programs.streams import Sources
from minikubelet.shell.state import Shell

ALGORITHMS = ("md5", "sha1", "sha224", "sha256", "sha384", "sha512")
_LISTED = re.compile(r"(\w+) [ *]?(.+)")


def checksum(algorithm: str, shell: Shell, args: list[str]) -> Steps[int]:
    program = f"{algorithm}sum"
    flags, names = options(program, args, "cswbt", check="c", status="s")
    if any(is_unknown(shell, name) for name in names):
        return commands.unknown(shell, [program])
    sources, status = _sources(shell, program, names), 0
    for name, source in sources:
        if "c" in flags:
            status |= yield from _check(algorithm, shell, name, source, silent="s" in flags)
        elif digest := (yield from _digest(algorithm, shell, source)):
            shell.write(f"{digest}  {name}\n")
    return status or int(sources.failed)


def _sources(shell: Shell, program: str, names: list[str]) -> Sources:
    return Sources(shell, names, f"{program}: can't open '{{}}'")


def _digest(algorithm: str, shell: Shell, source: Descriptor) -> Steps[str | None]:
    """None, as a guess, if the content is not known."""
    state, size = hashlib.new(algorithm, usedforsecurity=False), 0
    while piece := (yield from streams.take(shell, source, limits.PIPE, blind=True)):
        limits.within(size := size + len(piece), limits.SUMMED, "bytes in a checksum's input")
        state.update(bytes(piece))
        yield from shell.pace()
    if source.unknown:
        commands.unknown(shell, [f"{algorithm}sum"])
        return None
    return state.hexdigest()


def _check(
    algorithm: str, shell: Shell, name: str, sums: Descriptor, *, silent: bool
) -> Steps[int]:
    program, failed = f"{algorithm}sum", 0
    lines = (yield from shell.read_all(sums)).splitlines()
    for match in map(_LISTED.fullmatch, lines):
        ok = False
        if match and is_unknown(shell, match[2]):
            return commands.unknown(shell, [program])
        yield from shell.prepare([match[2]] if match else [])
        for _, source in _sources(shell, program, [match[2]]) if match else ():
            ok = (
                match is not None
                and (yield from _digest(algorithm, shell, source)) == match[1].lower()
            )
        if match and not silent:
            shell.write(f"{match[2]}: {'OK' if ok else 'FAILED'}\n")
        failed += not ok
    if not lines:
        return shell.complain(f"{program}: {name}: no checksum lines found")
    if failed and not silent:
        shell.complain(
            f"{program}: WARNING: {failed} of {len(lines)} computed checksums did NOT match"
        )
    return int(bool(failed))
