"""SPDY/3.1 frames, to and from bytes.

There is no flow control: Kubernetes' clients send no WINDOW_UPDATE, and expect none.
"""

import struct
import zlib
from collections.abc import Iterator, Mapping

from msgspec import Struct

from minikubelet.server.streaming.dictionary import DICTIONARY

MAX_FRAME = 1 << 20
MAX_HEADERS = 16 << 10  # once inflated

_CONTROL, _VERSION = 0x8000_0000, 3
_SYN_STREAM, _SYN_REPLY, _RST_STREAM, _PING, _GOAWAY, _HEADERS = 1, 2, 3, 6, 7, 8
_LEAST_LENGTH = {_SYN_STREAM: 10, _SYN_REPLY: 4, _RST_STREAM: 8, _PING: 4, _GOAWAY: 8, _HEADERS: 4}
_FIN = 1
_REFUSED_STREAM = 3
_HEAD = struct.Struct("!II")


class ProtocolError(Exception):
    """The peer broke the protocol or a limit. Nothing more can be read from it."""


class Open(Struct, frozen=True):
    stream: int
    headers: Mapping[str, str]  # names are in lower case


class Data(Struct, frozen=True):
    stream: int
    data: bytes
    fin: bool = False


class Reset(Struct, frozen=True):
    stream: int


class Ping(Struct, frozen=True):
    number: int  # odd if the client began it


class GoAway(Struct, frozen=True):
    pass


Frame = Open | Data | Reset | Ping | GoAway


class Decoder:
    def __init__(self) -> None:
        self._buffer = bytearray()
        self._inflater = zlib.decompressobj(zdict=DICTIONARY)

    def feed(self, data: bytes) -> list[Frame]:
        """The frames that are now whole, less those that mean nothing to a kubelet."""
        buffer, frames = self._buffer, list[Frame]()
        buffer += data
        while len(buffer) >= _HEAD.size:
            first, second = _HEAD.unpack_from(buffer)
            fin, length = bool(second >> 24 & _FIN), second & 0xFF_FFFF
            if length > MAX_FRAME:
                raise ProtocolError(f"a frame of {length} bytes; the limit is {MAX_FRAME}")
            if len(buffer) < (end := _HEAD.size + length):
                break
            payload = bytes(buffer[_HEAD.size : end])
            del buffer[:end]
            if first & _CONTROL:
                frames += self._control(first & ~_CONTROL, payload, fin=fin)
            else:
                frames.append(Data(first, payload, fin))
        return frames

    def _control(self, first: int, payload: bytes, *, fin: bool) -> Iterator[Frame]:
        version, kind = divmod(first, 1 << 16)
        if version != _VERSION:
            raise ProtocolError(f"version {version}")
        if len(payload) < (least := _LEAST_LENGTH.get(kind, 0)):
            raise ProtocolError(f"a frame of type {kind} is cut short")
        number = int.from_bytes(payload[:4])
        stream = number & ~_CONTROL
        if kind in (_SYN_STREAM, _SYN_REPLY, _HEADERS):
            headers = _headers(self._inflate(payload[least:]))  # each block builds on the last
            if kind == _SYN_STREAM:
                yield Open(stream, headers)
            if fin:
                yield Data(stream, b"", fin=True)
        elif kind == _RST_STREAM:
            yield Reset(stream)
        elif kind == _PING:
            yield Ping(number)
        elif kind == _GOAWAY:
            yield GoAway()

    def _inflate(self, block: bytes) -> bytes:
        try:
            plain = self._inflater.decompress(block, MAX_HEADERS + 1)
        except zlib.error as error:
            raise ProtocolError(f"headers that cannot be inflated: {error}") from error
        if len(plain) > MAX_HEADERS:
            raise ProtocolError(f"headers of over {MAX_HEADERS} bytes")
        return plain


class Encoder:
    """Its frames must be sent in the order in which they were made."""

    def __init__(self) -> None:
        # The smallest window that holds the dictionary: a default one takes 256 KiB.
        self._deflater = zlib.compressobj(wbits=11, memLevel=1, zdict=DICTIONARY)

    def accept(self, stream: int) -> bytes:
        no_headers = self._deflater.compress(bytes(4)) + self._deflater.flush(zlib.Z_SYNC_FLUSH)
        return _control_frame(_SYN_REPLY, stream.to_bytes(4) + no_headers)


def refuse(stream: int) -> bytes:
    return _control_frame(_RST_STREAM, _HEAD.pack(stream, _REFUSED_STREAM))


def ping(number: int) -> bytes:
    return _control_frame(_PING, number.to_bytes(4))


def data(stream: int, payload: bytes) -> bytes:
    pieces = (payload[at : at + MAX_FRAME] for at in range(0, len(payload), MAX_FRAME))
    return b"".join(_HEAD.pack(stream, len(piece)) + piece for piece in pieces)


def finish(stream: int) -> bytes:
    return _HEAD.pack(stream, _FIN << 24)


def _control_frame(kind: int, payload: bytes) -> bytes:
    return _HEAD.pack(_CONTROL | _VERSION << 16 | kind, len(payload)) + payload


def _headers(block: bytes) -> dict[str, str]:
    texts, at = [], 4
    while at < len(block):
        end = at + 4 + int.from_bytes(block[at : at + 4])
        texts.append(block[at + 4 : end].decode(errors="replace"))
        at = end
    if at != len(block) or len(texts) != 2 * int.from_bytes(block[:4]):
        raise ProtocolError("headers whose lengths do not add up")
    return {name.lower(): value for name, value in zip(texts[::2], texts[1::2], strict=True)}
