"""The folder that holds a local cluster: private, versioned, and used by one process at a time."""

import contextlib
import fcntl
import os
import shutil
from collections.abc import Iterator
from pathlib import Path

import msgspec
import platformdirs

from minikubelet.model.errors import UserError

FORMAT = 1
STATE = "cluster.json"
KUBECONFIG = "kubeconfig"
LOGS = "logs"
_DRAFT, _DECIDED = "replacement.new", "replacement"
# A folder that holds no more than these is as good as empty.
LITTER = {f"{STATE}.new", ".DS_Store", "lost+found"}


class InUse(UserError):
    """Another process is running the cluster in this folder."""


class _Format(msgspec.Struct):
    format: int


class State(_Format):
    """What one start leaves for the next, and for `minikubelet kubectl`."""

    port: int = 0
    binaries: str = ""
    own_binaries: bool = False  # the user's, as opposed to fetched ones
    kubernetes: str = ""  # the version of fetched ones


def default_folder() -> Path:
    chosen = os.environ.get("MINIKUBELET_DIR")
    return (
        Path(chosen).expanduser()
        if chosen
        else platformdirs.user_state_path("minikubelet") / "cluster"
    )


def chosen_folder(given: Path | None) -> Path:
    return (given or default_folder()).expanduser().absolute()


def kubeconfig_in(folder: Path, advice: str) -> Path:
    if not (folder / KUBECONFIG).is_file():
        raise UserError(
            f"there is no cluster in {folder}: start one with `minikubelet up`, or {advice}"
        )
    return folder / KUBECONFIG


def write_private(path: Path, data: bytes) -> None:
    """Replace `path` in one step with a file that only its owner can read."""
    draft = path.with_name(f"{path.name}.new")
    try:
        draft.touch(0o600)
        draft.write_bytes(data)
        draft.replace(path)
    except OSError as error:
        raise UserError(f"cannot write {path}: {error.strerror}") from error


def fresh_log(folder: Path, name: str) -> Path:
    """Where a program is to write. The log of its last start is kept beside it."""
    log = folder / LOGS / f"{name}.log"
    log.parent.mkdir(exist_ok=True)
    if log.exists():
        log.replace(log.with_suffix(".previous.log"))
    return log


def write_state(folder: Path, state: State) -> None:
    write_private(folder / STATE, msgspec.json.encode(state))


def read_state(folder: Path) -> State | None:
    """Return the folder's state, or None if no cluster was ever started there."""
    path = folder / STATE
    try:
        data = path.read_bytes()
        if (found := msgspec.json.decode(data, type=_Format).format) > FORMAT:
            raise UserError(
                f"{folder} was written by a newer minikubelet (format {found}; this one reads "
                f"{FORMAT}): upgrade, or choose another folder"
            )
        return msgspec.json.decode(data, type=State)
    except FileNotFoundError:
        return None
    except (OSError, msgspec.DecodeError) as error:
        raise UserError(f"cannot read {path}: {error}") from error


@contextlib.contextmanager
def claim(folder: Path) -> Iterator[State]:
    """Hold the folder, making it if need be. The lock goes with the process, however that ends."""
    with contextlib.ExitStack() as stack:
        try:
            folder.mkdir(0o700, parents=True, exist_ok=True)
            handle = os.open(folder, os.O_RDONLY)
            stack.callback(os.close, handle)
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
            state = _adopt(folder)
        except BlockingIOError:
            raise InUse(f"{folder} is in use: its cluster is already running") from None
        except FileExistsError:
            raise UserError(f"{folder} is not a folder") from None
        except OSError as error:
            raise UserError(f"cannot use the folder {folder}: {error.strerror}") from error
        yield state


def _adopt(folder: Path) -> State:
    if folder.stat().st_uid != os.geteuid():
        raise UserError(f"{folder} belongs to another user, who could read the cluster's keys")
    state = read_state(folder)
    if state is None and {entry.name for entry in folder.iterdir()} - LITTER:
        raise UserError(f"{folder} is not empty and holds no minikubelet cluster: choose another")
    folder.chmod(0o700)
    if state is None:
        write_state(folder, State(FORMAT))
    _finish_replacing(folder)
    return read_state(folder) or State(FORMAT)


@contextlib.contextmanager
def replacing(folder: Path) -> Iterator[Path]:
    """What is put in the draft takes the place of the folder's entries of those names: all of it,
    or none. If we are cut short, the next to claim the folder sees to that."""
    draft = folder / _DRAFT
    draft.mkdir()
    try:
        yield draft
        draft.rename(folder / _DECIDED)
    finally:
        _finish_replacing(folder)


def _finish_replacing(folder: Path) -> None:
    draft, decided = folder / _DRAFT, folder / _DECIDED
    shutil.rmtree(draft, ignore_errors=True)
    if decided.exists():
        for entry in decided.iterdir():
            if entry.is_dir():
                shutil.rmtree(folder / entry.name, ignore_errors=True)
            entry.replace(folder / entry.name)
        decided.rmdir()
