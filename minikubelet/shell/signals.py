"""Linux's signals, by their names without SIG."""

_IN_ORDER = """
    EXIT HUP INT QUIT ILL TRAP ABRT BUS FPE KILL USR1 SEGV USR2 PIPE ALRM TERM STKFLT CHLD CONT
    STOP TSTP TTIN TTOU URG XCPU XFSZ VTALRM PROF WINCH POLL PWR SYS
"""
NAMES = tuple(_IN_ORDER.split())  # EXIT stands for 0, which only asks if a process is there
SIGNALS = {name: number for number, name in enumerate(NAMES)}

UNTRAPPABLE = ("KILL", "STOP")
# What a signal does to a process that has no trap for it. Any other ends it.
HARMLESS = ("EXIT", "CHLD", "CONT", "URG", "WINCH")
SUSPENDING = ("STOP", "TSTP", "TTIN", "TTOU")

# What a shell says of a child that died of one.
DEATHS = {
    "HUP": "Hangup", "QUIT": "Quit", "ILL": "Illegal instruction", "ABRT": "Aborted",
    "BUS": "Bus error", "KILL": "Killed", "USR1": "User defined signal 1",
    "SEGV": "Segmentation fault", "USR2": "User defined signal 2", "ALRM": "Alarm clock",
    "TERM": "Terminated",
}  # fmt: skip


def named(text: str) -> str | None:
    """The signal that `15`, `term` or `SIGTERM` means."""
    if text.isascii() and text.isdigit():
        return NAMES[int(text)] if len(text) < 4 and int(text) < len(NAMES) else None
    name = text.upper().removeprefix("SIG")
    return name if name in SIGNALS else None
