"""SPDY framing, given good frames in any pieces, garbage, and frames at its limits."""

import contextlib
import itertools
import tracemalloc
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minikubelet.server.streaming import spdy
from minikubelet.server.streaming.dictionary import DICTIONARY
from tests.server import frames
from tests.server.frames import Opener, control

patient = settings(deadline=None)
streams = st.integers(1, 2**31 - 1)
headers = st.dictionaries(st.text("abcdefgh-", max_size=8), st.text(max_size=20), max_size=4)
conversations = st.lists(
    st.builds(spdy.Open, streams, headers)
    | st.builds(spdy.Data, streams, st.binary(max_size=50), st.booleans())
    | st.builds(spdy.Reset, streams)
    | st.builds(spdy.Ping, st.integers(0, 2**32 - 1))
    | st.just(spdy.GoAway()),
    min_size=1,
    max_size=8,
)
cuts = st.lists(st.integers(0, 400))


def wire(conversation):
    opener = Opener()

    def one(frame):
        match frame:
            case spdy.Open(stream, fields):
                return opener.open(stream, fields)
            case spdy.Data(stream, data, fin):
                return frames.data(stream, data, fin=fin)
            case spdy.Reset(stream):
                return control(frames.RST_STREAM, stream.to_bytes(4) + bytes(4))
            case spdy.Ping(number):
                return control(frames.PING, number.to_bytes(4))
        return control(frames.GOAWAY, bytes(8))

    return b"".join(map(one, conversation))


def decoded(data, places=()):
    decoder, edges = spdy.Decoder(), [0, *sorted(places), None]
    return [frame for a, b in itertools.pairwise(edges) for frame in decoder.feed(data[a:b])]


def verdict(data, places=()):
    """Any other exception fails the test."""
    try:
        return decoded(data, places)
    except spdy.ProtocolError as error:
        return str(error).partition(":")[0]


@patient
@given(conversations, cuts)
def test_frames_come_back_however_the_bytes_are_cut(conversation, places):
    assert decoded(wire(conversation), places) == conversation


@patient
@given(conversations, st.integers(0, 400))
def test_a_connection_cut_short_gives_only_whole_frames(conversation, length):
    found = decoded(wire(conversation)[:length])
    assert found == conversation[: len(found)]


@st.composite
def damaged(draw):
    data = bytearray(wire(draw(conversations)))
    for _ in range(draw(st.integers(1, 4))):
        data[draw(st.integers(0, len(data) - 1))] = draw(st.integers(0, 255))
    return bytes(data)


garbage = (
    st.binary(max_size=200)
    | damaged()
    | st.builds(control, st.integers(0, 10), st.binary(max_size=40), st.integers(0, 255))
    | st.binary(max_size=40).map(lambda plain: Opener().open_with(1, plain))
)


@settings(patient, max_examples=400)
@given(garbage, cuts)
def test_garbage_gives_frames_or_a_protocol_error_however_it_is_cut(data, places):
    assert verdict(data, places) == verdict(data)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (control(frames.PING, bytes(4), version=2), "version 2"),
        (control(frames.PING, bytes(3)), "cut short"),
        (control(frames.SYN_STREAM, bytes(10) + b"not zlib"), "cannot be inflated"),
        (Opener().open_with(1, b""), "do not add up"),
        (Opener().open_with(1, b"\xff" * 4), "do not add up"),
        (Opener().open_with(1, frames.block({"a": "bc"})[:-1]), "do not add up"),
    ],
)
def test_a_broken_frame_is_named(data, cause):
    with pytest.raises(spdy.ProtocolError, match=cause):
        decoded(data)


def test_an_oversize_frame_is_refused_at_its_head():
    largest = bytes(spdy.MAX_FRAME)
    assert decoded(frames.data(1, largest)) == [spdy.Data(1, largest)]
    with pytest.raises(spdy.ProtocolError, match="the limit is 1048576"):
        decoded(frames.data(1, largest + b"x")[:8])


def test_headers_are_limited_once_inflated():
    room = spdy.MAX_HEADERS - len(frames.block({"a": ""}))
    assert decoded(Opener().open(1, {"A": "x" * room})) == [spdy.Open(1, {"a": "x" * room})]
    with pytest.raises(spdy.ProtocolError, match="headers of over"):
        decoded(Opener().open(1, {"a": "x" * (room + 1)}))


def test_headers_that_inflate_hugely_are_never_held():
    small = Opener().open_with(1, bytes(32 << 20))
    with contextlib.ExitStack() as stack:
        tracemalloc.start()
        stack.callback(tracemalloc.stop)
        assert verdict(small) == f"headers of over {spdy.MAX_HEADERS} bytes"
        assert tracemalloc.get_traced_memory()[1] < 1 << 20


def test_frames_that_mean_nothing_are_passed_over_and_an_opening_may_end_its_stream():
    data = control(frames.SETTINGS, bytes(12)) + control(99, b"") + Opener().open(1, {}, fin=True)
    assert decoded(data) == [spdy.Open(1, {}), spdy.Data(1, b"", fin=True)]


def test_long_output_is_split_into_frames_within_the_limit():
    payload = bytes(range(256)) * (spdy.MAX_FRAME // 100)
    *pieces, last = decoded(spdy.data(5, payload) + spdy.finish(5))
    assert (len(pieces), last) == (3, spdy.Data(5, b"", fin=True))
    assert b"".join(piece.data for piece in pieces) == payload


def test_each_reply_inflates_with_the_protocols_dictionary():
    assert zlib.adler32(DICTIONARY) == 0xE3C6A7C2  # the ID that SPDY/3 peers put in their headers
    encoder, inflater = spdy.Encoder(), zlib.decompressobj(zdict=DICTIONARY)
    for stream in 1, 3, 5:
        reply = encoder.accept(stream)
        assert reply == control(frames.SYN_REPLY, stream.to_bytes(4) + reply[12:])
        assert inflater.decompress(reply[12:]) == frames.block({})
