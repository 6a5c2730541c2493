"""Finding one context in kubeconfig files, by kubectl's rules: the first to say a thing wins."""

import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import msgspec
from msgspec import Struct

from minikubelet.model.documents import read_yaml
from minikubelet.model.errors import UserError
from minikubelet.model.settings import ClusterChoice


class ClusterEntry(Struct, rename="kebab"):
    server: str = ""
    certificate_authority: str = ""
    certificate_authority_data: str = ""
    insecure_skip_tls_verify: bool = False
    tls_server_name: str = ""
    proxy_url: str = ""


class _ContextEntry(Struct):
    cluster: str = ""
    user: str = ""


class _Entry(Struct):
    name: str
    cluster: ClusterEntry | None = None
    context: _ContextEntry | None = None
    user: dict[str, Any] | None = None


class _File(Struct, rename="kebab"):
    current_context: str | None = None
    clusters: list[_Entry] | None = None
    contexts: list[_Entry] | None = None
    users: list[_Entry] | None = None


class Context(NamedTuple):
    """Each entry comes with the folder that its relative paths start from."""

    name: str
    cluster: ClusterEntry
    cluster_folder: Path
    user: dict[str, Any]
    user_folder: Path


def files_for(choice: ClusterChoice) -> list[Path]:
    """Empty if no kubeconfig was asked for. The default context may be production."""
    if choice.kubeconfig:
        return [Path(choice.kubeconfig).expanduser()]
    names = os.environ.get("KUBECONFIG", "").split(os.pathsep)
    if listed := [Path(name).expanduser() for name in names if name]:
        return [path for path in listed if path.exists()] or listed[:1]
    return [Path.home() / ".kube" / "config"] if choice.context else []


def find_context(paths: list[Path], name: str) -> Context:
    files = [(path.absolute().parent, _read(path)) for path in paths]
    where = f"kubeconfig {os.pathsep.join(map(str, paths))}"
    name = name or next((file.current_context for _, file in files if file.current_context), "")
    if not name:
        raise UserError(f"{where} has no current-context; choose one with --context")

    def find(kind: str, wanted: str) -> tuple[Path, _Entry]:
        known = [(folder, e) for folder, file in files for e in getattr(file, f"{kind}s") or ()]
        for folder, entry in known:
            if entry.name == wanted:
                return folder, entry
        raise UserError(f"{where} has no {kind} {wanted!r}; it has {_names(e for _, e in known)}")

    context = find("context", name)[1].context or _ContextEntry()
    cluster_folder, cluster = find("cluster", context.cluster)
    user_folder, user = find("user", context.user) if context.user else (Path(), _Entry(""))
    found = Context(
        name, cluster.cluster or ClusterEntry(), cluster_folder, user.user or {}, user_folder
    )
    if not _is_url(found.cluster.server):
        raise UserError(f"{where}: the server {found.cluster.server!r} is not an https:// address")
    if any(found.user.get(key) for key in ("as", "as-uid", "as-groups")):
        raise UserError(f"{where}: user {user.name!r} impersonates another, which is unsupported")
    return found


def _read(path: Path) -> _File:
    # A pipe, such as `<(sops -d FILE)`, has nothing to give a second time.
    regular = os.path.isfile(path)  # noqa: PTH113 - Path.is_file may raise PermissionError
    return _parse(path) if regular else _parse_once(path)


def _parse(path: Path) -> _File:
    try:
        return msgspec.convert(read_yaml(path, "kubeconfig") or {}, _File, strict=False)
    except msgspec.ValidationError as error:
        raise UserError(f"{path} is not a kubeconfig: {error}") from error


_parse_once = cache(_parse)


def _names(entries: Iterable[_Entry]) -> str:
    return ", ".join(entry.name for entry in entries) or "none"


def _is_url(text: str) -> bool:
    try:
        parts = urlsplit(text)
        return parts.scheme in ("https", "http") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
