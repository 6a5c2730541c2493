"""From settings to the list of nodes: one shape, or several node groups."""

from collections import Counter
from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from minikubelet.cli import syntax
from minikubelet.cli.sources import GROUPS, Value, entries
from minikubelet.model.errors import UserError
from minikubelet.model.node import GROUP_LABEL, INSTANCE_LABEL, OPTIONAL_LABELS, VIRTUAL_LABEL
from minikubelet.model.quantity import CPU, MEMORY, PODS, STORAGE, amount, format_count
from minikubelet.model.settings import AdoptionSettings, NodeSettings

MOST_NODES = 10_000
MOST_PODS = 100_000
ZONE_LABEL = "topology.kubernetes.io/zone"
MANAGEMENT_CORES = "management.workload.openshift.io/cores"

_BARE = NodeSettings("", {STORAGE: "1Ti", "hugepages-1Gi": "0", "hugepages-2Mi": "0"})
_SHAPE_KEYS = (
    "cpu",
    "memory",
    "max-pods",
    "resource",
    "devices",
    "node-labels",
    "register-with-taints",
)
NODE_KEYS = ("node-name", "nodes", GROUPS, "adopt", *_SHAPE_KEYS)  # which say what nodes there are
_GROUP_KEYS = ("name", "count", "names", "zones", *_SHAPE_KEYS)


def nodes_of(values: Mapping[str, Value], *, partitioned: bool) -> tuple[NodeSettings, ...]:
    instance = values["node-name"].parse(syntax.name)
    shape = _shaped(_BARE, values)
    if groups := _groups(values):
        if values["nodes"].given:
            raise values["nodes"].error(f"cannot be combined with {GROUPS}, which have counts")
        nodes = list(_grouped(instance, shape, groups))
    else:
        count = values["nodes"].parse(syntax.whole(0, MOST_NODES))
        names = [instance] if count == 1 else [f"{instance}-{index}" for index in range(count)]
        nodes = [replace(shape, name=name) for name in names]
    if groups and (twice := [n for n, k in Counter(e.name for e in nodes).items() if k > 1]):
        raise groups.error(f"two nodes are named {twice[0]}")
    for node in nodes:
        values["node-name"]._replace(raw=node.name).parse(syntax.name)
    return tuple(map(_with_management_cores, nodes) if partitioned else nodes)


def adoption_of(values: Mapping[str, Value]) -> AdoptionSettings:
    marks = tuple(values["adopt"].parse_all(syntax.mark))
    group = values["adopt-group"].parse(syntax.label_value)
    if group and not marks:
        raise values["adopt-group"].error("needs --adopt too")
    shape = NodeSettings("", _shaped(_BARE, values).resources, adopted=True)
    return AdoptionSettings(shape, marks, group)


def recounted(values: Mapping[str, Value], count: int, group: str) -> dict[str, Value]:
    """The same settings, but for the number of nodes."""
    groups = _groups(values)
    if not groups:
        if group:
            raise UserError(f"there is no node group {group!r}: this cluster has none")
        return {**values, "nodes": Value(str(count), "the count")}
    names = [each["name"].strip() for each in groups.raw]
    if group not in names and (group or len(names) > 1):
        raise UserError(f"--group must name one of the node groups: {', '.join(names)}")
    index = names.index(group) if group else 0
    if "names" in groups.raw[index]:
        raise UserError(f"the group {names[index]} lists its nodes' names, so it has no count")
    raw = [
        each | {"count": str(count)} if i == index else each for i, each in enumerate(groups.raw)
    ]
    return {**values, GROUPS: groups._replace(raw=raw)}


def is_counted(values: Mapping[str, Value]) -> bool:
    """Whether the user has said how many nodes there are to be."""
    return values["nodes"].given or _groups(values) is not None


def _groups(values: Mapping[str, Value]) -> Value | None:
    groups = values.get(GROUPS)
    return groups if groups and groups.raw != [] else None


