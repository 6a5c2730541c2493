"""A SPDY client's frames, built without the encoder under test."""

import struct
import zlib

from minikubelet.server.streaming.dictionary import DICTIONARY

SYN_STREAM, SYN_REPLY, RST_STREAM, SETTINGS, PING, GOAWAY, HEADERS = 1, 2, 3, 4, 6, 7, 8


def control(kind, payload, flags=0, version=3):
    return struct.pack("!HHB", 0x8000 | version, kind, flags) + len(payload).to_bytes(3) + payload


def data(stream, payload, *, fin=False):
    return struct.pack("!IB", stream, fin) + len(payload).to_bytes(3) + payload


def block(headers):
    texts = (text.encode() for pair in headers.items() for text in pair)
    return len(headers).to_bytes(4) + b"".join(len(text).to_bytes(4) + text for text in texts)


class Opener:
    """Header blocks share one compressor for the life of a connection."""

    def __init__(self):
        self._deflater = zlib.compressobj(zdict=DICTIONARY)

    def open(self, stream, headers, *, fin=False):
        return self.open_with(stream, block(headers), fin=fin)

    def open_with(self, stream, plain, *, fin=False):
        packed = self._deflater.compress(plain) + self._deflater.flush(zlib.Z_SYNC_FLUSH)
        return control(SYN_STREAM, stream.to_bytes(4) + bytes(6) + packed, fin)


def opening(*kinds, **headers):
    """Opens streams 1, 3, 5... of these types."""
    opener = Opener()
    return b"".join(
        opener.open(2 * index + 1, {"streamType": kind} | headers)
        for index, kind in enumerate(kinds)
    )
