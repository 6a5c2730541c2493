"""What annotations and profiles ask of one attempt at running a container."""

from collections.abc import Iterator, Mapping, Sequence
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
    def settled(self) -> bool:
        """It says how the container, or the program, ends."""
        return self.run_for is not None or self.exit_code is not None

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
        name, argv = container.name, container.command + container.args
        profile = next(self._matches(pod, container, attempt, argv), None)
        settings = {
            **(profile.settings if profile else {}),
            **(annotations.get("", {}) if _kind(pod, name) is Kind.APP else {}),
            **annotations.get(name, {}),
        }
        return self._drawn(settings, pod, name, attempt)

    def of_program(
        self, pod: Pod, container: Container, attempt: int, argv: Sequence[str]
    ) -> Behaviour | None:
        """Of one that a script, a probe, a hook or an exec runs. None if no profile settles it."""
        for profile in self._matches(pod, container, attempt, argv):
            if profile.command:
                behaviour = self._drawn(profile.settings, pod, container.name, attempt)
                return behaviour if behaviour.settled else None
        return None

    def _matches(
        self, pod: Pod, container: Container, attempt: int, argv: Sequence[str]
    ) -> Iterator[Profile]:
        for index, profile in enumerate(self._profiles):
            if profile.selects(pod, _kind(pod, container.name), container, argv) and (
                self.chance(pod, container.name, attempt, f"profile {index}") < profile.probability
            ):
                yield profile

    def _drawn(self, settings: Settings, pod: Pod, name: str, attempt: int) -> Behaviour:
        fields: dict[str, Any] = {
            key.replace("-", "_"): _draw(value, attempt, self.chance(pod, name, attempt, key))
            for key, value in settings.items()
        }
        return Behaviour(**fields) if fields else PLAIN


def _kind(pod: Pod, name: str) -> Kind:
    return next((kind for kind, each in pod.spec.all_containers() if each.name == name), Kind.APP)


def _draw(value: Value, attempt: int, chance: float) -> float | str:
    if isinstance(value, Span):
        return (
            value.low + chance * (value.high - value.low) if value.low < value.high else value.low
        )
    if isinstance(value, tuple):
        return value[min(attempt, len(value) - 1)]
    return value
