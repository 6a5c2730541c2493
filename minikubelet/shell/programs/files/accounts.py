"""Users and groups by name, as the container's /etc/passwd and /etc/group have them."""

from dataclasses import replace

from minikubelet.model.guess import Guess
from minikubelet.shell import commands
from minikubelet.shell.files import File, User
from minikubelet.shell.files.users import ANYONE
from minikubelet.shell.limits import Unsupported
from minikubelet.shell.process import Steps
from minikubelet.shell.programs.operands import Skipped
from minikubelet.shell.programs.options import integer, options, refusal
from minikubelet.shell.state import Shell

USERS, GROUPS = "/etc/passwd", "/etc/group"


class _NotKnown(Unsupported):
    """Only the image could tell."""


def _rows(shell: Shell, table: str) -> tuple[list[list[str]], bool]:
    """Also says whether those are all of them."""
    file = shell.session.files.walk(table).entry
    if not isinstance(file, File):
        return [], True
    shell.session.spend(1 + file.size // 256)
    complete = not (file.unknown or shell.machine.opaque)  # which may have run `adduser`
    rows = [line.split(":") for line in file.text.splitlines()]
    return [row for row in rows if len(row) > 3 and integer(row[2]) is not None], complete


def _row(shell: Shell, table: str, column: int, value: str) -> list[str] | None:
    rows, complete = _rows(shell, table)
    found = next((row for row in rows if row[column] == value), None)
    if not found and not complete:
        raise _NotKnown(f"the name {value[:60]} in the image's {table}")
    return found


def label(shell: Shell, table: str, number: int) -> str | None:
    """For a listing, where a name that is not known does no harm."""
    return next((row[0] for row in _rows(shell, table)[0] if int(row[2]) == number), None)


def number_of(shell: Shell, table: str, name: str) -> int | None:
    if (number := integer(name)) is not None:
        return number
    try:
        row = _row(shell, table, 0, name)
    except _NotKnown as doubt:
        shell.session.guess(Guess("file", f"{doubt} is not known", outcome="it fits any user"))
        return ANYONE
    return int(row[2]) if row else None


def owner(shell: Shell, program: str, text: str) -> tuple[int | None, int | None]:
    """From `USER`, `USER:GROUP` or `:GROUP`. Raises Skipped."""
    user, colon, group = text.replace(".", ":").partition(":")
    if colon and not group:
        rows = _rows(shell, USERS)[0]
        group = next((row[3] for row in rows if user in (row[0], row[2])), user)
    uid = number_of(shell, USERS, user) if user else None
    gid = number_of(shell, GROUPS, group) if group else None
    if (user and uid is None) or (group and gid is None):
        kind = "user/group" if user and colon else "user" if user else "group"
        raise Skipped(f"{program}: unknown {kind} {text.removeprefix(':')}")
    return uid, gid


def _own(shell: Shell) -> User:
    if shell.files.user.presumed:
        raise _NotKnown("the user that the image chooses, which `runAsUser` would settle")
    return shell.files.user


def _account(shell: Shell, name: str) -> User | None:
    if not (row := _row(shell, USERS, 2 * name.isdigit(), name)):
        return None
    groups = (int(each[2]) for each in _rows(shell, GROUPS)[0] if row[0] in each[3].split(","))
    return User(int(row[2]), integer(row[3]) or 0, tuple(groups))


def id_(shell: Shell, args: list[str], program: str = "id") -> int:
    try:
        return _identify(shell, args, program)
    except _NotKnown:
        return commands.unknown(shell, [program])


def _identify(shell: Shell, args: list[str], program: str) -> int:
    flags, names = options(program, args, "ugGnr")
    if len(names) > 1 or len(flags.keys() & set("ugG")) != bool(flags):
        raise refusal(program, args)
    if not (user := _account(shell, names[0]) if names else _own(shell)):
        return shell.complain(f"{program}: unknown user {names[0]}")

    def described(table: str, number: int) -> str:
        return f"{number}({name})" if (name := label(shell, table, number)) else str(number)

    if not flags:
        groups = ",".join(described(GROUPS, each) for each in sorted({user.gid, *user.groups}))
        uid, gid = described(USERS, user.uid), described(GROUPS, user.gid)
        shell.write(f"uid={uid} gid={gid} groups={groups}\n")
        return 0
    numbers = [user.uid if "u" in flags else user.gid, *(user.groups if "G" in flags else ())]
    words, status = [], 0
    for number in map(str, dict.fromkeys(numbers)):
        row = (
            _row(shell, USERS if "u" in flags else GROUPS, 2, number) if "n" in flags else [number]
        )
        words.append(row[0] if row else number)
        status |= 0 if row else shell.complain(f"{program}: unknown ID {number}")
    shell.write(" ".join(words) + "\n")
    return status


def groups(shell: Shell, args: list[str]) -> int:
    return id_(shell, ["-Gn", *args], "groups")


def whoami(shell: Shell, args: list[str]) -> int:
    try:
        row = _row(shell, USERS, 2, str(uid := _own(shell).uid))
    except _NotKnown:
        return commands.unknown(shell, ["whoami"])
    if not row:
        return shell.complain(f"whoami: unknown uid {uid}")
    shell.write(row[0] + "\n")
    return 0


def run_as(program: str, shell: Shell, args: list[str]) -> int | Steps[int]:
    """`gosu` and `su-exec`."""
    if len(args) < 2 or args[0].startswith("-"):
        raise refusal(program, args)
    try:
        uid, gid = owner(shell, program, args[0])
    except Skipped as skipped:
        return shell.complain(str(skipped))
    old = shell.files.user
    if not old.capabilities >= {"SETUID", "SETGID"}:
        return shell.complain(f"{program}: setgroups: Operation not permitted")
    if ANYONE in (uid, gid):
        shell.files = replace(shell.files, user=replace(old, presumed=True))
        return commands.become(shell, args[1:])
    is_listed = gid is None and label(shell, USERS, uid or 0)
    user = (_account(shell, args[0]) if is_listed else None) or User(uid or 0, gid or 0)
    shell.files = replace(shell.files, user=user if user.uid else old)
    shell.process.uid = user.uid
    return commands.become(shell, args[1:])
