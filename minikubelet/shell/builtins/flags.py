"""A builtin's options, which end at its first operand."""

import getopt

from minikubelet.shell.state import Shell
from minikubelet.shell.unwinding import Mistake


def flags(shell: Shell, args: list[str], known: str) -> tuple[dict[str, str], list[str]]:
    """By letter, and the operands. `known` is in getopt's form."""
    try:
        found, operands = getopt.getopt(args, known)
    except getopt.GetoptError as error:
        if error.opt in known:
            raise Mistake(f"-{error.opt}: option requires an argument", 2) from None
        raise illegal(shell, f"-{error.opt}") from None
    return {flag[1]: value for flag, value in found}, operands


def illegal(shell: Shell, option: str) -> Mistake:
    shell.require_known_dialect(f"{shell.label} {option}")
    text = shell.dialect.pick(
        ash=f"illegal option {option}",
        bash=f"{option}: invalid option",
        dash=f"Illegal option {option}",
    )
    return Mistake(text, 2)
