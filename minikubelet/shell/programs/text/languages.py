"""`sed`, `awk` and `jq`: which files a program of theirs touches, and what it must not do."""

import re
from dataclasses import replace

from minikubelet.shell import commands
from minikubelet.shell.descriptors import Sink
from minikubelet.shell.escapes import decode, encode
from minikubelet.shell.files import Entry, File, FileError
from minikubelet.shell.process import Steps
from minikubelet.shell.programs.operands import Skipped, each, is_unknown, random_letters
from minikubelet.shell.programs.options import listed_options, refusal
from minikubelet.shell.programs.text.calls import Call, perform
from minikubelet.shell.programs.text.feeding import MARK, Appetite, whole_lines
from minikubelet.shell.state import Shell

# Of `a|ab`, bashkit takes the first that fits, where POSIX takes the longest.
_SHADOWED = re.compile(r"[(/|](\w++)\\?\|(?:\w++\\?\|){0,20}\1\w[\w|\\]*+\)?/")

_SED_COMMAND = re.compile(r"(^|[;{@\n])[gpI ]*+e\b")
_SED_LONG = {"expression": "e", "file": "f", "quiet": "n", "regexp-extended": "E", "silent": "n"}
_SED_TEXT = re.compile(r"[sy]([^\w\s\\])(?:(?:\\.|(?!\1).)*+\1){2}|/(?:\\.|[^/])*+/")
_SED_FILE = re.compile(r"[rRwW]\s*(\S.*)")
_SED_READS_AHEAD = re.compile(r"(^|[;{@!$\d\n]) *[nN] *($|[;}\n])")
_SED_IN_PLACE = re.compile(r"--in-place=?(.*)|(-[nrEsuz]*)i(.*)")

_AWK_STRING = re.compile(r'"((?:\\.|[^"\\])*+)"')
_AWK_TEXT = re.compile(rf"{_AWK_STRING.pattern}|(?<![\w)\] ]) */(?:\\.|[^/\n])*+/")
_AWK_COMMAND = re.compile(r"\bsystem\b|(?<!\|)\|(?!\|)")
_AWK_SOURCE = re.compile(r'\bgetline\b[^<;)}]*<\s*(?:(""|\w+)\s*[;)}>])?')
_AWK_UNREPEATABLE = re.compile(r"\b(getline|RS|rand)\b")
_AWK_STATE = re.compile(
    r"\b(BEGIN|END|F?NR|FILENAME|getline|exit|split|s?rand|nextfile)\b|(?<![=!<>])=(?!=)|\+\+|--|^[^{]*,"
)

_JQ_VALUES = {
    "--arg": 2, "--argjson": 2, "--slurpfile": 2, "--rawfile": 2, "--indent": 1,
}  # fmt: skip


def _program(shell: Shell, name: str, given: list[tuple[str, str]], operands: list[str]) -> str:
    """From `-e` and `-f`, or else taken from the operands. Raises Skipped."""
    parts = []
    for letter, value in given:
        try:
            if letter == "f" and shell.require(value):
                parts.append(decode(shell.files.read(shell.path(value))))
            elif letter == "e":
                parts.append(value)
        except FileError as error:
            raise Skipped(f"{name}: can't open '{value}': {error}") from None
    if not parts and not operands:
        raise refusal(name, [])
    return "\n".join(parts) if parts else operands.pop(0)


def sed(shell: Shell, args: list[str]) -> int | Steps[int]:
    suffix = None
    words: list[str] = []
    for word in args:
        if (match := _SED_IN_PLACE.fullmatch(word)) and words[-1:] != ["-e"]:
            suffix = match[1] or match[3] or ""
            word = match[2] if len(match[2] or "") > 1 else "-u"  # noqa: PLW2901
        words.append(word)
    given, names = listed_options("sed", words, "nrEsuze:f:", **_SED_LONG)
    try:
        program = _program(shell, "sed", given, names)
    except Skipped as skipped:
        return shell.complain(str(skipped))
    flags = [f"-{letter}" for letter, _ in given if letter in "nrEsz"]
    bare = _SED_TEXT.sub("@", program)
    if _SED_COMMAND.search(bare) or _SHADOWED.search(program):
        raise refusal("sed", args)
    call = Call(["sed", *flags, "-e", program], names)
    if re.search("[rRwW]", bare):
        call.mentioned = [match[1] for match in re.finditer(f"(?={_SED_FILE.pattern})", program)]
    if re.fullmatch(r"[@gpdI!;\s]*", bare) and "-z" not in flags:
        call.appetite = Appetite(whole_lines)
    elif not (call.mentioned or _SED_READS_AHEAD.search(bare) or "-z" in flags):
        call.appetite = Appetite(rehearsal=["sed", *flags, "-e", f"/^{MARK}$/{{p;q}}\n{program}"])
    if suffix is None:
        return perform(shell, call)
    return each(shell, names, "sed: {}", lambda name: _edit(shell, call, name, suffix))


