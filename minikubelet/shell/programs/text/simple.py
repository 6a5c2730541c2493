"""The text tools whose arguments are options and then files.

Only the options listed here are known to work as busybox's do. Any other is refused.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

from minikubelet.shell import limits
from minikubelet.shell.files import READ, File
from minikubelet.shell.process import Steps
from minikubelet.shell.programs.options import integer, listed_options, refusal
from minikubelet.shell.programs.text.calls import Call, perform
from minikubelet.shell.programs.text.feeding import BASE64_LINE, Appetite, whole_lines
from minikubelet.shell.state import Shell

_GREP = "aqvicnsxwEFPlLhHoe:f:m:A:B:C:"
_GREP_LONG = {
    "quiet": "q", "silent": "q", "count": "c", "ignore-case": "i", "invert-match": "v",
    "only-matching": "o", "extended-regexp": "E", "fixed-strings": "F", "regexp": "e",
}  # fmt: skip
_OPEN = "{program}: can't open '{name}': {error}"


@dataclass(frozen=True)
class Tool:
    options: str  # in getopt's form
    long: dict[str, str] = field(default_factory=dict)
    by_line: bool = False
    most_files: int | None = None
    complaint: str = Call.complaint
    failure: int = 1
    hoards: bool = False


TOOLS = {
    "base32": Tool("dw:", {"decode": "d", "wrap": "w"}, most_files=1),
    "base64": Tool("diw:", {"decode": "d", "wrap": "w"}, most_files=1),
    "cksum": Tool(""),
    "cmp": Tool("sl", {"silent": "s"}, most_files=2, failure=2),
    "column": Tool("ts:", hoards=True),
    "comm": Tool("123", most_files=2),
    "cut": Tool("b:c:d:f:s", {"delimiter": "d", "fields": "f"}, by_line=True),
    "diff": Tool("qsuwbiBU:", {"brief": "q"}, False, 2, "diff: can't stat '{name}': {error}", 2),
    "expand": Tool("t:", by_line=True),
    "fold": Tool("bsw:", {"width": "w"}, by_line=True),
    "hexdump": Tool("Cvn:"),
    "join": Tool("t:1:2:a:v:", most_files=2),
    "nl": Tool("b:w:s:v:i:"),
    "od": Tool("bcdxvA:t:N:j:"),
    "paste": Tool("sd:"),
    "rev": Tool("", by_line=True),
    "sort": Tool("bcfghMnrsuVzk:t:o:", {"unique": "u", "reverse": "r"}, failure=2, hoards=True),
    "strings": Tool("n:"),
    "tac": Tool("", hoards=True),
    "uniq": Tool("cdiuf:s:w:", {"count": "c"}, most_files=1, complaint=_OPEN),
    "xxd": Tool("prl:c:g:s:", most_files=1),
}


def spelled(name: str, given: list[tuple[str, str]], known: str) -> list[str]:
    """The command, with each option and each value as a word of its own."""
    words = [name]
    for letter, value in given:
        words += [f"-{letter}", value] if f"{letter}:" in known else [f"-{letter}"]
    return words


def simple(name: str, shell: Shell, args: list[str]) -> int | Steps[int]:
    tool = TOOLS[name]
    given, names = listed_options(name, args, tool.options, **tool.long)
    flags = dict(given)
    if len(names) > (tool.most_files or len(names)):
        raise refusal(name, args)
    appetite = Appetite(_portion(name, flags), hoards=tool.hoards)
    call = Call(spelled(name, given, tool.options), names, appetite=appetite)
    if name == "cmp" and _are_copies(shell, names):
        return 0
    call.complaint, call.failure = tool.complaint, tool.failure
    call.persists = name != "sort" and not tool.most_files
    if name == "sort" and "o" in flags:
        call.mentioned = [flags["o"]]
    elif name == "cmp" and "s" in flags:
        call.complaint = ""
    elif name == "base64" and "d" in flags and shell.machine.sh == "ash":  # busybox skips garbage
        call.argv.append("-i")
    elif name == "diff" and shell.machine.sh == "ash":  # busybox has only this format
        call.argv.append("-u")
    elif name in ("od", "xxd", "hexdump") and not flags.keys() & {"j", "s"}:
        call.inputs = names or ["-"]
        call.most = integer(flags.get("N", flags.get("l", flags.get("n", ""))))
    return perform(shell, call)


def _are_copies(shell: Shell, names: list[str]) -> bool:
    """Storage tests compare files that are too large to hand over."""
    contents = [
        file.content
        for name in names
        if isinstance(file := shell.find(name), File) and not file.unknown
        if file.size > limits.FILE and shell.files.may(shell.path(name), READ)
    ]
    return len(contents) == 2 and contents[0].is_copy_of(contents[1])


def _portion(name: str, flags: dict[str, str]) -> Callable[[bytearray], int] | None:
    """Those that scripts put between /dev/urandom and `head` must do without line ends."""
    if name == "base64" and not flags:
        return lambda data: len(data) - len(data) % BASE64_LINE
    if name == "fold" and flags.keys() == {"w"} and (width := integer(flags["w"])):
        return lambda data: whole_lines(data) or (len(data) - 1) // width * width
    return whole_lines if TOOLS[name].by_line else None


def grep(shell: Shell, args: list[str]) -> Steps[int]:
    """For the options and patterns that the streaming one refuses."""
    given, names = listed_options("grep", args, _GREP, **_GREP_LONG)
    lists = [value for letter, value in given if letter == "f"]
    if not lists and "e" not in dict(given):
        if not names:
            raise refusal("grep", args)
        given.append(("e", names.pop(0)))
    call = Call(spelled("grep", given, _GREP), names, mentioned=lists, failure=2)
    call.complaint = "" if ("s", "") in given else call.complaint
    call.argv += ["-H"] * (len(names) > 1 and ("h", "") not in given)
    return perform(shell, call)


def tr(shell: Shell, args: list[str]) -> Steps[int]:
    squeezes = any(word.startswith("-") and "s" in word for word in args[:-1])
    return perform(shell, Call(["tr", *args], [], appetite=Appetite(None if squeezes else len)))


def envsubst(shell: Shell, args: list[str]) -> Steps[int]:
    if len(args) > 1 or any(word.startswith("-") for word in args):
        raise refusal("envsubst", args)
    shell.require_environment()
    return perform(shell, Call(["envsubst", *args], []))
