"""Commands that change the shell itself."""

import re
from collections.abc import Iterator

from minikubelet.shell import commands, evaluator
from minikubelet.shell.descriptors import NULL
from minikubelet.shell.expansion import splitter
from minikubelet.shell.programs.options import integer, options, refusal
from minikubelet.shell.scheduler import Steps
from minikubelet.shell.state import Exit, LoopJump, Return, Shell

_LONG_OPTIONS = {
    "errexit": "e", "nounset": "u", "xtrace": "x", "noglob": "f", "allexport": "a",
    "pipefail": "pipefail", "errtrace": "E",
}  # fmt: skip


def _number(shell: Shell, args: list[str], default: int) -> int:
    number = integer(args[0]) if args else default
    if number is None or (number < 0 and not shell.bash):
        raise shell.fatal(f"Illegal number: {args[0]}")
    return number


def exit_(shell: Shell, args: list[str]) -> int:
    raise Exit(_number(shell, args, shell.status) % 256)


def return_(shell: Shell, args: list[str]) -> int:
    raise Return(_number(shell, args, shell.status) % 256)


def jump(shell: Shell, args: list[str], *, resume: bool) -> int:
    if levels := min(_number(shell, args, 1), shell.loops):
        raise LoopJump(levels, resume)
    return 0


def shift(shell: Shell, args: list[str]) -> int:
    if (count := _number(shell, args, 1)) > len(shell.arguments):
        return 1
    shell.arguments = shell.arguments[count:]
    return 0


def set_options(shell: Shell, args: list[str], letters: str = "") -> list[str] | None:
    """Gives the operands, or None if there are none and no `--` either."""
    words = iter(args)
    for word in words:
        if word in ("--", "-"):
            return list(words)
        if not word.startswith(("-", "+")):
            return [word, *words]
        for letter in word[1:]:
            option = _LONG_OPTIONS.get(next(words, "")) if letter == "o" else letter
            if option is None or option not in (*_LONG_OPTIONS.values(), *letters):
                raise refusal("the shell options", args)
            shell.options = shell.options | {option} if word[0] == "-" else shell.options - {option}
    return None


def set_(shell: Shell, args: list[str]) -> int:
    if not args:
        raise refusal("set", args)
    if (operands := set_options(shell, args)) is not None:
        shell.arguments = operands
    return 0


def _declared(shell: Shell, command: str, args: list[str]) -> Iterator[tuple[str, str | None]]:
    if not args or args[0].startswith("-"):
        raise refusal(command, args)
    for word in args:
        name, equals, value = word.partition("=")
        if not (name.isascii() and name.isidentifier()):
            raise shell.fatal(f"{command}: {name}: bad variable name")
        yield name, value if equals else None


def export(shell: Shell, args: list[str]) -> int:
    for name, value in _declared(shell, "export", args):
        if value is not None:
            shell.assign(name, value)
        if name in shell.variables or len(shell.exported) < 4096:
            shell.exported.add(name)
    return 0


def readonly(shell: Shell, args: list[str]) -> int:
    """Only assigns: a script that works never writes to the name again."""
    for name, value in _declared(shell, "readonly", args):
        if value is not None:
            shell.assign(name, value)
    return 0


def local(shell: Shell, args: list[str]) -> int:
    if not shell.locals:
        raise shell.fatal("local: not in a function")
    for name, value in _declared(shell, "local", args):
        if len(shell.locals[-1]) > 256:
            raise refusal("local", args)
        shell.locals[-1].setdefault(name, shell.variables.get(name))
        shell.assign(name, value)
    return 0


def unset(shell: Shell, args: list[str]) -> int:
    flags, names = options("unset", args, "fv")
    for name in names:
        if "f" in flags:
            shell.functions.pop(name, None)
        else:
            shell.assign(name, None)
            shell.exported.discard(name)
    return 0


def cd(shell: Shell, args: list[str]) -> int:
    _, operands = options("cd", args, "LP")
    name = operands[0] if operands else shell.variables.get("HOME", "/")
    if name == "-":
        name = shell.variables.get("OLDPWD", shell.folder)
        shell.write(name + "\n")
    shell.presume_folder(path := shell.path(name))
    if cause := shell.files.obstacle_to_entering(path):
        message = f"{shell.name}: cd: line 0: can't cd to {name}: {cause}"
        return shell.complain(message, 1 if shell.bash else 2)
    shell.assign("OLDPWD", shell.folder)
    shell.assign("PWD", path)
    shell.folder = path
    return 0


def read(shell: Shell, args: list[str]) -> Steps[int]:
    flags, names = options("read", args, "r")
    line = yield from shell.read(shell.fds.get(0, NULL), line=True)
    text = line.removesuffix("\n")
    if "r" not in flags:
        text = re.sub(r"\\(.)", r"\1", text)
    separators = shell.variables.get("IFS", " \t\n") if names else ""
    text = text.strip("".join(each for each in " \t" if each in separators))
    values = splitter(separators).split(text, len(names) - 1)[::2] if len(names) > 1 else [text]
    for index, name in enumerate(names or ["REPLY"]):
        shell.assign(name, values[index] if index < len(values) else "")
    return int(not line.endswith("\n"))


def eval_(shell: Shell, args: list[str]) -> Steps[int]:
    return evaluator.interpret(shell, " ".join(args))


def exec_(shell: Shell, args: list[str]) -> int | Steps[int]:
    if args and args[0].startswith("-"):
        raise refusal("exec", args)
    return commands.become(shell, args) if args else 0


def outside_subset(name: str, shell: Shell, args: list[str]) -> int:
    """A builtin that could change the shell in a way that matters later."""
    raise refusal(name, args)
