"""`export`, `readonly`, `local`, `declare` and `unset`."""

import re

from msgspec.structs import replace

from minikubelet.shell import assignments, evaluator, quoting
from minikubelet.shell.arithmetic import element
from minikubelet.shell.assignments import ArrayArgument
from minikubelet.shell.builtins.flags import flags, illegal
from minikubelet.shell.dialects import DASH
from minikubelet.shell.evaluation import tracing
from minikubelet.shell.process import Steps
from minikubelet.shell.programs.options import refusal
from minikubelet.shell.state import Shell
from minikubelet.shell.unwinding import Mistake
from minikubelet.shell.variables import NAME, UNSET, Variable

_WORD = re.compile(r"([A-Za-z_]\w*)(\[.*?\])?(?:(\+?)=(.*))?", re.ASCII | re.DOTALL)
_ATTRIBUTES = "aAilnrtux"


def export(shell: Shell, args: list[str]) -> int | Steps[int]:
    given, words = flags(shell, args, shell.dialect.pick(ash="np", bash="fnp", dash="p"))
    if "f" in given:
        return _export_functions(shell, words)
    on, off = ("", "x") if "n" in given else ("x", "")
    return _each(shell, words, on, off, scope="") if words else _list(shell, "export", "x")


def readonly(shell: Shell, args: list[str]) -> int | Steps[int]:
    given, words = flags(shell, args, "aAfp" if shell.bash else "p")
    if "f" in given:
        return 0
    on = "r" + "".join(given).replace("p", "")
    return _each(shell, words, on, "", scope="") if words else _list(shell, "readonly", "r")


def local(shell: Shell, args: list[str]) -> int | Steps[int]:
    if not shell.variables.frames:
        raise Mistake("can only be used in a function" if shell.bash else "not in a function")
    if args == ["-"]:
        shell.calls = (*shell.calls[:-1], shell.calls[-1]._replace(options=shell.options))
        return 0
    return declare(shell, args) if shell.bash else _each(shell, args, "", "", scope="local")


def declare(shell: Shell, args: list[str]) -> int | Steps[int]:
    letters, words = {"-": "", "+": ""}, list(args)
    while words and len(words[0]) > 1 and words[0][0] in letters and (flag := words.pop(0)) != "--":
        if wrong := set(flag[1:]) - set(f"{_ATTRIBUTES}fFgp"):
            raise illegal(shell, flag[0] + wrong.pop())
        letters[flag[0]] += flag[1:]
    on, off = letters.values()
    if "f" in on.lower():
        return _export_functions(shell, words) if "x" in on else _show_functions(shell, words, on)
    if not words:
        return _list(shell, "declare", on.strip("gp"))
    if "p" in on:
        return max([_show(shell, name) for name in words])
    scope = "global" if "g" in on else "local" if shell.variables.frames else ""
    return _each(shell, words, on, off, scope)


def unset(shell: Shell, args: list[str]) -> int:
    given, names = flags(shell, args, "fvn" if shell.bash else "fv")
    for word in names:
        is_function = shell.bash and not given and shell.variables[word] is UNSET
        if "f" in given or (is_function and word in shell.functions):
            shell.functions.pop(word, None)
        elif given or not shell.bash or _WORD.fullmatch(word):
            _unset(shell, assignments.checked(shell, word), follow="n" not in given)
    return 0


def _unset(shell: Shell, word: str, *, follow: bool) -> None:
    name, key = element(shell, word.removesuffix("[@]").removesuffix("[*]"))
    name = shell.variables.target(name) if follow else name
    if shell.bash and "r" in shell.variables[name].flags:
        raise Mistake(f"{name}: cannot unset: readonly variable")
    variable = shell.writable(name)
    if word.endswith("]") and variable.is_array:
        rest = {at: text for at, text in variable.elements.items() if key not in (at, None)}
        shell.variables.put(name, variable.holding(rest))
    elif not key:
        shell.variables.put(name, UNSET)


