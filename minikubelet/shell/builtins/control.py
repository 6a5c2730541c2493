"""`exit`, `return`, `break`, `continue`, `shift`, `exec` and `trap`."""

from minikubelet.shell import commands, evaluator, limits, quoting
from minikubelet.shell.builtins.flags import flags
from minikubelet.shell.dialects import DASH
from minikubelet.shell.files import DENIED, MISSING
from minikubelet.shell.process import Steps
from minikubelet.shell.programs.options import integer, refusal
from minikubelet.shell.signals import SIGNALS, named
from minikubelet.shell.state import Shell
from minikubelet.shell.unwinding import Exit, Fatal, LoopJump, Mistake, Return
from minikubelet.shell.variables import Variables


def _number(shell: Shell, args: list[str], default: int) -> int:
    number = integer(args[0].strip(" \t\n")) if args else default
    if number is None or (number < 0 and not shell.bash):
        bash = f"{args[0]}: numeric argument required"
        raise Mistake(shell.dialect.pick(ash=f"Illegal number: {args[0]}", bash=bash))
    return number


def _status(shell: Shell, args: list[str], default: int) -> int:
    try:
        return _number(shell, args, default) % 256
    except Mistake as mistake:
        if not shell.bash:
            raise
        return shell.error(str(mistake), 2)


def exit_(shell: Shell, args: list[str]) -> int:
    raise Exit(_status(shell, args, shell.status if shell.trapped is None else shell.trapped))


def return_(shell: Shell, args: list[str]) -> Steps[int]:
    if shell.bash and all(call.line == 0 and call.name == "main" for call in shell.calls):
        raise Mistake("can only `return' from a function or sourced script", 2)
    status = _status(shell, args, shell.status)
    raise Return(status if shell.bash else (yield from evaluator.conclude(shell, status)))


def jump(shell: Shell, args: list[str], *, resume: bool) -> int:
    if shell.bash and not shell.loops:
        return shell.error("only meaningful in a `for', `while', or `until' loop", 0)
    if (levels := min(_number(shell, args, 1), shell.loops)) > 0:
        raise LoopJump(levels, resume)
    return 0


def shift(shell: Shell, args: list[str]) -> int:
    if not 0 <= (count := _number(shell, args, 1)) <= len(shell.arguments):
        if shell.dialect is DASH:
            raise Mistake("can't shift that many")
        return 1
    shell.arguments = shell.arguments[count:]
    return 0


def exec_(shell: Shell, args: list[str]) -> Steps[int]:
    given, argv = dict[str, str](), args
    if shell.dialect is not DASH:
        given, argv = flags(shell, args, "a:cl" if shell.bash else "a:")
    if not argv:
        return 0
    found = yield from commands.program_for(shell, argv)
    if not found.error:
        if "c" in given:
            shell.variables = Variables({})
        return (yield from commands.replace(shell, found, argv))
    status = commands.status_of(found)
    if shell.bash and (found.error != MISSING or "/" in argv[0]):
        raise Fatal(shell.error(f"{shell.path(found.path)}: {found.error}", status, labelled=False))
    raise shell.fatal(f"{argv[0]}: {DENIED if status == 126 else 'not found'}", status)


def trap(shell: Shell, args: list[str]) -> int:
    given, words = flags(shell, args, "p" * shell.bash)
    if given or not words:
        _list_traps(shell, [_event(shell, word) for word in words])
        return 0
    action, *events = ["-", *words] if len(words) == 1 or words[0].isdecimal() else words
    limits.within(len(action), limits.TRAP, "characters in a trap")
    status = 0
    for word in events:
        if (name := _event(shell, word)) == "DEBUG" and action not in ("", "-"):
            raise refusal("trap", args)
        if name is None and shell.dialect is DASH:
            return shell.complain(f"trap: {word}: bad trap")
        if name is None:
            status = shell.error(f"{word}: invalid signal specification", 1)
        elif action == "-":
            shell.process.traps.pop(name, None)
        else:
            shell.process.traps[name] = action
    return status


def _event(shell: Shell, word: str) -> str | None:
    if shell.dialect is DASH and word.upper().startswith("SIG"):
        return None
    own = shell.dialect.pick(ash=["ERR"], bash=["DEBUG", "ERR", "RETURN"], dash=[])
    return word.upper() if word.upper() in own else named(word)


def _list_traps(shell: Shell, only: list[str | None]) -> None:
    traps = shell.process.traps
    for name in (*SIGNALS, "ERR", "RETURN"):
        if name in traps and (name in only or not only):
            prefix = "SIG" if shell.bash and SIGNALS.get(name) else ""
            shell.write(f"trap -- {quoting.single(traps[name], shell.dialect)} {prefix}{name}\n")
