"""nslookup: BusyBox's, before and after 1.29, and BIND's."""

from minikubelet.model.connections import Answer, Record
from minikubelet.shell.network import dialling, lookups
from minikubelet.shell.network.dialling import Unreached
from minikubelet.shell.process import Steps
from minikubelet.shell.programs.options import refusal
from minikubelet.shell.state import Shell

_LABELS = {"CNAME": "canonical name", "SRV": "service", "PTR": "name"}
_SEARCHES_ALL = (
    "this BusyBox asks under every search domain and fails if one lacks the name, and adds none to "
    "a name with a dot; give the whole name"
)


def nslookup(shell: Shell, args: list[str]) -> Steps[int]:
    options = dict(word[1:].partition("=")[::2] for word in args if word.startswith("-"))
    operands = [word for word in args if not word.startswith("-")]
    kind = next((options.pop(key) for key in ("type", "querytype", "q") if key in options), "")
    is_plain = options.keys() <= {"timeout", "retry"} and kind.upper() in ("", *lookups.TYPES)
    if not is_plain or len(operands) not in (1, 2):
        raise refusal("nslookup", args)
    try:
        server = yield from lookups.server_address(shell, "".join(operands[1:]))
        if shell.machine.uplink().old_nslookup:
            return (yield from _old_busybox(shell, operands[0], server))
        is_busybox = dialling.is_busybox(shell) and not shell.machine.has_program("dig")
        ask = _busybox if is_busybox else _bind
        return (yield from ask(shell, *lookups.question(operands[0], kind.upper()), server))
    except Unreached:
        shell.write(lookups.SILENCE + "\n")
        return 1


def _busybox(shell: Shell, name: str, kind: str, server: str) -> Steps[int]:
    domains = () if "." in name else dialling.resolver_files(shell).search
    names = [f"{name}.{domain}" for domain in domains] or [name]
    answers: list[tuple[str, Answer | None]] = []
    for each_kind in [kind] if kind else ["A", "AAAA"]:
        for each in names:
            answer = yield from lookups.query(shell, each, each_kind, server, passing=bool(answers))
            answers.append((each, answer))
    shell.write(f"Server:\t\t{server}\nAddress:\t{server}:53\n\n")
    shown: set[Record] = set()  # an alias leads both answers
    for each, answer in answers:
        fresh = [record for record in answer.records if record not in shown] if answer else []
        shown.update(fresh)
        missing = f"** server can't find {each}: NXDOMAIN\n"
        shell.write(("".join(map(_lines, fresh)) if answer else missing) + "\n")
    if all(answer for _, answer in answers):
        return 0
    if shown or name.count(".") == 1:
        shell.machine.uplink().sockets.explain(f"nslookup {name}", _SEARCHES_ALL)
    return 1


def _old_busybox(shell: Shell, name: str, server: str) -> Steps[int]:
    shell.write(f"Server:    {server}\nAddress 1: {server}\n\n")
    try:
        answer = yield from dialling.resolve(shell, name)
    except Unreached:
        return shell.complain(f"nslookup: can't resolve '{name}'")
    lookups.vouch(shell, answer)
    shell.write(f"Name:      {name}\n")
    for number, address in enumerate(answer.addresses, 1):
        shell.write(f"Address {number}: {address} {answer.records[-1].name}\n")
    return 0


def _bind(shell: Shell, name: str, kind: str, server: str) -> Steps[int]:
    answer = yield from lookups.search(shell, name, kind or "ANY", server)
    shell.write(f"Server:\t\t{server}\nAddress:\t{server}#53\n\n")
    if not answer:
        shell.write(f"** server can't find {name}: NXDOMAIN\n\n")
        return 1
    lines = "".join(_lines(record, ".") for record in answer.records)
    shell.write((lines or f"*** Can't find {name}: No answer\n") + "\n")
    return 0


def _lines(record: Record, ending: str = "") -> str:
    if label := _LABELS.get(record.type):
        return f"{record.name}\t{label} = {record.value}{ending}\n"
    return f"Name:\t{record.name}\nAddress: {record.value}\n"
