"""The ways in which a command ends other than by giving its status."""

from dataclasses import dataclass


class Exit(Exception):
    def __init__(self, status: int) -> None:
        self.status = status


class Fatal(Exit):
    """An error that ends a script, though not an interactive shell."""


class Abandoned(Fatal):
    """bash gives up the rest of the line, and goes on with the next."""


class Return(Exit):
    pass


class Mistake(Exception):
    """A script's error, not yet reported. What follows from it depends on where it was made."""

    def __init__(self, text: str, status: int | None = None, *, labelled: bool = True) -> None:
        super().__init__(text)
        self.status = status  # if not the dialect's usual one
        self.labelled = labelled  # bash names the builtin that met it


class Serving(Exception):
    """The process has become a well-known server, or waits for one."""


@dataclass
class LoopJump(Exception):
    levels: int
    resume: bool  # `continue`
