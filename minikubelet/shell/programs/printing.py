"""Programs that only print."""

import posixpath
import re

from minikubelet.shell import limits
from minikubelet.shell.programs.options import integer, leading_options, refusal
from minikubelet.shell.state import Shell


def seq(shell: Shell, args: list[str]) -> int:
    words, padded, separator = list(args), False, "\n"
    while len(words) > 1 and (words[0] == "-w" or words[0].startswith("-s")):
        if (flag := words.pop(0)) == "-w":
            padded = True
        else:
            separator = flag[2:] or words.pop(0)
    if wrong := [word for word in words if not re.match(r"[-+.\d]", word)]:
        return shell.complain(f"seq: invalid number '{wrong[0]}'")
    if not words:
        return shell.complain("seq: missing operand")
    numbers = [number for number in map(integer, words) if number is not None]
    if not 0 < len(numbers) == len(words) <= 3 or len(separator) > 16:
        raise refusal("seq", args)
    first = numbers[0] if len(numbers) > 1 else 1
    step = numbers[1] if len(numbers) > 2 else 1
    if not step:
        raise refusal("seq", args)
    values = range(first, numbers[-1] + (1 if step > 0 else -1), step)
    limits.within(len(values), limits.WORDS, "words in a command")
    width = max(len(str(first)), len(str(numbers[-1]))) if padded else 0
    if values:
        shell.session.spend(0 if "\n" in separator else len(values) // 8)
        shell.write(separator.join(str(value).zfill(width) for value in values) + "\n")
    return 0


def pwd(shell: Shell, args: list[str]) -> int:
    shell.write((shell.files.resolve(shell.folder) if "-P" in args else shell.folder) + "\n")
    return 0


def basename(shell: Shell, args: list[str]) -> int:
    flags, paths = leading_options("basename", args, "as:")
    if not paths or (len(paths) > 2 and not flags):
        return shell.complain("basename: wrong number of operands")
    suffix = flags.get("s", "") if flags else "".join(paths[1:])
    for path in paths if flags else paths[:1]:
        name = posixpath.basename(path.rstrip("/")) or path[:1]
        shell.write((name.removesuffix(suffix) or name) + "\n")
    return 0


def dirname(shell: Shell, args: list[str]) -> int:
    paths = leading_options("dirname", args, "")[1]
    for path in paths:
        shell.write((posixpath.dirname(path.rstrip("/") or path) or ".") + "\n")
    if not paths:
        return shell.complain("dirname: missing operand")
    return 0
