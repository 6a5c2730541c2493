"""Profiles: the annotations' keys, for containers chosen by a selector."""

from collections.abc import Collection, Mapping, Sequence
from fnmatch import fnmatchcase

from msgspec import Struct

from minikubelet.model.container import Container
from minikubelet.model.errors import UserError
from minikubelet.model.image import matches
from minikubelet.model.meta import ObjectMeta
from minikubelet.model.pod import Kind, Pod
from minikubelet.runtime.fake.annotations import (
    PREFIX,
    Settings,
    Span,
    Value,
    read_span,
    read_value,
)

_BOOT_DELAY = ("boot-delay", f"{PREFIX}boot-delay")


class NodeProfile(Struct, frozen=True):
    boot_delay: Span
    probability: float
    node: str
    labels: Mapping[str, str]

    def selects(self, node: ObjectMeta) -> bool:
        return fnmatchcase(node.name, self.node) and _has_labels(node, self.labels)


class Profile(Struct, frozen=True):
    """Every selector is a glob pattern."""

    settings: Settings
    probability: float = 1.0
    namespace: str = "*"
    labels: Mapping[str, str] = {}
    container: str | None = None  # None for app containers; a pattern chooses among all kinds
    image: str = "*"
    command: str | None = None  # with one, containers of every kind match

    def selects(self, pod: Pod, kind: Kind, container: Container, argv: Sequence[str]) -> bool:
        """`argv` is the container's command, or one that is run inside it."""
        return (
            (bool(self.container or self.command) or kind is Kind.APP)
            and fnmatchcase(container.name, self.container or "*")
            and (self.command is None or _begins(argv, self.command))
            and fnmatchcase(pod.metadata.namespace, self.namespace)
            and _has_labels(pod.metadata, self.labels)
            and matches(container.image, self.image)
        )


def _begins(argv: Sequence[str], pattern: str) -> bool:
    """Whether its first words match, with the program's folder or without."""
    if not argv:
        return False
    lines = (" ".join((name, *argv[1:], "")) for name in (argv[0], argv[0].rpartition("/")[2]))
    return any(fnmatchcase(line, f"{pattern} *") for line in lines)


def _has_labels(meta: ObjectMeta, patterns: Mapping[str, str]) -> bool:
    labels = meta.labels
    return all(key in labels and fnmatchcase(labels[key], each) for key, each in patterns.items())


def parse_profiles(document: object) -> tuple[Profile, ...]:
    """Read a loaded profiles file, whose scalars may be text or native."""
    return tuple(_profile(*each) for each in _entries(document) if not _is_for_nodes(each[0]))


def parse_node_profiles(document: object) -> tuple[NodeProfile, ...]:
    return tuple(_node_profile(*each) for each in _entries(document) if _is_for_nodes(each[0]))


def _entries(document: object) -> list[tuple[object, str]]:
    entries = _mapping(document, "the profiles file", ("profiles",)).get("profiles") or []
    if not isinstance(entries, list):
        raise UserError("profiles: expected a list, with a dash before each entry")
    return [(entry, f"profile {index}") for index, entry in enumerate(entries, 1)]


def _is_for_nodes(entry: object) -> bool:
    keys = entry.get("set") if isinstance(entry, dict) else None
    return isinstance(keys, dict) and not keys.keys().isdisjoint(_BOOT_DELAY)


def _node_profile(entry: object, where: str) -> NodeProfile:
    fields = _mapping(entry, where, ("match", "probability", "set"))
    match = _mapping(fields.get("match"), f"{where}: match", ("node", "labels"))
    labels = _mapping(match.get("labels"), f"{where}: match.labels")
    *_, delay = _mapping(fields["set"], f"{where}: set", _BOOT_DELAY).values()
    try:
        span = read_span(_scalar(delay, f"{where}: set.boot-delay"))
    except ValueError as error:
        raise UserError(f"{where}: set.boot-delay: {error}") from None
    return NodeProfile(
        span,
        _probability(fields.get("probability", 1), f"{where}: probability"),
        _scalar(match.get("node", "*"), f"{where}: match.node"),
        {key: _scalar(labels[key], f"{where}: match.labels.{key}") for key in labels},
    )


def _profile(entry: object, where: str) -> Profile:
    fields = _mapping(entry, where, ("match", "probability", "set"))
    if "set" not in fields:
        raise UserError(f"{where}: it has no set, such as set: {{run-for: 30s}}")
    selectors = ("namespace", "labels", "container", "image", "command")
    match = _mapping(fields.get("match"), f"{where}: match", selectors)
    labels = _mapping(match.pop("labels", None), f"{where}: match.labels")
    if isinstance(words := match.get("command"), list):
        match["command"] = " ".join(_scalar(word, f"{where}: match.command") for word in words)
    patterns = {key: _scalar(match[key], f"{where}: match.{key}").strip() for key in match}
    if empty := [key for key, pattern in patterns.items() if not pattern]:
        raise UserError(f"{where}: match.{empty[0]}: it is empty; leave it out to match any")
    return Profile(
        settings=_settings(fields["set"], f"{where}: set"),
        probability=_probability(fields.get("probability", 1), f"{where}: probability"),
        labels={key: _scalar(labels[key], f"{where}: match.labels.{key}") for key in labels},
        **patterns,
    )


def _settings(node: object, where: str) -> Settings:
    settings: dict[str, Value] = {}
    for written, value in _mapping(node, where).items():
        key, place = written.removeprefix(PREFIX), f"{where}.{written}"
        if "." in key:
            raise UserError(f"{place}: a profile chooses its container with match.container")
        parts = value if key == "exit-code" and isinstance(value, list) else [value]
        try:
            settings[key] = read_value(key, ",".join(_scalar(part, place) for part in parts))
        except ValueError as error:
            raise UserError(f"{place}: {error}") from None
    return settings


def _probability(node: object, where: str) -> float:
    text = _scalar(node, where)
    try:
        if 0 <= (probability := float(text)) <= 1:
            return probability
    except ValueError:
        pass
    raise UserError(f"{where}: cannot read {text[:60]!r}; expected a number from 0 to 1, as in 0.1")


def _mapping(node: object, where: str, keys: Collection[str] = ()) -> dict[str, object]:
    if node is None or node == "":
        return {}
    known = f" with the keys {', '.join(keys)}" if keys else ""
    if not isinstance(node, dict):
        raise UserError(f"{where}: expected a mapping{known}")
    for key in node:
        if keys and key not in keys:
            raise UserError(f"{where}: unknown key {key!r}; expected a mapping{known}")
    return {str(key): value for key, value in node.items()}


def _scalar(node: object, where: str) -> str:
    if node is None or isinstance(node, dict | list):
        raise UserError(f"{where}: expected a single value")
    return str(node).lower() if isinstance(node, bool) else str(node)