def _edit(shell: Shell, call: Call, name: str, suffix: str) -> Steps[int]:
    """By way of a new file, which a mount point or a read-only folder does not allow."""
    if is_unknown(shell, name):
        return commands.unknown(shell, ["sed"])
    old, path, files = shell.require(name), shell.path(name), shell.files
    parts: list[str] = []
    if status := (yield from perform(shell, replace(call, inputs=[name]), Sink(parts.append))):
        return status
    draft = name + random_letters(shell)
    try:
        files.create(shell.path(draft), new := File(mode=0o600))
    except FileError as error:
        raise Skipped(f"sed: can't create temp file '{draft}': {error}") from None
    files.save(shell.path(draft), encode("".join(parts)))
    _keep_owner(shell, new, old)
    try:
        if suffix:
            files.rename(path, path + suffix)
        files.rename(shell.path(draft), path)
    except FileError as error:
        files.remove(shell.path(draft))
        raise Skipped(f"sed: can't move '{draft}' to '{name}': {error}") from None
    return 0


def _keep_owner(shell: Shell, new: File, old: Entry) -> None:
    new.mode = old.mode
    if shell.files.user.may_give(new, old.uid, old.gid):
        new.uid, new.gid = old.uid, old.gid


def awk(shell: Shell, args: list[str]) -> int | Steps[int]:
    given, operands = listed_options("awk", args, "+F:v:f:")
    try:
        program = _program(shell, "awk", given, operands)
    except Skipped as skipped:
        return shell.complain(str(skipped))
    variables = dict(value.partition("=")[::2] for letter, value in given if letter == "v")
    bare = _AWK_TEXT.sub('""', program)
    sources = {match[1] for match in _AWK_SOURCE.finditer(bare)}
    assigns = any(re.match(r"\w+=", word) for word in operands)
    if (
        _AWK_COMMAND.search(bare)
        or not sources <= {'""', *variables}
        or assigns
        or _SHADOWED.search(program)
    ):
        raise refusal("awk", args)
    if re.search(r"\b(srand|systime|strftime)\b", bare):  # on the pod's clock, and by --seed
        shell.session.timely = True
        program = re.sub(r"\bsrand\(\s*\)", f"srand({shell.machine.random()})", program)
        program = re.sub(r"\bsystime\(\s*\)", f"({int(shell.session.date())})", program)
    if "ENVIRON" in bare:
        shell.require_environment()
    flags = [word for letter, value in given if letter != "f" for word in (f"-{letter}", value)]
    call = Call(["awk", *flags, program], operands, persists=False)
    call.reads_input = not _is_only_beginning(bare)
    if sources or re.search(r"\bprintf?\b[^;}\n]*>", bare):
        call.mentioned = [".", *_AWK_STRING.findall(program), *variables.values()]
    elif not _AWK_STATE.search(bare):
        call.appetite = Appetite(whole_lines)
    elif not _AWK_UNREPEATABLE.search(bare) and "RS" not in variables:
        rule = f'$0 == "{MARK}" {{ print; exit }}'
        call.appetite = Appetite(rehearsal=["awk", *flags, f"{rule}\n{program}"])
    return perform(shell, call)


def _is_only_beginning(bare: str) -> bool:
    """It has no rule that needs input."""
    if re.search(r"\bgetline\b(?![^;)}]*<)", bare):
        return False
    count = 1
    while count:
        bare, count = re.subn(r"\{[^{}]*\}", "@", bare)
    return bool(re.fullmatch(r"(\s*(BEGIN|function[^@]*)\s*@[\s;]*)+", bare))


def jq(shell: Shell, args: list[str]) -> Steps[int]:
    flags, operands, mentioned, rest = [], [], [], args[::-1]
    while rest:
        if not re.match("--?[a-zA-Z]", word := rest.pop()):
            operands.append(word)
            continue
        values = [rest.pop() for _ in range(min(len(rest), _JQ_VALUES.get(word, 0)))]
        flags += [word, *values]
        mentioned += values[1:] if word.endswith("file") else []
    letters = "".join(word for word in flags if re.fullmatch("-[a-zA-Z]+", word))
    program, *names = operands or ["."]
    if "f" in letters or {"--args", "--jsonargs", "--from-file"} & {*flags}:
        raise refusal("jq", args)
    if re.search(r"\$ENV\b|(?<![.\w])env\b", program):
        shell.require_environment()
    shell.session.timely |= bool(re.search(r"\bnow\b", program))
    call = Call(["jq", *flags, program], names, mentioned=mentioned, failure=2)
    call.complaint = "jq: error: Could not open {name}: {error}"
    call.reads_input = "input" in program or not ("n" in letters or "--null-input" in flags)
    return perform(shell, call)
