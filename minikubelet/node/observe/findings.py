"""What the runtime has to own up to: its guesses, and its own faults."""

from minikubelet.model.event import Event
from minikubelet.model.guess import Guess
from minikubelet.model.pod import Pod
from minikubelet.node.context import NodeContext
from minikubelet.node.observe.metrics import FAULTS, GUESSES


class Findings:
    """The runtime's `Reporter`."""

    __slots__ = ("_node",)

    def __init__(self, node: NodeContext) -> None:
        self._node = node

    def guessed(self, pod: Pod, name: str, guess: Guess, *, refused: bool, first: bool) -> None:
        node = self._node
        node.metrics.count(GUESSES, guess.kind)
        details = {"container": name, "kind": guess.kind, "cause": guess.cause}
        node.log("info", "guess refused" if refused else "guessed", pod, **details)
        reason, text = ("GuessRefused", guess.refused) if refused else ("Guessed", guess.taken)
        message = f"Container {name}: {text}"
        if node.recorder:
            node.recorder.note(pod.uid, reason, message, "guess")
        if first:
            # No real kubelet says this, so it does not pose as one's.
            event = Event(node.name, pod.metadata, "Warning", reason, message, source="minikubelet")
            node.link.record(event)

    def faulted(self, pod: Pod, name: str, error: Exception) -> None:
        self._node.metrics.count(FAULTS)
        self._node.log("error", "fault in the interpreter", pod, container=name, exc_info=error)
