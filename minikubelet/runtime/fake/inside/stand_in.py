"""A program that is not interpreted, played as a profile describes it."""

import math
from functools import partial

from minikubelet.runtime.fake.behaviour import Behaviour
from minikubelet.shell.descriptors import NULL
from minikubelet.shell.process import Steps
from minikubelet.shell.state import Program, Shell


def stand_in(behaviour: Behaviour, name: str) -> Program:
    return Program(partial(_play, behaviour, name))


def _play(behaviour: Behaviour, name: str, shell: Shell, args: list[str]) -> Steps[int]:
    shell.machine.obscure(shell.session.owner, name)  # it may still write any file
    if behaviour.log is None:
        shell.fds.get(1, NULL).taint()
    elif behaviour.log:
        shell.write(behaviour.log.removesuffix("\n") + "\n")
    while behaviour.run_for == math.inf:
        yield
    if behaviour.run_for:
        yield from shell.process.sleep(behaviour.run_for)
    return behaviour.exit_code or 0
