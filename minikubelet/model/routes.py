"""Routes: Services whose traffic goes to a port on loopback.

They are files in the cluster's private folder, one for each. No object in the cluster can make
one, since a route lets pods reach the host.
"""

import contextlib
import re
from pathlib import Path
from typing import NamedTuple

FOLDER = "routes"
_NAME = r"[a-z0-9](?:[-a-z0-9]{0,61}[a-z0-9])?"
_FORM = re.compile(rf"({_NAME})/({_NAME})(?::([0-9]{{1,5}}))?\s*=\s*([0-9]{{1,5}})")
_PORTS = range(1, 1 << 16)


class Routed(NamedTuple):
    namespace: str
    service: str
    port: int | None  # of the Service; None for all that have no route of their own

    @property
    def file_name(self) -> str:
        return f"{self.namespace}.{self.service}.{self.port or ''}"


Routes = dict[Routed, int]


def parse(text: str) -> tuple[Routed, int]:
    if not (match := _FORM.fullmatch(text)):
        raise ValueError(
            f"{text!r} is not in the form NAMESPACE/SERVICE=PORT or NAMESPACE/SERVICE:443=PORT"
        )
    namespace, service, own, port = match.groups()
    if int(port) not in _PORTS or int(own or 1) not in _PORTS:
        raise ValueError(f"{text!r}: a port is a number from 1 to 65535")
    return Routed(namespace, service, int(own) if own else None), int(port)


def port_for(routes: Routes, namespace: str, service: str, port: int) -> int | None:
    return routes.get(Routed(namespace, service, port)) or routes.get(
        Routed(namespace, service, None)
    )


def store(folder: Path, routed: Routed, port: int | None) -> None:
    """Without a port, the route is removed."""
    path = folder / routed.file_name
    if port is None:
        path.unlink(missing_ok=True)
        return
    own = f":{routed.port}" if routed.port else ""
    draft = path.with_name(f".{path.name}")
    draft.write_text(f"{routed.namespace}/{routed.service}{own}={port}")
    draft.replace(path)


def load(folder: Path) -> Routes:
    routes: Routes = {}
    for path in folder.glob("[!.]*"):
        with contextlib.suppress(FileNotFoundError):  # removed just now
            routes.update([parse(path.read_text())])
    return routes
