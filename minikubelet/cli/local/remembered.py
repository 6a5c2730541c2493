"""The settings of `up`, and what its folder remembers of them.

Flags are not remembered, except that the nodes which `scale` or a snapshot brought about have no
flag that the user could repeat. Those come back when `up` is given no count.
"""

import hashlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from minikubelet.cli.choices import choices_of
from minikubelet.cli.resolve import settings_of
from minikubelet.cli.shapes import NODE_KEYS, adoption_of, is_counted
from minikubelet.cli.sources import Value
from minikubelet.controlplane.choices import Choices
from minikubelet.controlplane.folder import KUBECONFIG, write_private
from minikubelet.model import routes
from minikubelet.model.errors import UserError
from minikubelet.model.settings import AgentSettings, ClusterChoice

FILE = "nodes.json"
FORMAT = 1


class Remembered(msgspec.Struct):
    format: int
    resume: bool  # or else they are only here for a snapshot to take
    values: dict[str, Any]  # as in a config file


class Settings(NamedTuple):
    values: dict[str, Value]
    resumed: bool
    agent: AgentSettings
    plane: Choices


def settings(folder: Path, given: Mapping[str, Value]) -> Settings:
    earlier = _resumed(folder, given)
    values = {**given, **earlier}
    agent = replace(
        settings_of(values),
        cluster=ClusterChoice(str(folder / KUBECONFIG)),
        routes=folder / routes.FOLDER,
        device_classes=True,
        adoption=adoption_of(values),  # imported Nodes may come even without --adopt
    )
    return Settings(values, bool(earlier), agent, choices_of(values, len(agent.nodes)))


def store(folder: Path, values: Mapping[str, Value], *, resume: bool) -> None:
    raw = {key: values[key].raw for key in NODE_KEYS if key in values and values[key].given}
    write(folder, raw, resume=resume)


def write(folder: Path, raw: dict[str, Any], *, resume: bool) -> None:
    write_private(folder / FILE, msgspec.json.encode(Remembered(FORMAT, resume, raw)))


def read(folder: Path) -> Remembered | None:
    path = folder / FILE
    try:
        found = msgspec.json.decode(path.read_bytes(), type=Remembered)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (OSError, msgspec.DecodeError) as error:
        raise UserError(f"cannot read {path}: {error}; give --nodes to do without it") from error
    if found.format > FORMAT:
        raise UserError(f"{path} was written by a newer minikubelet: upgrade, or give --nodes")
    return found


def label(values: Mapping[str, Value]) -> str:
    """Tells whether two starts were given the same settings."""
    given = {key: value.raw for key, value in values.items() if value.given and key != "config"}
    return hashlib.sha256(msgspec.json.encode(given, enc_hook=str, order="sorted")).hexdigest()


def _resumed(folder: Path, given: Mapping[str, Value]) -> dict[str, Value]:
    if is_counted(given) or not (earlier := read(folder)) or not earlier.resume:
        return {}
    name = given["node-name"]
    if name.given and name.raw != earlier.values.get("node-name", "minikubelet"):
        return {}
    return {
        key: Value(raw, f"{folder / FILE}: {key}")
        for key, raw in earlier.values.items()
        if key in NODE_KEYS and not (key in given and given[key].given)
    }
