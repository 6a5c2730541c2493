"""Every program that is interpreted. Any other is unknown, and succeeds at once."""

from minikubelet.shell.builtins.table import BUILTINS
from minikubelet.shell.network.table import NETWORK_PROGRAMS
from minikubelet.shell.programs import environment, expr, printing, shells
from minikubelet.shell.programs.files.table import FILE_PROGRAMS
from minikubelet.shell.programs.process.table import PROCESS_PROGRAMS
from minikubelet.shell.programs.text.table import TEXT_PROGRAMS
from minikubelet.shell.state import Program

PROGRAMS: dict[str, Program] = {
    **BUILTINS,
    **FILE_PROGRAMS,
    **NETWORK_PROGRAMS,
    **PROCESS_PROGRAMS,
    **TEXT_PROGRAMS,
    "basename": Program(printing.basename),
    "dirname": Program(printing.dirname),
    "env": Program(environment.env, forks=True),
    "expr": Program(expr.expr),
    "hostname": Program(environment.hostname),
    "printenv": Program(environment.printenv),
    "pwd": Program(printing.pwd),
    "seq": Program(printing.seq),
    "time": Program(environment.time),
    "which": Program(environment.which),
    **dict.fromkeys(("sh", "ash", "dash", "bash"), Program(shells.sh, forks=True)),
}
