"""Binding ports, including one that the agent being replaced has yet to let go of."""

import asyncio
import errno
import os
import socket
import time

from minikubelet.model.errors import UserError

HANDOVER_SECONDS = 5.0


class Port:
    """The port that the user chose. Without a choice: `default`, or a free one if that is taken."""

    def __init__(self, address: str, chosen: int | None, default: int, flag: str) -> None:
        self.listener: socket.socket | None = None
        self._address = address
        self.number = default if chosen is None else chosen  # wanted, until one is bound
        self._insist = chosen is not None
        self._flag = flag

    def reserve(self, *, replacing: bool) -> None:
        """While `replacing` another agent, a port in use is left for `acquired` to wait for."""
        try:
            self.listener = _listen(self._address, self.number)
        except OSError as error:
            in_use = error.errno == errno.EADDRINUSE
            if in_use and replacing:
                return
            if self._insist or not in_use:
                raise UserError(
                    f"cannot listen on {self._address or '*'}:{self.number} "
                    f"(--address, {self._flag}): {os.strerror(error.errno or 0)}"
                ) from error
            self.listener = _listen(self._address, 0)
        self.number = self.listener.getsockname()[1]

    async def acquired(self) -> socket.socket:
        """For once the older agent has been told to exit."""
        deadline = time.monotonic() + HANDOVER_SECONDS
        while not self.listener:
            await asyncio.sleep(0.1)
            self.reserve(replacing=time.monotonic() < deadline)
        return self.listener


def _listen(address: str, port: int) -> socket.socket:
    if not address and socket.has_dualstack_ipv6():
        return socket.create_server(("", port), family=socket.AF_INET6, dualstack_ipv6=True)
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    return socket.create_server((address, port), family=family)
