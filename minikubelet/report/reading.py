"""Reads a record's lines, as many as are whole."""

from collections.abc import Iterator
from pathlib import Path

import msgspec

from minikubelet.model.errors import UserError
from minikubelet.model.run_record import FORMAT, AnyLine

_LONGEST = 1 << 20  # characters in a line


class _Heading(msgspec.Struct):
    """What the lines of every format have."""

    kind: str
    format: int = FORMAT


_LINE: msgspec.json.Decoder[AnyLine] = msgspec.json.Decoder(AnyLine)
_HEADING = msgspec.json.Decoder(_Heading)


def lines_of(path: Path) -> Iterator[AnyLine | None]:
    """None stands for a line that is cut off or damaged, or of a kind that came later."""
    try:
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            while text := file.readline(_LONGEST):
                if text.strip():
                    yield _decode(text, path)
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror}") from error


def _decode(text: str, path: Path) -> AnyLine | None:
    try:
        heading = _HEADING.decode(text)
        if heading.kind == "start" and heading.format != FORMAT:
            raise UserError(
                f"{path} is a record of format {heading.format}, and this minikubelet reads "
                f"format {FORMAT}: upgrade it"
            )
        return _LINE.decode(text)
    except msgspec.DecodeError:
        return None
