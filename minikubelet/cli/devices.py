"""From the setting `devices` to what each driver publishes."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import Struct

from minikubelet.cli import syntax
from minikubelet.cli.sources import Value, entries
from minikubelet.model.devices import Driver, counter_sets_of
from minikubelet.model.meta import Json

MOST_DEVICES = 1024  # of one driver on one node
_INDEX = b"$(index)"


class _Part(Struct, rename="camel", forbid_unknown_fields=True, omit_defaults=True):
    """A config file holds only text, so these say where the API wants something else."""


class _Attribute(_Part):
    number: int | None = msgspec.field(default=None, name="int")
    truth: bool | None = msgspec.field(default=None, name="bool")
    string: str | None = None
    version: str | None = None


class _Consumption(_Part):
    counter_set: str
    counters: dict[str, Json]


class _Device(_Part):
    name: str
    attributes: dict[str, _Attribute] = {}
    capacity: dict[str, Json] = {}
    consumes_counters: list[_Consumption] = []
    taints: list[Json] = []
    allow_multiple_allocations: bool = False
    binds_to_node: bool = False
    binding_conditions: list[str] = []
    binding_failure_conditions: list[str] = []


class _CounterSet(_Part):
    name: str
    counters: dict[str, Json]


def drivers_of(value: Value) -> dict[str, Driver]:
    """Entries of the same driver add up."""
    drivers: dict[str, Driver] = {}
    for each in _entries(value):
        had = drivers.get(each.name, Driver(each.name, ()))
        devices, counter_sets = had.devices + each.devices, had.counter_sets + each.counter_sets
        drivers[each.name] = Driver(each.name, devices, counter_sets)
    for driver in drivers.values():
        if flaw := next(_flaws(driver), None):
            raise value.error(f"{driver.name} {flaw}")
    return drivers


def _entries(value: Value) -> Iterator[Driver]:
    raw = value.raw
    if isinstance(raw, dict) and "driver" in raw:
        raise value.error("expected a list, with a dash before each driver")
    for number, entry in enumerate(raw if isinstance(raw, list | tuple) else [raw], 1):
        if entry is not raw and isinstance(entry, dict):
            yield _described(entry, value._replace(origin=f"{value.origin}, entry {number}"))
        else:
            yield from value._replace(raw=entry).parse_all(_counted)


def _counted(text: str) -> Driver:
    name, found, count = text.partition("=")
    if not found:
        raise ValueError(f"{text!r} is not in the form DRIVER=N, such as gpu.example.com=8")
    return _plain(syntax.name(name.strip()), syntax.whole(0, MOST_DEVICES)(count.strip()))


def _plain(driver: str, count: int) -> Driver:
    kind = driver.partition(".")[0]
    devices = ({"name": f"{kind}-{n}", "attributes": {"index": {"int": n}}} for n in range(count))
    return Driver(driver, tuple(devices))


def _described(document: Json, where: Value) -> Driver:
    keys = "driver", "count", "devices", "sharedCounters"
    values = entries(document, keys, where.origin, where.folder)
    if "driver" not in values:
        raise where.error("it names no driver")
    name = values["driver"].parse(syntax.name)
    count = values.get("count", Value("1", "")).parse(syntax.whole(0, MOST_DEVICES))
    devices, counter_sets = values.get("devices"), values.get("sharedCounters")
    if devices and isinstance(devices.raw, list) and count * len(devices.raw) > MOST_DEVICES:
        raise where.error(f"{name} has more than {MOST_DEVICES} devices")
    return Driver(
        name,
        _repeated(devices, count, list[_Device]) if devices else _plain(name, count).devices,
        _repeated(counter_sets, count, list[_CounterSet]) if counter_sets else (),
    )


def _repeated(value: Value, count: int, kind: Any) -> tuple[Json, ...]:
    text = msgspec.json.encode(value.raw)
    try:
        copies = [
            msgspec.json.decode(text.replace(_INDEX, b"%d" % index), type=kind, strict=False)
            for index in range(count)
        ]
    except msgspec.ValidationError as error:
        raise value.error(f"{error}; spell it as a ResourceSlice does") from error
    return tuple(msgspec.to_builtins(each) for copy in copies for each in copy)


def _flaws(driver: Driver) -> Iterator[str]:
    """Those that the API server cannot see, as it checks one slice at a time."""
    if len(driver.devices) > MOST_DEVICES:
        yield f"has more than {MOST_DEVICES} devices"
    for kind, things in (("devices", driver.devices), ("counter sets", driver.counter_sets)):
        for name, times in Counter(each["name"] for each in things).items():
            if times > 1:
                yield f"has two {kind} named {name}; $(index) in a name tells copies apart"
    counters = {each["name"]: each["counters"].keys() for each in driver.counter_sets}
    for device in driver.devices:
        for name in counter_sets_of(device) - counters.keys():
            yield f"has no counter set {name}, which {device['name']} consumes"
        for each in device.get("consumesCounters", ()):
            for name in each["counters"].keys() - counters[each["counterSet"]]:
                yield f"has no counter {name} in {each['counterSet']}, for {device['name']}"
