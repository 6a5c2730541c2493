"""dig and host."""

from minikubelet.model.connections import Answer, Record
from minikubelet.shell.network import lookups
from minikubelet.shell.network.dialling import Unreached
from minikubelet.shell.process import Steps
from minikubelet.shell.programs.options import listed_options, refusal
from minikubelet.shell.state import Shell

_SWITCHES = {"short", "search", "nosearch", "noall", "answer", "tcp", "notcp", "time", "tries"}
_TTL = 30
_VERBS = {
    "A": "has address",
    "AAAA": "has IPv6 address",
    "CNAME": "is an alias for",
    "SRV": "has SRV record",
    "PTR": "domain name pointer",
}


def dig(shell: Shell, args: list[str]) -> Steps[int]:
    """It succeeds whether or not the name exists, and uses no search path unless asked to."""
    found, words = listed_options("dig", args, "4x:t:")
    flags = dict(found)
    switches = {word[1:].partition("=")[0] for word in words if word.startswith("+")}
    given = "".join(word[1:] for word in words if word.startswith("@"))
    words = [word for word in (*words, *flags.values()) if word[:1] not in "+@" and word != "IN"]
    kinds = [word.upper() for word in words if word.upper() in lookups.TYPES] or ["A"]
    names = [word for word in words if word.upper() not in lookups.TYPES]
    if len(names) != 1 or not switches <= _SWITCHES:
        raise refusal("dig", args)
    name, kind = lookups.question(names[0], "PTR") if "x" in flags else (names[0], kinds[-1])
    try:
        server = yield from lookups.server_address(shell, given)
        ask = lookups.search if "search" in switches else lookups.query
        answer = yield from ask(shell, name, kind, server)
    except Unreached:
        shell.write(lookups.SILENCE)
        return 9
    records = answer.records if answer else ()
    rows = "".join(f"{e.name}.\t{_TTL}\tIN\t{e.type}\t{_value(e)}\n" for e in records)
    if "short" in switches:
        shell.write("".join(f"{_value(each)}\n" for each in records))
    elif "noall" in switches:
        shell.write(rows if "answer" in switches else "")
    else:
        shell.write(_report(name, kind, server, answer, rows))
    return 0


def host(shell: Shell, args: list[str]) -> Steps[int]:
    found, operands = listed_options("host", args, "4t:W:")
    kind = dict(found).get("t", "ANY").upper()
    if len(operands) not in (1, 2) or kind not in ("ANY", *lookups.TYPES):
        raise refusal("host", args)
    name, kind = lookups.question(operands[0], kind)
    try:
        server = yield from lookups.server_address(shell, "".join(operands[1:]))
        answer = yield from lookups.search(shell, name, kind, server)
    except Unreached:
        shell.write(lookups.SILENCE)
        return 1
    if not answer:
        shell.write(f"Host {name} not found: 3(NXDOMAIN)\n")
        return 1
    shell.write("".join(f"{e.name} {_VERBS[e.type]} {_value(e)}\n" for e in answer.records))
    return 0


def _report(name: str, kind: str, server: str, answer: Answer | None, rows: str) -> str:
    status, count = ("NOERROR", len(answer.records)) if answer else ("NXDOMAIN", 0)
    head = (
        f"\n; <<>> DiG <<>> {name}\n;; Got answer:\n"
        f";; ->>HEADER<<- opcode: QUERY, status: {status}, id: 1\n"
        f";; flags: qr aa rd; QUERY: 1, ANSWER: {count}, AUTHORITY: 0, ADDITIONAL: 0\n"
    )
    sections = (
        head,
        f";; QUESTION SECTION:\n;{name.rstrip('.')}.\tIN\t{kind}\n",
        rows and f";; ANSWER SECTION:\n{rows}",
        f";; SERVER: {server}#53({server})\n\n",
    )
    return "\n".join(filter(None, sections))


def _value(record: Record) -> str:
    return record.value if record.type in ("A", "AAAA") else f"{record.value}."
