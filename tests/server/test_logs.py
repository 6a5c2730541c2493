"""Which bytes of which attempt's log a query means."""

import msgspec
import pytest
from aiohttp import web

from minikubelet.model.status import PodStatus
from minikubelet.runtime.streams import LogLine
from minikubelet.server.api.logs import Excerpt, container_id, options_of

OLD = [LogLine(10, "stdout", b"a\n"), LogLine(20, "stderr", b"b\n"), LogLine(30, "stdout", b"c\n")]
NEW = [LogLine(40, "stdout", b"d\n"), LogLine(41, "stdout", b"e\n")]


@pytest.mark.parametrize(
    ("query", "old", "new"),
    [
        ({}, b"a\nb\nc\n", b"d\ne\n"),
        ({"tailLines": "1"}, b"c\n", b"d\ne\n"),
        ({"tailLines": "0"}, b"", b"d\ne\n"),
        ({"tailLines": "4"}, b"a\nb\nc\n", b"d\ne\n"),
        ({"sinceSeconds": "15"}, b"b\nc\n", b"d\ne\n"),
        ({"sinceTime": "1970-01-01T01:00:41+01:00"}, b"", b"e\n"),
        ({"limitBytes": "7"}, b"a\nb\nc\n", b"d"),
        ({"limitBytes": "3", "tailLines": "2"}, b"b\nc", b""),
        ({"stream": "Stderr"}, b"b\n", b""),
    ],
)
def test_options_apply_to_the_log_so_far_and_to_what_follows(query, old, new):
    excerpt = Excerpt(options_of(query), now=35)
    assert (excerpt.take(OLD), excerpt.take(NEW)) == (old, new)
    assert excerpt.full == ("limitBytes" in query)


def test_a_line_in_pieces_has_one_timestamp():
    excerpt = Excerpt(options_of({"timestamps": "true"}), now=0)
    assert excerpt.take([LogLine(1.5, "stdout", b"lo")]) == b"1970-01-01T00:00:01.500000000Z lo"
    assert excerpt.take([LogLine(2, "stdout", b"ng\n")]) == b"ng\n"


@pytest.mark.parametrize(
    "query",
    [
        {"tailLines": "-1"},
        {"tailLines": "9" * 30},
        {"limitBytes": "0"},
        {"follow": "maybe"},
        {"sinceTime": "yesterday"},
        {"sinceSeconds": "1", "sinceTime": "2020-01-01T00:00:00Z"},
    ],
)
def test_a_bad_query_is_refused_by_name(query):
    with pytest.raises(web.HTTPBadRequest) as refusal:
        options_of(query)
    assert all(key in refusal.value.text for key in query)


def test_in_a_back_off_the_log_is_the_last_attempts():
    waiting = {
        "name": "main",
        "image": "nginx",
        "imageID": "",
        "ready": False,
        "restartCount": 1,
        "state": {"waiting": {"reason": "CrashLoopBackOff"}},
        "lastState": {"terminated": {"exitCode": 1, "containerID": "fake://last"}},
    }
    status = msgspec.convert({"containerStatuses": [waiting]}, PodStatus)
    for previous in False, True:
        assert container_id(status, "a", "main", previous=previous) == "fake://last"
