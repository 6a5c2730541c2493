"""`getopts`."""

from minikubelet.shell import assignments
from minikubelet.shell.programs.options import integer
from minikubelet.shell.state import Shell
from minikubelet.shell.unwinding import Mistake
from minikubelet.shell.variables import UNSET


def getopts(shell: Shell, args: list[str]) -> int:
    if len(args) < 2:
        raise Mistake("usage: getopts optstring var [arg]", 2)
    known, name, *words = args
    words = words or shell.arguments
    index = max(1, integer(shell.get("OPTIND") or "") or 1)
    shown, at, place = shell.next_option
    if shown != index or at > len(words) or place >= len(words[at - 1]):  # OPTIND was set
        at, place = index, 1
    word = words[at - 1] if at <= len(words) else ""
    if word == "--" or len(word) < 2 or not word.startswith("-"):
        _advance(shell, min(at + (word == "--"), len(words) + 1))
        _report(shell, name, "?", None)
        return 1
    letter, rest = word[place], word[place + 1 :]
    if letter == ":" or f"{letter}:" not in known:
        _advance(shell, *((at, place + 1) if rest else (at + 1, 1)))
        if letter == ":" or letter not in known:
            return _reject(shell, known, name, letter, lacks_value=False)
        return _report(shell, name, letter, None if shell.bash else "")
    _advance(shell, at + 1 + (not rest and at < len(words)))
    if not rest and at == len(words):
        return _reject(shell, known, name, letter, lacks_value=True)
    return _report(shell, name, letter, rest or words[at])


def _advance(shell: Shell, at: int, place: int = 1) -> None:
    shown = at + (place > 1 and not shell.bash)  # the others count a word as soon as they begin it
    shell.next_option = shown, at, place
    shell.assign("OPTIND", str(shown))


def _report(shell: Shell, name: str, letter: str, value: str | None) -> int:
    assignments.store_at(shell, name, letter)
    if value is None:
        shell.variables.put("OPTARG", UNSET)
    else:
        shell.assign("OPTARG", value)
    return 0


def _reject(shell: Shell, known: str, name: str, letter: str, *, lacks_value: bool) -> int:
    if known.startswith(":"):
        return _report(shell, name, ":" if lacks_value else "?", letter)
    ash, bash = f"Illegal option -{letter}", f"illegal option -- {letter}"
    if lacks_value:
        ash, bash = f"No arg for -{letter} option", f"option requires an argument -- {letter}"
    if shell.get("OPTERR") != "0":
        shell.complain(shell.dialect.pick(ash=ash, bash=f"{shell.name}: {bash}"))
    return _report(shell, name, "?", None)
