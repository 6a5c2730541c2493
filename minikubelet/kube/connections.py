"""Pools of connections, direct or through a proxy, and how their failures are worded."""

import contextlib
import os
from collections.abc import Iterator

import aiohttp
from yarl import URL

from minikubelet.kube.auth.proxies import SOCKS
from minikubelet.kube.errors import ApiError

CONNECT_TIMEOUT = 10.0
_KEEPALIVE = 60


def session(proxy: URL | None, connections: int, timeout: float) -> aiohttp.ClientSession:
    connector: aiohttp.TCPConnector
    if proxy and proxy.scheme in SOCKS:
        from minikubelet.kube import socks

        connector = socks.Connector(proxy, limit=connections, keepalive_timeout=_KEEPALIVE)
        proxy = None
    else:
        connector = aiohttp.TCPConnector(limit=connections, keepalive_timeout=_KEEPALIVE)
    return aiohttp.ClientSession(
        connector=connector,
        proxy=proxy,
        timeout=aiohttp.ClientTimeout(total=timeout, sock_connect=CONNECT_TIMEOUT),
        cookie_jar=aiohttp.DummyCookieJar(),
    )


@contextlib.contextmanager
def own_errors() -> Iterator[None]:
    try:
        yield
    except TimeoutError as error:
        raise ApiError("no answer in time") from error
    except aiohttp.ClientConnectorCertificateError as error:
        cause = getattr(error.certificate_error, "verify_message", error.certificate_error)
        raise ApiError(f"its certificate is not trusted: {cause}") from error
    except aiohttp.ServerFingerprintMismatch as error:
        raise ApiError("another program has its port") from error
    except aiohttp.ClientConnectorError as error:
        raise ApiError(f"cannot connect: {_cause(error.os_error)}") from error
    except aiohttp.ClientHttpProxyError as error:
        raise ApiError(f"the proxy answered {error.status} {error.message}") from error
    except aiohttp.ClientPayloadError as error:
        raise ApiError("the connection was cut in mid-reply") from error
    except (aiohttp.ClientError, OSError) as error:
        raise ApiError(str(error) or type(error).__name__) from error


def _cause(error: OSError) -> str:
    if isinstance(error, ConnectionError) and error.errno:
        return os.strerror(error.errno)  # asyncio words these "Connect call failed"
    return error.strerror or repr(error)
