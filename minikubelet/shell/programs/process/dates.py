"""`date`, in UTC. Its clock runs at the scripts' own speed."""

import re
import time
from datetime import UTC, datetime

from minikubelet.shell.programs.options import options, refusal
from minikubelet.shell.programs.process.timing import is_gnu
from minikubelet.shell.state import Shell

_FIELD = re.compile(r"%([-_0^]?)(\d?)(:z|.?)", re.DOTALL)
_LETTERS = "aAbBcCdDeFgGhHIjklmMnpPrRStTuUVwWxXyY%"
_DEFAULT, _RFC_2822 = "%a %b %e %T UTC %Y", "%a, %d %b %Y %T +0000"
_ISO = {"d": "%F", "h": "%FT%H%:z", "m": "%FT%R%:z", "s": "%FT%T%:z", "n": "%FT%T,%N%:z"}
_RFC_3339 = {"d": "%F", "s": "%F %T%:z", "n": "%F %T.%N%:z"}
_ABSOLUTE = re.compile(
    r"\d{4}-\d\d-\d\d(?:[ T]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[-+][\d:]{4,5})?)?"
)
_UNITS = {
    "sec": 1,
    "second": 1,
    "min": 60,
    "minute": 60,
    "hour": 3600,
    "day": 86400,
    "week": 604800,
}
_RELATIVE = re.compile(rf"\s*([-+]?) ?(\d{{1,9}}) ?({'|'.join(_UNITS)})s?\b( ago)?")
_WORDS = {"now": "", "today": "", "UTC": "", "yesterday": "-1 day", "tomorrow": "+1 day"}
_LAST = 253_402_300_799  # second of the year 9999


def date(shell: Shell, args: list[str]) -> int:
    words = ["-Idate" if each in ("-I", "--iso-8601") else each for each in args]
    long = {"utc": "u", "date": "d", "reference": "r", "iso-8601": "I", "rfc-3339": "3", "set": "s"}
    flags, operands = options("date", words, "uRI:3:d:D:r:s:", **long)
    if "s" in flags or not (form := _form(flags, operands)):
        raise refusal("date", args)
    shell.session.timely = True
    moment: float | None = shell.session.date()
    if "r" in flags:
        if not (entry := shell.find(flags["r"])):
            return shell.complain(f"date: can't stat '{flags['r']}': No such file or directory")
        moment = entry.modified
    elif "d" in flags:
        moment = _parse(flags["d"], flags.get("D"), shell.session.date(), gnu=is_gnu(shell))
        if moment is None and not is_gnu(shell) and _is_for_gnu(flags["d"]):
            return shell.complain(f"date: invalid date '{flags['d']}'")
    if moment is None or not 0 <= moment <= _LAST or (text := _show(form, moment)) is None:
        raise refusal("date", args)
    shell.write(text + "\n")
    return 0


def _form(flags: dict[str, str], operands: list[str]) -> str | None:
    if operands:
        return operands[0][1:256] if len(operands) == 1 and operands[0][:1] == "+" else None
    if "I" in flags:
        return _ISO.get(flags["I"][:1])
    if "3" in flags:
        return _RFC_3339.get(flags["3"][:1])
    return _RFC_2822 if "R" in flags else _DEFAULT


def _show(form: str, moment: float) -> str | None:
    nanoseconds = f"{round(moment * 1000) % 1000:03}000000"
    own = {"s": str(int(moment)), "Z": "UTC", "z": "+0000", ":z": "+00:00"}

    def field(match: re.Match[str]) -> str:
        _, width, letter = match.groups()
        if letter == "N":
            return nanoseconds[: int(width or 9)]
        return own.get(letter) or time.strftime(match[0], time.gmtime(moment))

    letters = {match[3] for match in _FIELD.finditer(form)}
    return _FIELD.sub(field, form) if letters <= {*_LETTERS, *own, "N"} else None


def _is_for_gnu(text: str) -> bool:
    return bool(_RELATIVE.search(text) or text in _WORDS or re.search(r"\dT\d.*Z$", text))


def _parse(text: str, form: str | None, now: float, *, gnu: bool) -> float | None:
    if re.fullmatch(r"@\d{1,12}", text):
        return int(text[1:])
    try:
        if form:
            return datetime.strptime(text, form).replace(tzinfo=UTC).timestamp()
        if match := _ABSOLUTE.match(text):
            if "T" in match[0] and not gnu:
                return None
            start = datetime.fromisoformat(match[0])
            now, text = start.replace(tzinfo=start.tzinfo or UTC).timestamp(), text[match.end() :]
    except (ValueError, re.error):
        return None
    if not gnu:
        return None if text else now
    text = " ".join(_WORDS.get(word, word) for word in text.split())
    for sign, count, unit, ago in _RELATIVE.findall(text):
        now += int(count) * _UNITS[unit] * (-1 if (sign == "-") != bool(ago) else 1)
    return None if _RELATIVE.sub("", text).strip() else now
