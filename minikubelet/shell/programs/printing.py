"""Programs that only print."""

import posixpath

from minikubelet.shell import limits
from minikubelet.shell.arithmetic import calculate
from minikubelet.shell.programs.options import integer, refusal
from minikubelet.shell.state import Shell


def seq(shell: Shell, args: list[str]) -> int:
    words, padded, separator = list(args), False, "\n"
    while len(words) > 1 and (words[0] == "-w" or words[0].startswith("-s")):
        if (flag := words.pop(0)) == "-w":
            padded = True
        else:
            separator = flag[2:] or words.pop(0)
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


def expr(shell: Shell, args: list[str]) -> int:
    signs = {"+", "-", "*", "/", "%", "<", "<=", ">", ">=", "!="}
    numbers = [integer(word) for word in args[::2]]
    if len(args) % 2 == 0 or None in numbers or not signs.issuperset(args[1::2]):
        raise refusal("expr", args)
    if any(
        sign in "/%" and not number for sign, number in zip(args[1::2], numbers[1:], strict=True)
    ):
        return shell.complain("expr: division by zero", 2)
    args[::2] = map(str, numbers)
    shell.write(f"{(value := calculate(shell, ' '.join(args)))}\n")
    return int(not value)


def pwd(shell: Shell, args: list[str]) -> int:
    shell.write(shell.folder + "\n")
    return 0


def basename(shell: Shell, args: list[str]) -> int:
    if not 0 < len(args) < 3 or args[0].startswith("-"):
        raise refusal("basename", args)
    name = posixpath.basename(args[0].rstrip("/")) or args[0][:1]
    shell.write((name.removesuffix("".join(args[1:])) or name) + "\n")
    return 0


def dirname(shell: Shell, args: list[str]) -> int:
    if len(args) != 1:
        raise refusal("dirname", args)
    shell.write((posixpath.dirname(args[0].rstrip("/") or args[0]) or ".") + "\n")
    return 0