def _each(shell: Shell, words: list[str], on: str, off: str, scope: str) -> Steps[int]:
    status = 0
    for word in words:
        try:
            yield from _declare(shell, word, on, off, scope)
        except Mistake as mistake:
            if not shell.bash:
                raise
            named = mistake.labelled or shell.label in ("declare", "local")
            status = shell.error(str(mistake), labelled=named)
    return status


def _declare(shell: Shell, word: str, on: str, off: str, scope: str) -> Steps[None]:
    match = _WORD.fullmatch(word)
    if not match or (not shell.bash and (match[2] or match[3])):
        raise assignments.bad_name(shell, word)
    name, variables = match[1], shell.variables
    if scope == "local":
        _localise(shell, name)
    name = name if "n" in on + off else variables.target(name)
    if scope == "global":
        variables.reveal_global(name)
    try:
        _give_attributes(shell, name, on.replace("r", "") + "a" * bool(match[2]), off)
        if "n" in on and match[4] is not None:
            if not NAME.fullmatch(match[4]):
                raise refusal("declare -n", [word])
            variables.put(name, replace(shell.writable(name), value=match[4]))
        elif match[4] is not None:
            yield from _give_value(shell, name, word, match)
        variables.put(name, variables[name].flagged("r" * ("r" in on)))
    finally:
        if scope == "global":
            variables.reveal_global(name)


def _localise(shell: Shell, name: str) -> None:
    outer = shell.writable(name)
    if shell.variables.hide(name, shell.variables.frames[-1]) and shell.dialect is not DASH:
        shell.variables.put(name, Variable(None, "x" * ("x" in outer.flags)))


def _give_attributes(shell: Shell, name: str, on: str, off: str) -> None:
    variable = shell.variables[name]
    if "A" in variable.flags + on:
        if "a" in variable.flags:
            raise Mistake(f"{name}: cannot convert indexed to associative array")
        on = on.replace("a", "")
    off = off.replace("r", "") + "u" * ("l" in on) + "l" * ("u" in on)
    variable = variable.flagged(on, off)
    if variable.is_array and isinstance(text := variable.value, str):
        variable = replace(variable, value=None).with_element(None, text)
    shell.variables.put(name, variable)


def _give_value(shell: Shell, name: str, word: str, match: re.Match[str]) -> Steps[None]:
    append, text = bool(match[3]), match[4]
    if isinstance(word, ArrayArgument):
        assignments.store_items(shell, name, word.items, append=append)
    elif shell.variables[name].is_array and not match[2] and text[:1] + text[-1:] == "()":
        yield from evaluator.interpret(shell, word, shell.line)
    else:
        if shell.bash and shell.label in ("export", "readonly"):
            tracing.trace(shell, f"{name}={text and quoting.if_needed(text, shell.dialect)}")
        key = element(shell, name + (match[2] or ""))[1]
        assignments.store(shell, name, text, key, append=append)


def _list(shell: Shell, command: str, attributes: str) -> int:
    for name in shell.variables:
        variable = shell.variables[name]
        if not set(attributes) <= set(variable.flags):
            continue
        if shell.bash:
            shell.write(quoting.declaration(name, variable) + "\n")
        else:
            value = "" if variable.text is None else f"={quoting.single(variable.text, DASH)}"
            shell.write(f"{command} {name}{value}\n")
    return 0


def _show(shell: Shell, name: str) -> int:
    if (variable := shell.variables[name]) is UNSET:
        return shell.error(f"{name}: not found")
    shell.write(quoting.declaration(name, variable) + "\n")
    return 0


def _export_functions(shell: Shell, names: list[str]) -> int:
    for name in names:
        if name not in shell.functions:
            raise Mistake(f"{name}: not a function")
        shell.functions[name] = shell.functions[name]._replace(exported=True)
    return 0


def _show_functions(shell: Shell, names: list[str], letters: str) -> int:
    """A body is shown as it was written, which bash would reformat."""
    for name in filter(shell.functions.__contains__, names or sorted(shell.functions)):
        if "F" in letters:
            shell.write(f"{name}\n" if names else f"declare -f {name}\n")
        else:
            shell.write(f"{name} () \n{shell.functions[name].function.text}\n")
    return int(not shell.functions.keys() >= set(names))
