"""An outcome that minikubelet supplied because it could not work it out."""

from typing import Literal

from msgspec import Struct

GuessKind = Literal[
    "program",  # one that is not interpreted succeeded, or keeps running
    "script",  # interpretation stopped, at a limit or outside the subset
    "file",  # a real container may have what is missing here
    "name",  # a lookup succeeded
    "connection",  # a connection succeeded
    "probe",  # a program that is not interpreted passed an HTTP, TCP or gRPC probe
]


class Guess(Struct, frozen=True, gc=False):
    kind: GuessKind
    cause: str  # what is not known: "python3 is not interpreted"
    remedy: str = ""  # completes "to settle it, ..."; if empty, whoever reports it fills it in
    outcome: str = ""  # what is supplied: "it counts as a success"

    @property
    def taken(self) -> str:
        outcome = f", so {self.outcome}" if self.outcome else ""
        return f"{self.cause}{outcome}. This is a guess{self._advice}"

    @property
    def refused(self) -> str:
        return f"{self.cause}, and --guesses is set to fail{self._advice}"

    @property
    def _advice(self) -> str:
        return f": to settle it, {self.remedy}" if self.remedy else ""
