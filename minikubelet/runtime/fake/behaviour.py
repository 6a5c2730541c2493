"""What annotations and profiles ask of one attempt at running a container."""

from collections.abc import Mapping, Sequence
from hashlib import blake2b
from typing import Any

from msgspec import Struct

from minikubelet.model.container import Container
from minikubelet.model.pod import Kind, Pod
from minikubelet.runtime.fake.annotations import Settings, Span, Value
from minikubelet.runtime.fake.profiles import Profile
from minikubelet.runtime.protocol import Purpose


class Behaviour(Struct, frozen=True, gc=False):
    """None leaves the matter to the container's command. Durations may be infinite."""

    run_for: float | None = None
    exit_code: int | None = None
    pull_time: float | None = None
    pull_error: str | None = None
    ready_after: float | None = None
    stop_time: float | None = None
    readiness: bool | None = None
    liveness: bool | None = None
    startup: bool | None = None
    cpu_usage: int | None = None
    memory_usage: int | None = None
    disk_usage: int | None = None
    log: str | None = None

    @property
    def verdicts(self) -> dict[Purpose, bool | None]:
        return {"readiness": self.readiness, "liveness": self.liveness, "startup": self.startup}

    @property
    def purposes(self) -> frozenset[Purpose]:
        """The probes that it has a say in."""
        if self is PLAIN:
            return _NO_PURPOSES
        purposes = {purpose for purpose, verdict in self.verdicts.items() if verdict is not None}
        if self.ready_after is not None:
            purposes.add("readiness")
        return frozenset(purposes)


PLAIN = Behaviour()
_NO_PURPOSES: frozenset[Purpose] = frozenset()


class Behaviours:
    """The profiles, the seed and what becomes of guesses, which a whole fleet shares."""

    def __init__(
        self, profiles: Sequence[Profile] = (), seed: int = 0, guesses: str = "allow"
    ) -> None:
        self.refuses_guesses = guesses == "fail"
        self._profiles = tuple(profiles)
        self._seed = seed

    def chance(self, pod: Pod, container: str, attempt: int, matter: str) -> float:
        """Even in [0, 1). It rests on names alone, so neither order nor a restart changes it."""
        names = f"{self._seed}/{pod.full_name}/{container}/{attempt}/{matter}"
        return (int.from_bytes(blake2b(names.encode(), digest_size=8).digest()) >> 11) / 2**53

    def resolve(
        self,
        pod: Pod,
        annotations: Mapping[str, Settings],
        container: Container,
        attempt: int,
    ) -> Behaviour:
        if not annotations and not self._profiles:
            return PLAIN
        name = container.name
        kind = next((kind for kind, each in pod.spec.all_containers() if each.name == name), None)
        settings = {
            **self._profile(pod, kind or Kind.APP, container, attempt),
            **(annotations.get("", {}) if kind is Kind.APP else {}),
            **annotations.get(name, {}),
        }
        fields: dict[str, Any] = {
            key.replace("-", "_"): _draw(value, attempt, self.chance(pod, name, attempt, key))
            for key, value in settings.items()
        }
        return Behaviour(**fields) if fields else PLAIN

    def _profile(self, pod: Pod, kind: Kind, container: Container, attempt: int) -> Settings:
        for index, profile in enumerate(self._profiles):
            if profile.selects(pod, kind, container) and (
                self.chance(pod, container.name, attempt, f"profile {index}") < profile.probability
            ):
                return profile.settings
        return {}


def _draw(value: Value, attempt: int, chance: float) -> float | str:
    if isinstance(value, Span):
        return (
            value.low + chance * (value.high - value.low) if value.low < value.high else value.low
        )
    if isinstance(value, tuple):
        return value[min(attempt, len(value) - 1)]
    return value
