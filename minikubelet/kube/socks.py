"""Connections through a SOCKS5 proxy. Imported only for a cluster that has one."""

from typing import Any

import aiohttp_socks
from aiohttp.connector import Connection
from yarl import URL

from minikubelet.kube.errors import ApiError

# The last is a proxy that hangs up in the handshake.
_FAILURES = (
    aiohttp_socks.ProxyError,
    aiohttp_socks.ProxyConnectionError,
    aiohttp_socks.ProxyTimeoutError,
    EOFError,
)


class Connector(aiohttp_socks.ProxyConnector):
    def __init__(self, proxy: URL, **options: Any) -> None:
        login: dict[str, Any] = {"username": proxy.user, "password": proxy.password}
        # The proxy resolves the server's name, as in Go.
        super().__init__(proxy.host or "", proxy.port or 0, rdns=True, **login, **options)

    async def connect(self, *args: Any, **options: Any) -> Connection:
        try:
            return await super().connect(*args, **options)
        except _FAILURES as error:
            raise ApiError(f"the proxy failed: {error}") from error
