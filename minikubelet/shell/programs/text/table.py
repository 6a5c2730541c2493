"""The text programs, by name."""

from functools import partial

from minikubelet.shell.programs.text import (
    bc,
    checksums,
    diff,
    filters,
    grep,
    languages,
    simple,
    xargs,
)
from minikubelet.shell.state import Program

TEXT_PROGRAMS = {
    **{name: Program(partial(simple.simple, name)) for name in simple.TOOLS},
    **{
        f"{name}sum": Program(partial(checksums.checksum, name), files=True)
        for name in checksums.ALGORITHMS
    },
    **dict.fromkeys(("awk", "gawk", "mawk"), Program(languages.awk, files=True)),
    "bc": Program(bc.bc),
    "cat": Program(filters.cat, files=True),
    "diff": Program(diff.diff, files=True),
    "egrep": Program(lambda shell, args: grep.grep(shell, ["-E", *args]), files=True),
    "envsubst": Program(simple.envsubst),
    "fgrep": Program(lambda shell, args: grep.grep(shell, ["-F", *args]), files=True),
    "grep": Program(grep.grep, files=True),
    "head": Program(filters.head, files=True),
    "jq": Program(languages.jq),
    "sed": Program(languages.sed, files=True),
    "tail": Program(filters.tail, files=True, forks=True),
    "tee": Program(filters.tee),
    "tr": Program(simple.tr),
    "wc": Program(filters.wc, files=True),
    "xargs": Program(xargs.xargs, forks=True),
    "yes": Program(filters.yes),
}
