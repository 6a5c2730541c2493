"""Scenario files, and the recordings beside them."""

from dataclasses import dataclass
from pathlib import Path

import yaml

from tests.parity.facts import Json

NOT_RECORDED = {"not recorded": {"yet": 1}}


@dataclass(frozen=True)
class Scenario:
    file: Path
    name: str
    steps: list[Json]
    alone: bool = False  # it needs the whole node

    def __str__(self) -> str:
        return f"{self.file.stem}/{self.name}"

    def has_step(self, *verbs: str) -> bool:
        return any(next(iter(step)) in verbs for step in self.steps)


def scenarios(file: Path) -> list[Scenario]:
    return [
        Scenario(file, name, entry["steps"], entry.get("alone", False))
        for name, entry in _load(file).items()
        if not name.startswith(".")  # those only hold YAML anchors
    ]


def recordings(file: Path) -> dict[str, Json]:
    return _load(_recording(file)) if _recording(file).exists() else {}


def save_recordings(file: Path, recorded: dict[str, Json]) -> None:
    _recording(file).parent.mkdir(exist_ok=True)
    ordered = {name: recorded[name] for name in sorted(recorded)}
    _recording(file).write_text(yaml.safe_dump(ordered, sort_keys=False, width=200))


def _recording(file: Path) -> Path:
    return file.absolute().parent.parent / "recorded" / file.name


def _load(file: Path) -> Json:
    # Every worker of a test run collects these, and libyaml is ten times as quick.
    return yaml.load(file.read_bytes(), yaml.CSafeLoader)
