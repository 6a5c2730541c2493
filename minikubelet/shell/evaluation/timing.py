"""`time`. A script uses no CPU, as far as it can tell."""

from minikubelet.shell.process import Steps
from minikubelet.shell.state import Shell


def timed(shell: Shell, steps: Steps[int], portable: bool) -> Steps[int]:
    shell.session.timely = True
    start = shell.session.date()
    status = yield from steps
    times = {"real": shell.session.date() - start, "user": 0.0, "sys": 0.0}
    form = "\t{1:.0f}m{2:.3f}s" if shell.bash else "\t{1:.0f}m {2:.2f}s"
    lines = [
        name + (" {0:.2f}" if portable else form).format(time, *divmod(time, 60))
        for name, time in times.items()
    ]
    return shell.complain("\n" * (shell.bash and not portable) + "\n".join(lines), status)
