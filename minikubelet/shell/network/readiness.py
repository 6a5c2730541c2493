"""The clients that ask whether a database is up. They succeed when its port accepts."""

from minikubelet.shell.network import dialling
from minikubelet.shell.network.dialling import Unreached
from minikubelet.shell.process import Steps
from minikubelet.shell.programs.options import listed_options, refusal
from minikubelet.shell.state import Shell


def pg_isready(shell: Shell, args: list[str]) -> Steps[int]:
    long = {"host": "h", "port": "p", "username": "U", "dbname": "d", "timeout": "t", "quiet": "q"}
    found, operands = listed_options("pg_isready", args, "qh:p:U:d:t:", **long)
    flags, environment = dict(found), shell.environment()
    if operands or "://" in flags.get("d", "") or "host=" in flags.get("d", ""):
        raise refusal("pg_isready", args)
    host = flags.get("h") or environment.get("PGHOST") or "/var/run/postgresql"
    port = flags.get("p") or environment.get("PGPORT") or "5432"
    failure = yield from _knock(shell, host, port, dialling.seconds(flags.get("t", "3")))
    if "q" not in flags:
        shell.write(f"{host}:{port} - {'no response' if failure else 'accepting connections'}\n")
    return 2 if failure else 0


def redis_cli(shell: Shell, args: list[str]) -> Steps[int]:
    long = {"pass": "a", "user": "a", "no-auth-warning": "e", "raw": "e"}
    found, operands = listed_options("redis-cli", args, "eh:p:a:n:t:", **long)
    if [word.lower() for word in operands] != ["ping"]:
        raise refusal("redis-cli", args)
    flags = dict(found)
    host, port = flags.get("h", "127.0.0.1"), flags.get("p", "6379")
    if failure := (yield from _knock(shell, host, port, dialling.seconds(flags.get("t")))):
        return shell.complain(f"Could not connect to Redis at {host}:{port}: {failure}")
    shell.write("PONG\n")
    return 0


def mysqladmin(shell: Shell, args: list[str]) -> Steps[int]:
    long = {"host": "h", "port": "P", "user": "u", "silent": "s", "connect-timeout": "t"}
    words = [word for word in args if not word.startswith(("-p", "--password", "--protocol="))]
    found, operands = listed_options("mysqladmin", words, "sh:P:u:t:", **long)
    if operands != ["ping"]:
        raise refusal("mysqladmin", args)
    flags = dict(found)
    host, port = flags.get("h", "localhost"), flags.get("P", "3306")
    if failure := (yield from _knock(shell, host, port, dialling.seconds(flags.get("t")))):
        if "s" not in flags:
            cause = f"Can't connect to MySQL server on '{host}:{port}' ({failure})"
            shell.complain(f"mysqladmin: connect to server at '{host}' failed\nerror: '{cause}'")
        return 1
    shell.write("mysqld is alive\n")
    return 0


def _knock(shell: Shell, host: str, port: str, limit: float) -> Steps[str]:
    """Why it failed. A Unix socket stands for the same port on loopback."""
    if not (number := dialling.port_number(port)):
        return "invalid port number"
    host = "127.0.0.1" if host.startswith("/") else host
    try:
        (yield from dialling.dial(shell, host, number, limit)).close()
    except Unreached as failure:
        return str(failure)
    return ""
