"""What bounds a script, and what happens past a bound."""

SCRIPT = 256 * 1024  # characters
NESTING = 32  # of syntax
AMBIGUITIES = 256  # places in a script that must be read twice, such as `((a) || b)`
DEPTH = 150  # of commands that are running, through functions, `source` and `eval`
TEXT = 1024 * 1024  # characters in one command's words or output
WORDS = 100_000  # in one command
BRACES = 64  # pairs in one word
PATTERN = 4096  # characters in a glob, a regular expression or a sum
ELEMENTS = 10_000  # in one array
VARIABLES = 1024 * 1024  # characters in one shell's variables
FUNCTIONS = 1024  # in one shell
TRAP = 16 * 1024  # characters in one trap
DESCRIPTORS = 64  # open in one process
PROCESSES = 256  # in one container
PIPE = 64 * 1024  # characters, before a writer waits
FILE = 2 * 1024 * 1024  # bytes that a file keeps; one that grows past it loses its beginning
INPUT = 4 * 1024 * 1024  # bytes that a program reads whole
SUMMED = 256 * 1024 * 1024  # bytes in a checksum's input
TOOL_TIME = 0.5  # seconds of wall time for one run of a text tool
STORE = 16 * 1024 * 1024  # bytes kept in one volume, or in a container's own files
ENTRIES = 4096  # files and folders in the same
WALK = 8192  # files that one command visits
PATH = 1024  # characters

# A step is one command, or about as much work.
BURST = 25_000  # steps that a script may take at full speed
SLICE = 250  # steps between turns of the event loop
IDLE_RATE = 500  # steps earned by each simulated second of waiting
BUSY_RATE = 100  # steps in each simulated second, once the burst is spent
REPLAY = 2 * BURST  # steps in which a pod's past is rebuilt after a restart of the agent
# All scripts of an agent together, in wall time:
POOL = 4 * BURST  # steps at full speed
POOL_RATE = 8_000  # steps in each second after that
FREE = 500  # steps of each script that are not counted...
FREE_RATE = 20  # ...and more in each second
LOAD_RATE = 250  # steps that are forgotten in each second of rest, in choosing who goes first
SLOWED = f"this script is busy, and now takes only {BUSY_RATE} steps a second"


class Unsupported(Exception):
    """Interpretation stops here. The argument completes "stopped at ..."."""


def within(size: float, bound: int, what: str) -> None:
    if size > bound:
        raise Unsupported(f"the limit of {bound:,} {what}")


def excerpt(text: str) -> str:
    line = text.strip()[:61].partition("\n")[0]
    return f"`{line[:60]}{'...' if len(line) > 60 else ''}`"
