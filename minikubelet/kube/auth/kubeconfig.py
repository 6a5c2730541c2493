"""Finding one context in kubeconfig files, by kubectl's rules: the first to say a thing wins."""

import base64
import contextlib
import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

import msgspec
from msgspec import Struct, field
from yarl import URL

from minikubelet.model.documents import parse, read_file
from minikubelet.model.errors import UserError
from minikubelet.model.meta import ApiStruct
from minikubelet.model.settings import ClusterChoice


class _Extension(Struct):
    name: str = ""
    extension: Any = None


class ClusterEntry(Struct, rename="kebab"):
    server: str = ""
    certificate_authority: str = ""
    certificate_authority_data: str = ""
    insecure_skip_tls_verify: bool = False
    tls_server_name: str = ""
    proxy_url: str = ""
    disable_compression: bool = False
    extensions: tuple[_Extension, ...] = ()


class _Variable(ApiStruct):
    name: str
    value: str = ""


class Plugin(ApiStruct):
    command: str
    api_version: str
    args: tuple[str, ...] = ()
    env: tuple[_Variable, ...] = ()
    install_hint: str = ""
    interactive_mode: Literal["", "Never", "IfAvailable", "Always"] = ""
    provide_cluster_info: bool = False


class UserEntry(Struct, rename="kebab"):
    token: str = ""
    token_file: str = field(default="", name="tokenFile")
    username: str = ""
    password: str = ""
    client_certificate: str = ""
    client_certificate_data: str = ""
    client_key: str = ""
    client_key_data: str = ""
    exec: Plugin | None = None
    auth_provider: dict[str, Any] | None = None
    as_user: str = field(default="", name="as")
    as_uid: str = ""
    as_groups: tuple[str, ...] = ()


class _ContextEntry(Struct):
    cluster: str = ""
    user: str = ""


class _Entry(Struct):
    name: str = ""
    cluster: ClusterEntry | None = None
    context: _ContextEntry | None = None
    user: UserEntry | None = None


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
    user: UserEntry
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
    entry, who = cluster.cluster or ClusterEntry(), user.user or UserEntry()
    if not (server := _address(entry.server)):
        raise UserError(f"{where}: the server {entry.server!r} is not an https:// address")
    if who.as_user or who.as_uid or who.as_groups:
        raise UserError(f"{where}: user {user.name!r} impersonates another, which is unsupported")
    entry = msgspec.structs.replace(entry, server=server)
    return Context(name, entry, cluster_folder, who, user_folder)


def embedded_or_file(what: str, data: str, file: str, folder: Path) -> bytes:
    """The content of a pair of keys such as `client-key-data` and `client-key`."""
    if not data:
        return read_file(folder / file, what) if file else b""
    try:
        return base64.b64decode(data)
    except ValueError as error:
        raise ValueError(f"{what}-data is not base64") from error


def _read(path: Path) -> _File:
    # A pipe, such as `<(sops -d FILE)`, has nothing to give a second time.
    regular = os.path.isfile(path)  # noqa: PTH113 - Path.is_file may raise PermissionError
    return _parse(path) if regular else _parse_once(path)


def _parse(path: Path) -> _File:
    content = read_file(path, "kubeconfig")

    def convert(*, typed: bool) -> _File:
        first, *_ = parse(content, f"kubeconfig {path}", typed=typed) or [{}]  # as kubectl does
        blanks = (None,) if typed else (None, "")
        return msgspec.convert(_without(first, blanks), _File, strict=False)

    try:
        return convert(typed=True)
    except (msgspec.ValidationError, RecursionError) as error:
        with contextlib.suppress(msgspec.ValidationError, RecursionError):
            return convert(typed=False)  # `name: 123` lacks its quotes
        raise UserError(f"{path} is not a kubeconfig: {error}") from error


_parse_once = cache(_parse)


def _without(value: Any, blanks: tuple[object, ...]) -> Any:
    """To Go, a key that is null or blank is one that was left out."""
    if isinstance(value, dict):
        return {key: _without(each, blanks) for key, each in value.items() if each not in blanks}
    return [_without(each, blanks) for each in value] if isinstance(value, list) else value


def _names(entries: Iterable[_Entry]) -> str:
    return ", ".join(entry.name for entry in entries) or "none"


def _address(server: str) -> str:
    """Empty if it is none. Without a scheme, kubectl takes it for plain HTTP."""
    try:
        url = URL(server if "://" in server else f"http://{server}")
    except ValueError:
        return ""
    usable = url.scheme in ("https", "http") and url.host and url.port
    return str(url.with_query(None).with_fragment(None)).rstrip("/") if usable else ""
