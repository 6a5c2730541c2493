"""`gzip`, `gunzip` and `zcat`."""

import gzip
import io
import zlib

from minikubelet.shell import commands, limits
from minikubelet.shell.descriptors import NULL
from minikubelet.shell.files import EXISTS
from minikubelet.shell.process import Steps
from minikubelet.shell.programs import streams
from minikubelet.shell.programs.operands import Skipped, each, is_unknown
from minikubelet.shell.programs.options import options
from minikubelet.shell.state import Shell

MAGIC = b"\x1f\x8b"
_NO_MAGIC = "no gzip/bzip2/xz magic"


class Corrupt(Exception):
    pass


def pack(shell: Shell, data: bytes) -> bytes:
    shell.session.spend(len(data) // 512)
    return gzip.compress(data, 6, mtime=0)


def unpack(shell: Shell, data: bytes) -> bytes:
    if data[:2] != MAGIC:
        raise Corrupt("invalid magic")
    try:
        whole = gzip.GzipFile(fileobj=io.BytesIO(data)).read(limits.INPUT + 1)
    except EOFError:
        raise Corrupt("unexpected end of file") from None
    except (OSError, zlib.error):
        raise Corrupt("corrupted data") from None
    limits.within(len(whole), limits.INPUT, "bytes in an archive")
    shell.session.spend(len(whole) // 4096)
    return whole


def gzip_(program: str, shell: Shell, args: list[str]) -> Steps[int]:
    long = {"stdout": "c", "decompress": "d", "force": "f", "keep": "k", "test": "t"}
    flags, names = options(program, args, "cdfknqt123456789", **long)
    unpacks = program != "gzip" or bool(flags.keys() & {"d", "t"})

    def act(name: str) -> Steps[int]:
        if is_unknown(shell, name):
            return commands.unknown(shell, [program])
        data = yield from streams.gather(shell, shell.reader(name))
        if name == "-" or program == "zcat" or flags.keys() & {"c", "t"}:
            target = None
        elif unpacks and not name.endswith((".gz", ".tgz")):
            raise Skipped(f"{program}: {name}: unknown suffix - ignored")
        else:
            target = name.replace(".tgz", ".tar").removesuffix(".gz") if unpacks else f"{name}.gz"
        if data is None:
            return commands.unknown(shell, [program])
        try:
            data = unpack(shell, data) if unpacks else pack(shell, data)
        except Corrupt as error:
            raise Skipped(f"{program}: {_NO_MAGIC if program == 'zcat' else error}") from None
        if not target:
            yield from streams.put(shell, NULL if "t" in flags else shell.fds.get(1, NULL), data)
            return 0
        if shell.find(target) and "f" not in flags:
            raise Skipped(f"{program}: can't open '{target}': {EXISTS}")
        shell.writer(target, append=False, mode=shell.require(name).mode).put(data)
        if "k" not in flags:
            shell.files.remove(shell.path(name))
        return 0

    return each(shell, names or ["-"], f"{program}: {{}}", act)
