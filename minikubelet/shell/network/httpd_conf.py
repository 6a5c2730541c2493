"""httpd.conf: who may ask httpd for what, and which files it answers with."""

import re
from base64 import b64encode
from dataclasses import dataclass, field
from ipaddress import IPv4Network, ip_address

from minikubelet.shell.escapes import encode
from minikubelet.shell.limits import Unsupported

NAME = "httpd.conf"

_NETWORK = re.compile(r"(\d+(?:\.\d+){0,3})\.?(?:/([\d.]+))?")


@dataclass
class Config:
    home: str = ""
    index: str = "index.html"
    types: dict[str, str] = field(default_factory=dict)  # by extension
    error_pages: dict[int, str] = field(default_factory=dict)
    logins: dict[str, list[str]] = field(default_factory=dict)  # `user:password`, by path
    allowed: list[IPv4Network] = field(default_factory=list)
    denied: list[IPv4Network] = field(default_factory=list)
    denies_rest: bool = False

    def admits(self, address: str) -> bool:
        client = ip_address(address)
        if any(client in each for each in self.denied):
            return False
        return not self.denies_rest or any(client in each for each in self.allowed)

    def user(self, path: str, authorization: str) -> str | None:
        """Empty if the path is open to all, None if these credentials do not open it."""
        guarded = [each for each in self.logins if f"{path}/".startswith(f"{each}/")]
        if not guarded:
            return ""
        scheme, _, given = authorization.partition(" ")
        for login in self.logins[max(guarded, key=len)]:
            if (scheme.lower(), given.strip()) == ("basic", b64encode(encode(login)).decode()):
                return login.partition(":")[0]
        return None


def parse(text: str) -> Config:
    """Raises Unsupported at proxies, interpreters, hashed passwords and malformed lines."""
    config = Config()
    for number, line in enumerate(text.splitlines(), 1):
        key, _, value = re.sub(r"\s|#.*", "", line).partition(":")
        try:
            if key or value:
                _apply(config, key, value)
        except ValueError:  # the line may hold a password, so it is not shown
            raise Unsupported(f"line {number} of {NAME}") from None
    return config


def _apply(config: Config, key: str, value: str) -> None:
    match key[:1].upper() if value else "":
        case "H":
            config.home = value
        case "I":
            config.index = value
        case "A" | "D" as rule if value == "*":
            config.denies_rest |= rule == "D"
        case "A" | "D" as rule:
            (config.allowed if rule == "A" else config.denied).append(_network(value))
        case "E":
            config.error_pages[int(key[1:])] = value
        case ".":
            config.types[key] = value
        case "/" if re.fullmatch(r"[^:*]+:(?!\$\d|\*$).*", value):
            config.logins.setdefault(key.rstrip("/"), []).append(value)
        case _:
            raise ValueError


def _network(text: str) -> IPv4Network:
    """`10.1.` stands for 10.1.0.0/16."""
    if not (match := _NETWORK.fullmatch(text)):
        raise ValueError
    octets = match[1].split(".")
    address = ".".join([*octets, "0", "0", "0"][:4])
    return IPv4Network(f"{address}/{match[2] or 8 * len(octets)}", strict=False)
