"""The programs of time and processes, by name."""

from functools import partial

from minikubelet.shell.programs.process import dates, finding, jobs, ps, timing, wrappers
from minikubelet.shell.state import Program

PROCESS_PROGRAMS = {
    "date": Program(dates.date),
    "disown": Program(jobs.disown, builtin=True),
    "jobs": Program(jobs.jobs, builtin=True),
    "kill": Program(jobs.kill),
    "killall": Program(finding.killall, forks=True),
    "nohup": Program(wrappers.nohup, forks=True),
    "pgrep": Program(finding.pgrep, forks=True),
    "pidof": Program(finding.pidof, forks=True),
    "pkill": Program(finding.pkill, forks=True),
    "ps": Program(ps.ps, forks=True),
    "setsid": Program(wrappers.setsid, forks=True),
    "sleep": Program(timing.sleep, forks=True),
    "timeout": Program(timing.timeout, forks=True),
    "usleep": Program(timing.usleep, forks=True),
    "wait": Program(jobs.wait, builtin=True),
    **{name: Program(partial(wrappers.init, name), forks=True) for name in ("tini", "dumb-init")},
    **{
        name: Program(partial(wrappers.plain, name, known), forks=True)
        for name, known in {"busybox": "", "nice": "n:", "stdbuf": "i:o:e:"}.items()
    },
}
