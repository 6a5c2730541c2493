"""`split`."""

import itertools
import string

from minikubelet.shell import limits
from minikubelet.shell.escapes import encode
from minikubelet.shell.files import FileError
from minikubelet.shell.process import Steps
from minikubelet.shell.programs import streams
from minikubelet.shell.programs.options import byte_count, integer, options, refusal
from minikubelet.shell.state import Shell


def split(shell: Shell, args: list[str]) -> Steps[int]:
    flags, operands = options("split", args, "l:b:a:", lines="l", bytes="b")
    size, width = byte_count(flags.get("b", flags.get("l", "1000"))), integer(flags.get("a", "2"))
    if not size or not width or not 0 < width < limits.PATH or len(operands) > 2:
        raise refusal("split", args)
    name, prefix = [*operands, *["-", "x"][len(operands) :]]
    suffixes = map("".join, itertools.product(string.ascii_lowercase, repeat=width))
    try:
        source, left = shell.reader(name), 0
        while piece := (
            (yield from streams.take(shell, source, left or size))
            if "b" in flags
            else encode((yield from shell.read(source, line=True)))
        ):
            if not left:
                if (suffix := next(suffixes, None)) is None:
                    return shell.complain("split: suffixes exhausted")
                sink, left = shell.writer(name := prefix + suffix, append=False), size
            left -= len(piece) if "b" in flags else 1
            yield from streams.put(shell, sink, piece)
    except FileError as error:
        return shell.complain(f"split: can't open '{name}': {error}")
    return 0
