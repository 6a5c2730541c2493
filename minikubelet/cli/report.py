"""`minikubelet report`."""

from pathlib import Path
from typing import Annotated, Literal

import msgspec
from cyclopts import Parameter

from minikubelet.model.errors import UserError
from minikubelet.report.figures import figures
from minikubelet.report.replay import replay

_DEFAULT_PAGE = Path("report.html")


def report(
    record: Path,
    other: Path | None = None,
    /,
    *,
    out: Annotated[Path | None, Parameter(metavar="FILE")] = None,
    output: Annotated[Literal["html", "json"], Parameter(alias="-o")] = "html",
) -> None:
    """Draw what happened in a run that was made with --record.

    The page is one file, and needs no network. The run may still be going on.

    Parameters
    ----------
    record
        The file of `--record`.
    other
        A second one, to set beside it.
    out
        Where to write. Without it: report.html, or standard output for JSON.
    output
        JSON has the same figures, with CPU in millicores and memory in bytes.
    """
    paths = [record, other] if other else [record]
    runs = [replay(path) for path in paths]
    if other and other.name == record.name:
        runs[0].record, runs[1].record = map(str, paths)
    if output == "json":
        text = msgspec.json.format(msgspec.json.encode(figures(runs))).decode()
    else:
        from minikubelet.report.page import page

        text, out = page(runs), out or _DEFAULT_PAGE
    if out:
        _write(out, text, paths)
    print(f"Wrote {out}" if out else text)


def _write(out: Path, text: str, records: list[Path]) -> None:
    try:
        if out.exists() and any(map(out.samefile, records)):
            raise UserError(f"--out: {out} is the record itself")
        out.write_text(text, encoding="utf-8")
    except OSError as error:
        raise UserError(f"cannot write {out}: {error.strerror}") from error
