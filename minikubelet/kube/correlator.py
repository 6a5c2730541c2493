"""The kubelet's rules for repeated events: count them, combine similar ones, and stop a flood."""

from collections import OrderedDict
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from minikubelet.model.event import Event
from minikubelet.model.meta import ObjectMeta

BURST = 25
REFILL_SECONDS = 300.0
SIMILAR_LIMIT = 10
SIMILAR_SECONDS = 600.0
COMBINED = "(combined from similar events): "
_SUBJECTS = 8192
_SERIES_PER_SUBJECT = 64


class Wording(Struct, frozen=True, gc=False):
    type: str
    reason: str
    message: str
    field_path: str
    source: str


_wording = lru_cache(maxsize=1024)(Wording)  # one copy, for all the pods of which it is said


class Series(Struct, gc=False, eq=False):
    """One Event object, and how often it has happened. A burst leaves very many owed."""

    node: str
    pod: ObjectMeta | None
    said: Wording
    first: float
    last: float
    count: int = 0
    serial: int = 0  # of its name; given when it is first sent
    created: bool = False
    queued: bool = False

    @property
    def key(self) -> Wording | str:
        """A combined one goes by its reason."""
        return self.said.reason if self.said.message.startswith(COMBINED) else self.said


class _History(Struct, gc=False):
    """Of one type of event about one object."""

    refilled: float
    tokens: float = BURST
    series: tuple[Series, ...] = ()  # the latest last

    def key_for(self, said: Wording, now: float) -> Wording | str:
        if len(self.series) < SIMILAR_LIMIT - 1:
            return said
        recent = {
            key if isinstance(key := series.key, str) else key.message
            for series in self.series
            if series.said.reason == said.reason and now - series.last < SIMILAR_SECONDS
        }
        return said.reason if len(recent | {said.message}) >= SIMILAR_LIMIT else said

    def take_token(self, now: float) -> bool:
        self.tokens = min(BURST, self.tokens + max(0, now - self.refilled) / REFILL_SECONDS)
        self.refilled = now
        if self.tokens < 1:
            return False
        self.tokens -= 1
        return True


# The node, the UID and the type. A static pod's UID may be the same on every node.
_Subject = tuple[str, str, str]


class Correlator:
    def __init__(self) -> None:
        self._histories: OrderedDict[_Subject, _History] = OrderedDict()

    def observe(self, event: Event, now: float) -> Series | None:
        """None for an event that is counted but not worth a request."""
        history = self._history((event.node, event.pod.uid if event.pod else "", event.type), now)
        said = _wording(event.type, event.reason, event.message, event.field_path, event.source)
        key = history.key_for(said, now)
        series = next((each for each in history.series if each.key == key), None)
        others = [each for each in history.series if each is not series]
        series = series or Series(event.node, event.pod, said, now, now)
        history.series = (*others, series)[-_SERIES_PER_SUBJECT:]
        if key is not said:
            series.said = replace(series.said, message=COMBINED + event.message)
        series.last = now
        series.count += 1
        return series if history.take_token(now) else None

    def forget(self, node: str, uid: str) -> None:
        for kind in ("Normal", "Warning"):
            self._histories.pop((node, uid, kind), None)

    def forget_node(self, node: str) -> None:
        for subject in [each for each in self._histories if each[0] == node]:
            del self._histories[subject]

    def _history(self, subject: _Subject, now: float) -> _History:
        history = self._histories.get(subject)
        if history:
            self._histories.move_to_end(subject)
            return history
        if len(self._histories) >= _SUBJECTS:
            self._histories.popitem(last=False)
        history = self._histories[subject] = _History(now)
        return history
