"""`set`, `shopt` and `ulimit`."""

from collections.abc import Mapping

from minikubelet.shell import quoting
from minikubelet.shell.builtins.flags import flags, illegal
from minikubelet.shell.dialects import ASH, DASH
from minikubelet.shell.option_names import BY_DIALECT, SET_OPTIONS, SHOPT_OPTIONS
from minikubelet.shell.programs.options import refusal
from minikubelet.shell.state import Shell
from minikubelet.shell.unwinding import Mistake

_UNLIMITED = "unlimited"
# Soft and hard, as containerd leaves them.
_RESOURCES = dict.fromkeys("cdfmtuv", (_UNLIMITED, _UNLIMITED)) | {
    "l": ("8192", "8192"), "n": ("1048576", "1048576"), "s": ("8192", _UNLIMITED),
}  # fmt: skip


def set_(shell: Shell, args: list[str]) -> int:
    if not args:
        _list_variables(shell)
        return 0
    before = shell.options
    try:
        operands = set_options(shell, args)
    except Mistake as mistake:
        if shell.bash and str(mistake).endswith("option"):  # it checks the letters first
            shell.options = before
        if shell.dialect is ASH and " -o " in str(mistake):  # so that a script can try one
            return shell.error(str(mistake), 1)
        raise
    if operands is not None:
        shell.arguments = operands
    return 0


def set_options(shell: Shell, args: list[str], letters: str = "") -> list[str] | None:
    """Gives the operands, or None if there are none and no `--` either."""
    words, known = iter(args), BY_DIALECT[shell.dialect]
    for word in words:
        if word in ("--", "-"):
            return list(words) or ([] if word == "--" else None)
        if not word.startswith(("-", "+")):
            return [word, *words]
        for letter in word[1:]:
            if letter == "o" and (name := next(words, None)) is None:
                _list_options(shell, known, "set {}o {}" if word[0] == "+" else "")
            elif letter == "o":
                _switch(shell, _long(shell, word[0], name or ""), on=word[0] == "-")
            elif letter in (*known.values(), *letters):
                _switch(shell, letter, on=word[0] == "-")
            else:
                raise illegal(shell, word[0] + letter)
    return None


def _long(shell: Shell, sign: str, name: str) -> str:
    if option := BY_DIALECT[shell.dialect].get(name):
        if name not in BY_DIALECT[DASH]:
            shell.presume_ash(f"`set -o {name}`")
        return option
    raise (
        Mistake(f"{name}: invalid option name", 2)
        if shell.bash
        else illegal(shell, f"{sign}o {name}")
    )


def _switch(shell: Shell, option: str, *, on: bool) -> None:
    shell.options = shell.options | {option} if on else shell.options - {option}


def _list_options(shell: Shell, options: Mapping[str, str], form: str, marks: str = "+-") -> None:
    for name, option in sorted(options.items()):
        on = option in shell.options
        state = ("\t" if shell.bash else " ") + ("on" if on else "off")
        shell.write((form.format(marks[on], name) or f"{name:15}{state}") + "\n")


def _list_variables(shell: Shell) -> None:
    shell.require_environment()
    for name in shell.variables:
        variable = shell.variables[name]
        if isinstance(value := variable.value, str):
            quote = quoting.if_needed if shell.bash else quoting.single
            shell.write(
                f"{name}={quote(value, shell.dialect) if value or not shell.bash else ''}\n"
            )
        elif value is not None:
            shell.write(f"{name}={quoting.listed(variable)}\n")


def shopt(shell: Shell, args: list[str]) -> int:
    given, names = flags(shell, args, "opqsu")
    known = SET_OPTIONS if "o" in given else {name: name for name in SHOPT_OPTIONS}
    if not known.keys() >= set(names):
        raise refusal("shopt", args)
    chosen = {name: known[name] for name in names or known}
    if names and given.keys() & {"s", "u"}:
        for option in chosen.values():
            _switch(shell, option, on="s" in given)
        return 0
    if "q" not in given:
        form, marks = ("set {}o {}", "+-") if "o" in given else ("shopt -{} {}", "us")
        _list_options(shell, chosen, form * ("p" in given), marks)
    return int(bool(names) and not shell.options.issuperset(chosen.values()))


def ulimit(shell: Shell, args: list[str]) -> int:
    """The limits bind nothing. Only a container with SYS_RESOURCE may raise a hard one."""
    letters = "".join(word[1:] for word in args if word.startswith("-"))
    values = [word for word in args if not word.startswith("-")]
    resource = letters.strip("HS") or "f"
    if resource not in _RESOURCES or len(values) > 1:
        raise refusal("ulimit", args)
    soft, hard = shell.resources.get(resource, _RESOURCES[resource])
    if not values:
        shell.write(f"{hard if 'H' in letters else soft}\n")
        return 0
    value = {"hard": hard, "soft": soft}.get(values[0], values[0])
    if value != _UNLIMITED and not value.isdecimal():
        raise Mistake(f"{value}: invalid number", 1)
    raises = hard != _UNLIMITED and (value == _UNLIMITED or float(value) > float(hard))
    if raises and "SYS_RESOURCE" not in shell.files.user.capabilities:
        raise Mistake("error setting limit: Operation not permitted", 1)
    both = value if "H" not in letters else soft, value if "S" not in letters else hard
    shell.resources = {**shell.resources, resource: both}
    return 0
