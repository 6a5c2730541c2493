"""The text programs, by name."""

from minikubelet.shell.programs.text import filters, grep
from minikubelet.shell.state import Program

TEXT_PROGRAMS = {
    "cat": Program(filters.cat, files=True),
    "egrep": Program(lambda shell, args: grep.grep(shell, ["-E", *args]), files=True),
    "fgrep": Program(lambda shell, args: grep.grep(shell, ["-F", *args]), files=True),
    "grep": Program(grep.grep, files=True),
    "head": Program(filters.head, files=True),
    "tail": Program(filters.tail, files=True, forks=True),
    "tee": Program(filters.tee),
    "wc": Program(filters.wc, files=True),
    "yes": Program(filters.yes),
}
