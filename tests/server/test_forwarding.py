"""When a forwarded connection is answered."""

import pytest

from minikubelet.server.api.forwarding import Exchange

POST = b"POST / HTTP/1.1\r\ncontent-length: 5\r\n\r\nhello"


@pytest.mark.parametrize("whole", [b"GET / HTTP/1.1\r\nHost: a\r\n\r\n", b"GET /\n\n", POST])
def test_the_reply_comes_with_the_requests_last_byte(whole):
    for cut in range(len(whole)):
        exchange = Exchange("pod")
        assert exchange.feed(whole[:cut]) is None
        assert exchange.feed(whole[cut:]).endswith(b"Length: 3\r\nConnection: close\r\n\r\npod")


def test_head_gets_no_body():
    assert Exchange("pod").feed(b"HEAD / HTTP/1.1\r\n\r\n").endswith(b"\r\n\r\n")


@pytest.mark.parametrize(
    ("data", "fin"), [(b"\x16\x03\x01", False), (b"A" * 20_000, False), (b"GET", True)]
)
def test_what_will_never_be_a_request_is_answered_at_once(data, fin):
    assert Exchange("pod").feed(data, fin=fin).endswith(b"pod")
