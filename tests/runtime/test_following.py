"""Text tools whose input has not ended, or comes in bulk."""

import pytest

from tests.support.runtime import Host, sh

GROWING = "echo a >/tmp/f; (sleep 5; echo b >>/tmp/f; sleep 5; echo c >>/tmp/f) & tail -f /tmp/f"


def guesses(pod):
    return [each.kind for each in pod.runtime.inspect(pod.uid).guesses]


@pytest.mark.parametrize(
    ("stage", "lines"),
    [
        ("awk '{ print NR, $0 }'", ["1 a", "2 b", "3 c"]),
        ("awk '{ s = s $0; print s } END { print \"end\" }'", ["a", "ab", "abc"]),
        ("sed -n '1,$p'", ["a", "b", "c"]),
        ("sed 'x;G;s/\\n/-/;$d'", ["-a", "a-b", "b-c"]),
    ],
)
def test_a_tool_that_remembers_follows_a_growing_file(stage, lines):
    pod = Host().run(sh(f"{GROWING} | {stage}"))
    for count in (1, 2, 3):
        assert pod.after(4).log().splitlines() == lines[:count]
    assert (pod.end(), guesses(pod), pod.clock.armed) == (None, [], 0)


@pytest.mark.parametrize(
    ("stage", "log"),
    [
        ("awk '/b/ { exit 3 } { print } END { print NR }'", "a\n2\nstatus 3\n"),
        ("sed /b/q", "a\nb\nstatus 0\n"),
    ],
)
def test_it_ends_at_the_line_that_it_waits_for(stage, log):
    pod = Host().run(sh(f"{GROWING} | {{ {stage}; echo status $?; }}"))
    assert (pod.after(4).log(), pod.after(2).log(), guesses(pod)) == ("a\n", log, [])


def test_nothing_shows_twice_when_the_input_does_end():
    pod = Host().run(sh("(echo 1; sleep 1; echo 2) | awk '{ n += $1; print } END { print n }'"))
    assert (pod.after(5).log(), pod.end()) == ("1\n2\n3\n", (0, 1))


@pytest.mark.parametrize(
    ("stage", "expected"),
    [("sed N", ["script"]), ("awk '{ getline }'", ["script"]), ("uniq", ["script"]), ("sort", [])],
)
def test_to_hold_output_back_is_a_guess_unless_the_real_tool_does(stage, expected):
    assert guesses(Host().run(sh(f"{GROWING} | {stage}")).after(60)) == expected


@pytest.mark.parametrize(
    ("pipeline", "output"),
    [
        ("head -c 200000000 /dev/zero | tr '\\0' x | wc -c", "200000000"),
        ("yes abcd | head -c 100000003 | tr -d '\\n' | wc -c", "80000003"),
        ("yes abcd | head -c 100000003 | cut -c2- | tail -n 2", "bcd\nbc"),
        ("head -c 57000001 /dev/zero | base64 | wc -c", "77000005"),
    ],
)
def test_bulk_passes_through_a_filter(pipeline, output):
    pod = Host().run(sh(pipeline)).after(1)
    assert (pod.log(), pod.end()) == (f"{output}\n", (0, 0))
