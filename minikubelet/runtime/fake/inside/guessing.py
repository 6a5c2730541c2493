"""What a session's owner says when the interpreter guesses, or meets a fault of its own."""

from msgspec.structs import replace

from minikubelet.model.guess import Guess
from minikubelet.model.pod import Kind
from minikubelet.runtime.fake.annotations import PREFIX
from minikubelet.runtime.protocol import ContainerConfig, Purpose

REFUSED = 127  # the exit code of whatever needed a guess, with --guesses fail
FAULTED = 125  # that of whatever met a bug in the interpreter

_PROFILE = "add a profile whose match.command fits it"


def cut_short(reason: str, outcome: str = "") -> Guess:
    return Guess("script", f"interpretation stopped at {reason}", outcome=outcome)


def of_container(guess: Guess, config: ContainerConfig) -> Guess:
    keys = " or ".join(_annotation(key, config) for key in ("run-for", "exit-code"))
    return _with_remedy(guess, f"set {keys}, as an annotation or in a profile")


def of_handler(guess: Guess, config: ContainerConfig, purpose: Purpose) -> Guess:
    if purpose in ("postStart", "preStop"):
        guess = of_exec(guess)
        return replace(guess, cause=f"in the {purpose} hook, {guess.cause}")
    remedy = f"set {_annotation(purpose, config)}, as an annotation or in a profile"
    return replace(_with_remedy(guess, remedy), cause=f"in the {purpose} probe, {guess.cause}")


def of_exec(guess: Guess) -> Guess:
    return _with_remedy(guess, _PROFILE) if guess.kind == "program" else guess


def fault(error: Exception) -> str:
    """Without the error's own text, which may quote a Secret."""
    return f"a fault in the interpreter ({type(error).__name__}); this is a bug in minikubelet"


def _with_remedy(guess: Guess, remedy: str) -> Guess:
    return guess if guess.remedy else replace(guess, remedy=remedy)


def _annotation(key: str, config: ContainerConfig) -> str:
    return PREFIX + (key if config.kind is Kind.APP else f"{key}.{config.spec.name}")
