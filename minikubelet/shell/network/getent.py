"""getent, for hosts."""

from minikubelet.model.connections import Answer, Record, is_address
from minikubelet.shell.network import dialling, lookups
from minikubelet.shell.network.dialling import Unreached
from minikubelet.shell.process import Steps
from minikubelet.shell.programs.options import refusal
from minikubelet.shell.state import Shell

_NOT_FOUND = 2


def getent(shell: Shell, args: list[str]) -> Steps[int]:
    if len(args) < 2 or args[0] not in ("hosts", "ahosts", "ahostsv4"):
        raise refusal("getent", args)
    status = 0
    for key in args[1:]:
        if not (records := (yield from _find(shell, key))):
            status = _NOT_FOUND
        for each in records:
            if args[0] != "hosts":
                kinds = f"STREAM {each.name}", "DGRAM  ", "RAW    "
                shell.write("".join(f"{each.value:15} {kind}\n" for kind in kinds))
            elif dialling.is_busybox(shell):  # musl's
                shell.write(f"{each.value:16}  {each.name}  {each.name} {key}\n")
            else:
                shell.write(f"{each.value:15} {each.name}\n")
    return status


def _find(shell: Shell, key: str) -> Steps[list[Record]]:
    files = dialling.resolver_files(shell)
    try:
        if not is_address(key):
            answer = yield from dialling.resolve(shell, key)
            lookups.vouch(shell, answer)
            return [each for each in answer.records if each.type != "CNAME"]
        if listed := [names[0] for address, names in files.hosts if address == key and names]:
            return [Record(listed[0], "A", key)]
        found = yield from lookups.query(shell, *lookups.question(key, ""), files.server)
    except Unreached:
        return []
    return [Record(each.value, "A", key) for each in (found or Answer(())).records[:1]]
