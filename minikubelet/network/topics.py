"""Who waits for what to change."""

from __future__ import annotations

from collections.abc import Hashable, Iterable

from minikubelet.model.clock import Callback

Topic = Hashable


class Topics:
    def __init__(self) -> None:
        self.followers: dict[Topic, dict[Interest, None]] = {}

    def stir(self, topic: Topic) -> None:
        for interest in tuple(self.followers.get(topic, ())):
            interest.fire()


class Interest:
    """Calls back once, at the first change to anything that it follows."""

    __slots__ = ("_callback", "_topics", "followed")

    def __init__(self, topics: Topics, callback: Callback) -> None:
        self._topics, self._callback = topics, callback
        self.followed: set[Topic] = set()

    def follow(self, topics: Iterable[Topic]) -> None:
        for topic in topics:
            self.followed.add(topic)
            self._topics.followers.setdefault(topic, {})[self] = None

    def fire(self) -> None:
        if self.followed:
            self.clear()
            self._callback()

    def clear(self) -> None:
        followers = self._topics.followers
        while self.followed:
            topic = self.followed.pop()
            del followers[topic][self]
            if not followers[topic]:
                del followers[topic]
