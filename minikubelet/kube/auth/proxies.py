"""Which proxy leads to a server, by the rules of Go's HTTP client, and so of kubectl.

The Python libraries for this each miss some of those rules: ranges, ports or wildcards.
"""

import ipaddress
from collections.abc import Mapping

from yarl import URL

SOCKS = ("socks5", "socks5h")
_DEFAULT_PORTS = {"http": 80, "https": 443} | dict.fromkeys(SOCKS, 1080)


def proxy_for(server: URL, own: str, environment: Mapping[str, str]) -> URL | None:
    """`own` is the cluster's `proxy-url`, which has no exceptions. Raises ValueError."""
    if own:
        return _parse(own, "proxy-url")

    def variable(name: str) -> str:
        return environment.get(name) or environment.get(name.lower(), "")

    name = f"{server.scheme.upper()}_PROXY"
    exceptions = ["127.0.0.0/8", "::1", *variable("NO_PROXY").lower().split(",")]
    if server.host == "localhost" or any(_covers(each.strip(), server) for each in exceptions):
        return None
    return _parse(variable(name), name) if variable(name) else None


def _parse(text: str, source: str) -> URL:
    # The text may hold a password, so it is not repeated.
    problem = f"{source} is not an http://, https:// or socks5:// address"
    try:
        proxy = URL(text.strip() if "://" in text else f"http://{text.strip()}")
    except ValueError:
        raise ValueError(problem) from None
    if proxy.scheme not in _DEFAULT_PORTS or not proxy.host:
        raise ValueError(problem)
    return proxy.with_port(proxy.port or _DEFAULT_PORTS[proxy.scheme])


def _covers(entry: str, server: URL) -> bool:
    if entry == "*":
        return True
    name, colon, port = entry.rpartition(":")
    if not colon or _range(entry):  # an IPv6 address has colons of its own
        name, port = entry, ""
    if not name or port not in ("", str(server.port)):
        return False
    host = server.raw_host or ""
    if _range(host):
        addresses = _range(name.strip("[]"))
        return addresses is not None and ipaddress.ip_address(host) in addresses
    if name.startswith((".", "*.")):
        return host.endswith(name.removeprefix("*"))
    return host == name or host.endswith(f".{name}")


def _range(text: str) -> ipaddress.IPv4Network | ipaddress.IPv6Network | None:
    try:
        return ipaddress.ip_network(text, strict=False)
    except ValueError:
        return None
