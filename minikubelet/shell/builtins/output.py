"""`echo` and `printf`."""

import re
import time

from minikubelet.shell import assignments, limits, quoting
from minikubelet.shell.dialects import ASH, DASH
from minikubelet.shell.escapes import encode, unescape
from minikubelet.shell.programs.options import refusal
from minikubelet.shell.state import Shell
from minikubelet.shell.unwinding import Mistake

_DIRECTIVE = re.compile(
    r"%([-+ 0#']*)(\*|\d{0,5})(?:\.(\*|\d{0,5}))?[hlLjz]*(?:\(([^)]*)\))?(.?)", re.DOTALL
)
_INTEGER = re.compile(r"\s*[-+]?(?:0[xX][0-9a-fA-F]{1,16}|0[0-7]{0,22}|[1-9][0-9]{0,18})")
_REAL = re.compile(r"\s*[-+]?(?:\d{1,30}\.?\d{0,30}|\.\d{1,30})(?:[eE][-+]?\d{1,2})?", re.ASCII)


def echo(shell: Shell, args: list[str]) -> int:
    dash = shell.dialect is DASH and shell.label == "echo"  # its own, which knows only `-n`
    given = "e" if dash or "xpg_echo" in shell.options else ""
    while args and re.fullmatch("-n" if dash else "-[neE]+", args[0]) and given != "e-n":
        given += args.pop(0)
    text, cut = " ".join(args), False
    if "e" in (given.rpartition("E")[2] if shell.bash else given):
        text, cut = unescape(text.replace("\\x", "\\\\x") if dash else text, echo=True)
    shell.write(text if cut or "n" in given else text + "\n")
    return 0


def printf(shell: Shell, args: list[str]) -> int:
    words, target = args, None
    if words[:1] == ["-v"] and len(words) > 1 and shell.bash:
        target, words = words[1], words[2:]
    if words[:1] == ["--"]:
        words = words[1:]
    elif (
        words and re.match("-.", words[0]) and shell.label == "printf" and shell.dialect is not ASH
    ):
        option = words[0][:2]
        raise Mistake(f"{option}: invalid option" if shell.bash else f"Illegal option {option}", 2)
    if not words:
        raise Mistake("usage: printf FORMAT [ARGUMENT...]", 2)
    printer = _Printer(shell, words)
    try:
        printer.run()
    finally:
        if target is None:
            shell.write(printer.text)
    if target is not None:
        assignments.store_at(shell, target, printer.text)
    return printer.status


class _Printer:
    def __init__(self, shell: Shell, words: list[str]) -> None:
        self._shell = shell
        self._form = words[0]
        self._values = words[:0:-1]
        self._cut = False  # by `\c`
        self.text = ""
        self.status = 0

    def run(self) -> None:
        while True:
            unused, at = len(self._values), 0
            for directive in _DIRECTIVE.finditer(self._form):
                self._literal(self._form[at : directive.start()])
                self._add("" if self._cut else self._converted(directive))
                at = directive.end()
            self._literal(self._form[at:])
            if self._cut or len(self._values) in (0, unused):
                return

    def _literal(self, text: str) -> None:
        if not self._cut:
            text, self._cut = unescape(text, ansi=self._shell.bash)
            self._add(text)

    def _add(self, text: str) -> None:
        limits.within(len(self.text) + len(text), limits.TEXT, "characters in one command's output")
        self._shell.session.spend(len(self._values) % 4 == 3)
        self.text += text

    def _converted(self, directive: re.Match[str]) -> str:
        marks, width, precision, date, kind = directive.groups()
        if directive[0] == "%%":
            return "%"
        if width == "*":
            width = str(max(-99999, min(self._integer(), 99999)))
        if precision == "*":
            precision = str(max(0, min(self._integer(), 99999)))
        form = f"%{marks.replace(chr(39), '')}{width}{'' if precision is None else '.' + precision}"
        if kind and kind in "diouxX":
            number = self._integer()
            shown: str = f"{form}{kind}" % (number if kind in "di" else number % 2**64)
            return shown.replace("0o", "0")
        if kind and kind in "eEfFgG":
            return str(f"{form}{kind}" % self._real())
        return str(f"{form}s" % self._string(kind, date, directive[0]))

    def _string(self, kind: str, date: str | None, written: str) -> str:
        shell = self._shell
        if kind == "T" and date is not None and shell.bash:
            return self._date(date)
        value = self._values.pop() if self._values else ""
        if kind == "b":
            value, self._cut = unescape(value, echo=True)
        elif kind == "q" and shell.bash:
            value = quoting.backslashed(value)
        elif kind not in ("s", "c"):
            shell.require_known_dialect(f"printf {written}")
            bash = (
                f"`{kind}': invalid format character" if kind else "`%': missing format character"
            )
            ash = f"{self._form[self._form.index(written) :]}: invalid format"
            text = shell.dialect.pick(ash=ash, bash=bash, dash=f"{written}: invalid directive")
            raise Mistake(text, 2 if shell.dialect is DASH else 1)
        return (value[:1] or "\0") if kind == "c" else value

    def _date(self, form: str) -> str:
        session = self._shell.session
        instant = self._integer() if self._values else -1
        if not -2 <= instant < 2**35 or "\0" in form or not form.isascii():
            raise refusal("printf", [self._form])
        session.timely |= instant < 0
        instant = int({-1: session.date(), -2: self._shell.started_at}.get(instant, instant))
        form = (form or "%X").replace("%s", str(instant)).replace("%Z", "UTC")
        return time.strftime(form, time.gmtime(instant))

    def _integer(self) -> int:
        text = self._number(_INTEGER).strip()
        digits = text.lstrip("+-").lower()
        return int(text, 16 if digits.startswith("0x") else 8 if digits.startswith("0") else 10)

    def _real(self) -> float:
        return float(self._number(_REAL))

    def _number(self, pattern: re.Pattern[str]) -> str:
        """The next value, or as much of it as is a number."""
        shell, value = self._shell, self._values.pop() if self._values else "0"
        if value.startswith(("'", '"')):
            return str(encode(value[1:] or "\0")[0])
        match = pattern.match(value)
        if (match and match[0] == value) or (not value and shell.dialect is not ASH):
            return value or "0"
        dash = "not completely converted" if match else "expected numeric value"
        octal = "octal " if re.match(r"0\d", value) else ""
        text = shell.dialect.pick(
            ash=f"invalid number '{value}'",
            bash=f"{value}: invalid {octal}number",
            dash=f"{value}: {dash}",
        )
        self.status = shell.error(text, 1)
        return match[0] if match and shell.dialect is not ASH else "0"
