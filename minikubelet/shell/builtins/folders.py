"""`cd`, and bash's stack of folders."""

from minikubelet.shell.builtins.flags import flags
from minikubelet.shell.process import Steps
from minikubelet.shell.programs.options import refusal
from minikubelet.shell.state import Shell
from minikubelet.shell.unwinding import Mistake


def cd(shell: Shell, args: list[str]) -> Steps[int]:
    given, operands = flags(shell, args, "LP")
    if shell.bash and len(operands) > 1:
        raise Mistake("too many arguments")
    name = operands[0] if operands else shell.get("HOME") or "/"
    back = name == "-"
    yield from _enter(shell, shell.get("OLDPWD") or "." if back else name, physical="P" in given)
    shell.write(f"{shell.folder}\n" * back)
    return 0


def pushd(shell: Shell, args: list[str]) -> Steps[int]:
    if len(args) != 1 or args[0].startswith(("-", "+")):
        raise refusal("pushd", args)
    stack = shell.folder, *shell.folders[:63]
    yield from _enter(shell, args[0])
    shell.folders = stack
    return dirs(shell, [])


def popd(shell: Shell, args: list[str]) -> Steps[int]:
    if args:
        raise refusal("popd", args)
    if not shell.folders:
        raise Mistake("directory stack empty")
    yield from _enter(shell, shell.folders[0])
    shell.folders = shell.folders[1:]
    return dirs(shell, [])


def dirs(shell: Shell, args: list[str]) -> int:
    if args:
        raise refusal("dirs", args)
    home = shell.get("HOME") or "/"
    shown = (
        "~" + each.removeprefix(home) if f"{each}/".startswith(f"{home}/") and home != "/" else each
        for each in (shell.folder, *shell.folders)
    )
    shell.write(" ".join(shown) + "\n")
    return 0


def _enter(shell: Shell, name: str, *, physical: bool = False) -> Steps[None]:
    yield from shell.prepare([name])
    shell.presume_folder(path := shell.path(name))
    if cause := shell.files.obstacle_to_entering(path):
        dash = f"can't cd to {name}"
        raise Mistake(
            shell.dialect.pick(ash=f"{dash}: {cause}", bash=f"{name}: {cause}", dash=dash)
        )
    shell.export("OLDPWD", shell.folder)
    shell.folder = shell.files.resolve(path) if physical else path
    shell.export("PWD", shell.folder)
