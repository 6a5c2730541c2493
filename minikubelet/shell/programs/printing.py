"""Programs that only print."""

import posixpath
import re

from minikubelet.shell import limits
from minikubelet.shell.arithmetic import calculate
from minikubelet.shell.escapes import unescape
from minikubelet.shell.programs.options import integer, refusal
from minikubelet.shell.state import Shell

_DIRECTIVE = re.compile(r"(%[-+ 0#]*\d{0,4}(?:\.\d{1,4})?.?)", re.DOTALL)


def echo(shell: Shell, args: list[str]) -> int:
    flags = ""
    while args and re.fullmatch(r"-[neE]+", args[0]):
        flags += args.pop(0)
    text, cut = " ".join(args), False
    if "e" in flags:
        text, cut = unescape(text, echo=True)
    shell.write(text if cut or "n" in flags else text + "\n")
    return 0


def printf(shell: Shell, args: list[str]) -> int:
    words = args[1:] if args[:1] == ["--"] else args
    if not words or words[0] == "-v":
        raise refusal("printf", args)
    pieces, values = _DIRECTIVE.split(words[0]), words[:0:-1]
    text = ""
    while True:
        unused = len(values)
        shell.session.spend(len(pieces) // 4)
        for index, piece in enumerate(pieces):
            if piece == "%%":
                more, cut = "%", False
            elif index % 2:
                more, cut = _formatted(piece, values.pop() if values else "", args)
            else:
                more, cut = unescape(piece)
            text += more
            limits.within(len(text), limits.TEXT, "characters in one command's output")
            if cut:
                values = []
                break
        if len(values) in (0, unused):
            shell.write(text)
            return 0


def _formatted(directive: str, value: str, args: list[str]) -> tuple[str, bool]:
    kind = directive[-1]
    if kind == "b":
        text, cut = unescape(value, echo=True)
        return f"{directive[:-1]}s" % text, cut
    if kind in "sc":
        return f"{directive[:-1]}s" % (value if kind == "s" else value[:1]), False
    number = integer(value or "0")
    if kind in "diuxXo" and number is not None and not re.match(r"-?0\d", value):
        return directive % (number if kind in "di" else number % 2**64), False
    if kind in "feg" and re.fullmatch(r"-?[0-9]{0,18}(\.[0-9]+)?", value) and value != "-":
        return directive % float(value or 0), False
    raise refusal("printf", args)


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
