"""bash's /dev/tcp/HOST/PORT and /dev/udp/HOST/PORT."""

import math

from minikubelet.shell.descriptors import NULL, Descriptor
from minikubelet.shell.files import FileError
from minikubelet.shell.network import dialling
from minikubelet.shell.network.dialling import Unreached
from minikubelet.shell.process import Steps
from minikubelet.shell.state import Shell


def open_socket(shell: Shell, protocol: str, host: str, word: str) -> Steps[Descriptor]:
    """Raises FileError, after bash's first line of complaint."""
    if (port := dialling.port_number(word)) is None:
        shell.error(f"{word}: Servname not supported for ai_socktype", labelled=False)
        raise FileError("Invalid argument")
    try:
        address = (yield from dialling.resolve(shell, host)).addresses[0]
        limit = 0.0 if protocol == "UDP" else math.inf
        return (yield from dialling.connect(shell, address, port, limit, protocol))
    except Unreached as failure:
        if failure.is_of_name:
            shell.error(f"{host}: {failure}", labelled=False)
            raise FileError("Invalid argument") from None
        if protocol == "UDP":  # it cannot tell that a datagram is lost
            return NULL
        shell.complain(f"{shell.name}: connect: {failure}")
        raise FileError(str(failure)) from None
