"""The network's programs, by name."""

from importlib import import_module

from minikubelet.shell import commands
from minikubelet.shell.process import Steps
from minikubelet.shell.programs.options import BadOptions
from minikubelet.shell.state import Program, Shell

_MODULES = {
    "agnhost": "agnhost",
    "curl": "curl",
    "dig": "dig",
    "getent": "getent",
    "host": "dig",
    "httpd": "httpd",
    "mysqladmin": "readiness",
    "nc": "netcat",
    "netcat": "netcat",
    "netstat": "netstat",
    "nslookup": "nslookup",
    "pg_isready": "readiness",
    "ping": "ping",
    "redis-cli": "readiness",
    "telnet": "netcat",
    "wget": "wget",
}


def _program(name: str, module: str) -> Program:
    def run(shell: Shell, args: list[str]) -> Steps[int]:
        body = getattr(import_module(f"{__package__}.{module}"), name.replace("-", "_"))
        try:
            status: int = yield from body(shell, args)
        except BadOptions:  # the real one has more
            return commands.unknown(shell, [name, *args])
        return status

    return Program(run, forks=True, playable=True)


NETWORK_PROGRAMS = {name: _program(name, module) for name, module in _MODULES.items()}
