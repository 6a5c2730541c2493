"""`command`, `builtin`, `type`, `hash`, `caller` and `compgen`: what names stand for."""

from collections.abc import Iterable

from minikubelet.model.guess import Guess
from minikubelet.shell import commands, evaluator, search
from minikubelet.shell.builtins.flags import flags
from minikubelet.shell.dialects import DASH
from minikubelet.shell.parsing.cursor import KEYWORDS
from minikubelet.shell.process import Steps
from minikubelet.shell.programs.options import integer, refusal
from minikubelet.shell.search import Found
from minikubelet.shell.state import Shell
from minikubelet.shell.unwinding import Fatal, Mistake

_BASH_KEYWORDS = KEYWORDS | {"[[", "]]", "coproc", "function", "select", "time"}


def locate(shell: Shell, found: Found) -> str:
    """Its path, or nothing. To say that an unknown image has an unknown program is a guess."""
    if found.error and found.error != search.NO_INTERPRETER:
        return ""
    if not found.certain and not found.program:
        name = found.path.rpartition("/")[2][:60]
        cause = f"whether the image has {name} is not known"
        shell.session.guess(Guess("program", cause, outcome="it is taken to be there"))
    return found.path


def command(shell: Shell, args: list[str]) -> Steps[int]:
    given, argv = flags(shell, args, "pvV")
    if "V" in given:
        return (yield from type_(shell, ["--", *argv]))
    if "v" in given:
        status = 1 if shell.bash else 127
        for name in argv if shell.bash else argv[:1]:
            kind, path = yield from _kind(shell, name)
            shell.write(kind and f"{path or name}\n")
            status = 0 if kind else status
        return status if argv else 0
    shell.label = shell.source if shell.dialect.pick(ash=True, bash=False, dash=False) else ""
    try:
        return (yield from evaluator.execute(shell, argv)) if argv else 0
    except Fatal as error:
        if argv[0] == "exec" or not commands.is_special(shell, argv[0]):
            raise
        return error.status


def builtin(shell: Shell, args: list[str]) -> int | Steps[int]:
    if args and not search.builtin(shell, args[0]):
        raise Mistake(f"{args[0]}: not a shell builtin")
    return evaluator.execute(shell, args) if args else 0


def type_(shell: Shell, args: list[str]) -> Steps[int]:
    given, names = flags(shell, args, "afpPt" if shell.bash else "p")
    status = 0
    for name in names:
        kind, path = yield from (_file if "P" in given else _kind)(shell, name)
        if given.keys() & {"p", "P", "t"}:
            shown = kind if "t" in given else path
            shell.write(shown and shown + "\n")
        elif kind:
            shell.write(f"{name} is {path or _described(shell, name, kind)}\n")
        elif shell.bash:
            shell.error(f"{name}: not found")
        else:
            shell.write(f"{name}: not found\n")
        status = status if kind else 1 if shell.bash else 127
    return status


def hash_(shell: Shell, args: list[str]) -> Steps[int]:
    status = 0
    for name in flags(shell, args, "r")[1]:
        if not (yield from _kind(shell, name))[0]:
            status = shell.error(f"{name}: not found", 1)
    return status


def caller(shell: Shell, args: list[str]) -> int:
    level = integer(args[0]) if args else 0
    if level is None or not 0 <= level < len(shell.calls) - 1:
        return 1
    outer, inner = shell.calls[-2 - level], shell.calls[-1 - level]
    shell.write(f"{inner.line} {f'{outer.name} ' * bool(args)}{outer.source}\n")
    return 0


def compgen(shell: Shell, args: list[str]) -> int:
    """Scripts use it to list names."""
    given, prefixes = flags(shell, args, "A:abcdefgjksuvG:W:")
    tables: dict[str, Iterable[str]] = {
        "variable": shell.variables,
        "export": shell.environment(),
        "function": shell.functions,
    }
    kinds = [{"v": "variable", "e": "export"}.get(flag, kind) for flag, kind in given.items()]
    if len(kinds) != 1 or kinds[0] not in tables or len(prefixes) > 1:
        raise refusal("compgen", args)
    names = [name for name in sorted(tables[kinds[0]]) if name.startswith("".join(prefixes))]
    shell.write("".join(f"{name}\n" for name in names))
    return int(not names)


def _kind(shell: Shell, name: str) -> Steps[tuple[str, str]]:
    """As `type -t` says it, and the path of a file."""
    if name in (_BASH_KEYWORDS if shell.bash else KEYWORDS):
        return "keyword", ""
    if name in shell.functions:
        return "function", ""
    return ("builtin", "") if search.builtin(shell, name) else (yield from _file(shell, name))


def _file(shell: Shell, name: str) -> Steps[tuple[str, str]]:
    path = locate(shell, (yield from search.on_path(shell, name)))
    return path and "file", path


def _described(shell: Shell, name: str, kind: str) -> str:
    if kind == "function" and shell.bash:
        return f"a function\n{name} () \n{shell.functions[name].function.text}"
    if kind == "function" and shell.dialect is not DASH:
        return "a function"
    special = kind == "builtin" and commands.is_special(shell, name)
    return f"a {'special ' * special}shell {kind}"
