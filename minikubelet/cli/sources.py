"""Where a setting comes from: a flag, else a variable, else the config file, else its default."""

import dataclasses
import difflib
import os
import re
from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from minikubelet.cli.options import NO_RUN_OPTIONS, NO_UP_OPTIONS, Default, Options
from minikubelet.model.documents import read_settings
from minikubelet.model.errors import UserError

GROUPS = "node-groups"
_PREFIX = "MINIKUBELET_"
_DEFAULTS = {
    field.name.replace("_", "-"): getattr(options, field.name)
    for options in (NO_RUN_OPTIONS, NO_UP_OPTIONS)  # one file serves both commands
    for field in dataclasses.fields(options)
}
# Kubernetes sets MINIKUBELET_PORT to such a value in every pod near a Service of that name.
_SERVICE_LINK = re.compile(r"(tcp|udp|sctp)://")

T = TypeVar("T")


class Value(NamedTuple):
    """A setting as it was written, and where."""

    raw: Any
    origin: str
    folder: Path = Path()  # that a relative path starts from
    given: bool = True

    def parse(self, parser: Callable[[str], T]) -> T:
        try:
            if not isinstance(self.raw, str):
                raise ValueError("expected a single value")
            return parser(self.raw.strip())
        except ValueError as error:
            raise self.error(error) from error

    def parse_all(
        self, parser: Callable[[str], T], joint: str = "=", *, commas: bool = True
    ) -> list[T]:
        """Takes `a=1,b=2`, a list of such, or a mapping, whose pairs `joint` puts in that form."""
        parts = self.raw if isinstance(self.raw, list | tuple) else [self.raw]
        if isinstance(self.raw, dict):
            if not all(isinstance(each, str) for each in self.raw.values()):
                raise self.error("expected a single value for each key")
            items = [f"{key}{joint}{value}" for key, value in self.raw.items()]
        elif all(isinstance(part, str) for part in parts):
            items = ",".join(parts).split(",") if commas else list(parts)
            items = [item for item in items if item.strip()]
        else:
            raise self.error("expected each entry to be text in the form of the flag")
        return [self._replace(raw=item).parse(parser) for item in items]

    def path(self) -> Path | None:
        return self.parse(lambda text: self.folder / os.path.expanduser(text) if text else None)  # noqa: PTH111

    def error(self, cause: object) -> UserError:
        return UserError(f"{self.origin}: {cause}")


DEFAULTS = {
    name: Value("" if raw is None else raw, f"--{name}", given=False)
    for name, raw in _DEFAULTS.items()
}


def gather(options: Options, defaults: Mapping[str, str]) -> dict[str, Value]:
    """Every setting, by the name of its flag. `defaults` replaces some, by field name."""
    values = {
        name: value._replace(raw=defaults.get(name.replace("-", "_"), value.raw))
        for name, value in DEFAULTS.items()
    }
    above = _variables() | _flags(options)
    if path := (values | above)["config"].path():
        values |= from_file(path)
    return values | above


def entries(document: Any, known: Collection[str], origin: str, folder: Path) -> dict[str, Value]:
    if not isinstance(document, dict):
        raise UserError(f"{origin}: expected a mapping, with lines such as `cpu: 8`")
    for key in document:
        if key not in known:
            close = difflib.get_close_matches(str(key).lower(), known, n=1)
            hint = f"; did you mean {close[0]!r}?" if close else ""
            raise UserError(f"{origin}: unknown key {key!r}{hint}")
    return {
        key: Value(raw, f"{origin}: {key}", folder)
        for key, raw in document.items()
        if raw is not None and not _is_blank(key, raw)
    }


def _is_blank(name: str, raw: Any) -> bool:
    """A template leaves a value empty to mean "not set". For a list, that means "none"."""
    return raw == "" and not isinstance(_DEFAULTS.get(name), tuple)


def _flags(options: Options) -> dict[str, Value]:
    flags = {}
    for field in dataclasses.fields(options):
        name, raw = field.name.replace("_", "-"), getattr(options, field.name)
        typed = raw[0] if raw and isinstance(raw, tuple) else raw
        if typed not in (None, ()) and not isinstance(typed, Default):
            flags[name] = Value(str(raw) if isinstance(raw, bool) else raw, f"--{name}")
    return flags


def _variables() -> dict[str, Value]:
    names = {name.upper().replace("-", "_"): name for name in _DEFAULTS}
    values = {}
    for variable, raw in os.environ.items():
        if not variable.startswith(_PREFIX) or _SERVICE_LINK.match(raw):
            continue
        key = variable.removeprefix(_PREFIX)
        if name := names.get(key):
            if not _is_blank(name, raw):
                values[name] = Value(raw, variable)
        # Only a near miss is an error: a Service's other variables have our prefix too.
        elif close := difflib.get_close_matches(key, names, n=1, cutoff=0.85):
            raise UserError(f"unknown variable {variable}; did you mean {_PREFIX}{close[0]}?")
    return values


def from_file(path: Path) -> dict[str, Value]:
    known = [*(name for name in _DEFAULTS if name != "config"), GROUPS]
    return entries(read_settings(path, "config file") or {}, known, str(path), path.parent)
