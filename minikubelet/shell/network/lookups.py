"""What the programs that ask a DNS server share."""

from functools import partial
from ipaddress import ip_address

from minikubelet.model.connections import Answer, Errno, is_address
from minikubelet.shell.descriptors import NULL
from minikubelet.shell.network import dialling
from minikubelet.shell.network.dialling import Unreached
from minikubelet.shell.process import Steps
from minikubelet.shell.state import Shell

TYPES = ("A", "AAAA", "CNAME", "SRV", "PTR")
SILENCE = ";; connection timed out; no servers could be reached\n"


def server_address(shell: Shell, given: str) -> Steps[str]:
    """That of /etc/resolv.conf, if none is given. Raises Unreached."""
    if given:
        return (yield from dialling.resolve(shell, given)).addresses[0]
    return dialling.resolver_files(shell).server


def question(name: str, kind: str) -> tuple[str, str]:
    """An address stands for its reverse name."""
    return (ip_address(name).reverse_pointer, "PTR") if is_address(name) else (name, kind)


def query(
    shell: Shell, name: str, kind: str, server: str, *, passing: bool = False
) -> Steps[Answer | None]:
    """None if there is no such name. Raises Unreached if the server is silent."""
    lookup = shell.machine.uplink().sockets.lookup
    try:
        begin = partial(lookup, name[:300], kind, server=server, passing=passing)
        answer = yield from dialling.ask(shell, begin)
    except Unreached as failure:
        if failure.errno is Errno.NO_NAME:
            return None
        raise
    vouch(shell, answer)
    return answer


def search(shell: Shell, name: str, kind: str, server: str) -> Steps[Answer | None]:
    """Along the search path, to the first name that exists."""
    for index, candidate in enumerate(dialling.resolver_files(shell).candidates(name)):
        if answer := (yield from query(shell, candidate, kind, server, passing=index > 0)):
            return answer
    return None


def vouch(shell: Shell, answer: Answer) -> None:
    """What a program prints of a guessed answer is not the truth."""
    if answer.guess:
        dialling.presume(shell, "name", answer.guess)
        shell.fds.get(1, NULL).taint()