def _shaped(base: NodeSettings, values: Mapping[str, Value]) -> NodeSettings:
    """`base`, with whichever of the shape's keys are in `values` laid over it."""
    resources, labels = dict(base.resources), dict(base.labels)
    taints = {(taint.key, taint.effect): taint for taint in base.taints}
    drivers, omitted = {each.name: each for each in base.drivers}, set(base.omitted_labels)
    for resource in (CPU, MEMORY):
        if value := values.get(resource):
            resources[resource] = value.parse(syntax.size_of(resource))
    if value := values.get("max-pods"):
        resources[PODS] = format_count(value.parse(syntax.whole(0, MOST_PODS)))
    if value := values.get("resource"):
        resources.update(value.parse_all(syntax.resource))
    if (value := values.get("devices")) and value.raw:
        from minikubelet.cli.devices import drivers_of

        drivers |= drivers_of(value)
    if value := values.get("node-labels"):
        for key, text in value.parse_all(_label):
            if text is None:
                labels.pop(key, None)
                omitted.add(key)
            else:
                labels[key] = text
        if reserved := labels.keys() & {VIRTUAL_LABEL, INSTANCE_LABEL, GROUP_LABEL}:
            raise value.error(f"{min(reserved)} is set by minikubelet itself")
    if value := values.get("register-with-taints"):
        taints |= {(taint.key, taint.effect): taint for taint in value.parse_all(syntax.taint)}
    return NodeSettings(
        "",
        resources,
        labels,
        tuple(taints.values()),
        drivers=tuple(each for each in drivers.values() if each.devices),
        omitted_labels=tuple(sorted(omitted)),
    )


def _label(text: str) -> tuple[str, str | None]:
    """`KEY-` leaves one out, as it does for kubectl."""
    if "=" in text or not text.endswith("-"):
        return syntax.label(text)
    if text[:-1] not in OPTIONAL_LABELS:
        raise ValueError(f"only {' and '.join(OPTIONAL_LABELS)} can be left out, not {text[:-1]!r}")
    return text[:-1], None


def _grouped(instance: str, base: NodeSettings, groups: Value) -> Iterator[NodeSettings]:
    if not isinstance(groups.raw, list):
        raise groups.error("expected a list, with a dash before each group")
    counts: Counter[str] = Counter()
    for number, document in enumerate(groups.raw, 1):
        origin = f"{groups.origin}, group {number}"
        values = entries(document, _GROUP_KEYS, origin, groups.folder)
        if "name" not in values:
            raise groups.error(f"group {number} has no name")
        name = values["name"].parse(syntax.name)
        if name in counts:
            raise groups.error(f"two groups are named {name}")
        names = _names(f"{instance}-{name}", values, origin)
        counts[name] = len(names)
        if counts.total() > MOST_NODES:
            raise groups.error(f"more than {MOST_NODES} nodes in all")
        zones = values.get("zones", Value("", origin)).parse_all(syntax.label_value)
        shape = _shaped(base, values)
        for index, node_name in enumerate(names):
            zone = {ZONE_LABEL: zones[index % len(zones)]} if zones else {}
            labels = shape.labels | zone | {GROUP_LABEL: name}
            yield replace(shape, name=node_name, labels=labels)


def _names(stem: str, group: Mapping[str, Value], origin: str) -> list[str]:
    if "names" not in group:
        count = group.get("count", Value("1", origin)).parse(syntax.whole(0, MOST_NODES))
        return [f"{stem}-{index}" for index in range(count)]
    if "count" in group:
        raise group["count"].error("cannot be combined with names, which are counted")
    return group["names"].parse_all(syntax.name)


def _with_management_cores(node: NodeSettings) -> NodeSettings:
    cores = format_count(amount(CPU, node.resources[CPU]))
    return replace(node, resources={MANAGEMENT_CORES: cores} | node.resources)
