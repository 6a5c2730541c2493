"""Whatever kubectl reads, we read, with the same result; and the rest gets one quick message."""

import contextlib
import itertools
import json
import re
import subprocess
import tempfile
import time
from pathlib import Path

import msgspec
import pytest
from hypothesis import HealthCheck, Phase, example, given, settings
from hypothesis import strategies as st

from minikubelet.model.documents import parse, read_documents, read_settings
from minikubelet.model.errors import UserError
from tests.support.tools import tool

SCALARS = [
    *re.split(" ", "12:30 8080:80 1:2.5 = << 2024-01-02 0o400 0400 -0o7 08 0X1F 0x 0b11 1_000 _1"),
    *re.split(" ", "+1 1e3 1e 1e999 1.0 1.10 .5 . y N Off oN ~ NULL '1' a#b 🚀 *a *b"),
    *("", "2024-01-02 10:00:00", r'"\u00e9\t"', "a #b", "&a 1", "&b x", "!Ref x", "! 1"),
    *("!!str 1", "!!int '3'", "!!float 2", "!!bool maybe", "!!int 1.5", "!!binary aGk="),
]
# No two are one key of two types, such as 1 and "1", between which kubectl picks at random.
KEYS = ["a", "b", "<<", "<<", "on", "010", "1.10", "'x y'", "12:30", "~", "&a k"]
LAYOUTS = [
    "|\n   one\n    two",
    ">-\n   one\n\n   two\n",
    "\n  a: [1,\n  2]",
    '\n  a: "x\n  y"',
    "\n  a:\t1",
    "\n  a: &r {x: 1}\n  b: &r {y: 2}\n  c: *r",
    "\n  a: 1\n  <<: [{a: 2, b: 2}, {b: 3, c: 3}]\n  c: 4",
    "\n  a: 1\n  a: 2",
    "{9000: a, on: b, 010: c, 1.10: d, 1e6: e, '<<': f}",
]
NUMERALS = sorted({"".join(each) for each in itertools.product([*"0e-._b", ""], repeat=5)} - {"-"})
UNSHRUNK = (Phase.explicit, Phase.generate)  # a failure shows its one small file as it is
scalars = st.sampled_from(SCALARS) | st.text("0178abeox+-._", max_size=6)
anchors = st.sampled_from(["", "", "&a ", "&b ", "!!map "])


def collections(inner):
    keys = st.sampled_from(KEYS)
    pairs = st.lists(st.builds("{} : {}".format, keys, inner), max_size=3).map(", ".join)
    items = st.lists(inner, max_size=4).map(", ".join)
    return st.builds("{}{{{}}}".format, anchors, pairs) | st.builds("{}[{}]".format, anchors, items)


in_yaml = st.recursive(scalars, collections, max_leaves=8)
in_json = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-(2**53), 2**53)
    | st.floats(-1e15, 1e15)
    | st.text(st.characters(codec=None, categories=["L", "So", "Cs", "Cc"]), max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=5,
)


def as_yaml(spec):
    return f"apiVersion: a/v1\nkind: A\nmetadata: {{name: NAME}}\nspec: {spec}"


def as_json(spec):
    head = {"apiVersion": "a/v1", "kind": "A", "metadata": {"name": "NAME"}}
    return json.dumps(head | {"spec": spec}, indent="\t")


files = st.tuples(
    in_yaml.map(as_yaml) | in_json.map(as_json),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    st.sampled_from(["\n", "\r\n"]),
)


def read_by_kubectl(folder):
    """The spec in each file that it takes, by name."""
    command = [tool("kubectl"), "label", "--local", "-f", folder, "a=b", "-o=json"]
    rest, found = subprocess.run(command, capture_output=True, check=False).stdout.decode(), {}
    while rest := rest.lstrip():
        thing, end = json.JSONDecoder().raw_decode(rest)
        found[thing["metadata"]["name"]], rest = thing.get("spec"), rest[end:]
    return found


@settings(max_examples=10, deadline=None, phases=UNSHRUNK, suppress_health_check=list(HealthCheck))
@given(st.lists(files, min_size=50, max_size=50))
@example([(as_yaml(spec), "utf-8", "\n") for spec in SCALARS + LAYOUTS])
@example([(as_yaml("\n- ".join(["", *NUMERALS])), "utf-8", "\n")])
def test_whatever_kubectl_reads_we_read_with_the_same_result(batch):
    with tempfile.TemporaryDirectory() as folder:
        for number, (text, encoding, newline) in enumerate([*batch, (as_yaml(1), "ascii", "\n")]):
            file = Path(folder, f"n{number}.yaml")
            file.write_text(text.replace("NAME", file.stem), encoding, newline=newline)
        theirs = read_by_kubectl(folder)
        assert file.stem in theirs  # so a refusal did not stop it early
        for name, spec in theirs.items():
            file = Path(folder, f"{name}.yaml")
            [ours] = read_documents(file, "manifest")
            assert exactly(ours["spec"]) == exactly(spec), file.read_bytes()


def exactly(value):
    return msgspec.json.encode(value, order="sorted")


@settings(deadline=None)
@given(in_yaml.map(str.encode) | st.binary(max_size=20), st.booleans())
def test_any_content_is_read_or_refused(content, typed):
    with contextlib.suppress(UserError):
        exactly(parse(content, "it", typed=typed))


def doubling(first):
    lines = (f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(11))
    return f"a0: &a0 {first}\n{''.join(lines)}"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("cpu: !!int 1.5", "line 1: '1.5' is not a !!int"),
        ("a:\n  b: !!bool maybe", "line 2: 'maybe' is not a !!bool"),
        ("a: !!binary '*'", "is not a !!binary"),
        (doubling("x") + "? *a11\n: v", "its aliases make it too large"),
        (doubling("x" * 100_000), "line 3: its aliases make it too large"),
        ("a: &a [*a]", "follows no whole &a"),
        ("? [a]\n: b", "a key must be text"),
        ("<<: 1", "takes a mapping"),
        ("- " * 300, "nested too deeply"),
        ("[" * 100_000, "nest"),
        ('{"a":' * 100_000, "nested too deeply"),
        ('{"a": "\\ud83d\\ude80",\n}', "line 2: "),
        ("a: \0", "control character"),
    ],
    ids=lambda text: text[:20],
)
@pytest.mark.parametrize("read", [read_documents, read_settings])
def test_a_refusal_is_quick_and_names_the_file_and_the_cause(tmp_path, read, content, cause):
    (path := tmp_path / "bad.yaml").write_text(content)
    began = time.process_time()
    with pytest.raises(UserError) as caught:
        read(path, "the file")
    assert time.process_time() - began < 1
    assert str(caught.value).startswith(f"the file {path}")
    assert cause in str(caught.value)


def test_settings_stay_text_in_json_as_in_yaml(tmp_path):
    (path := tmp_path / "a.json").write_text(r'{"a": [true, 1.10, null], "b": "\ud83d\ude80"}')
    assert read_settings(path, "it") == {"a": ["true", "1.10", None], "b": "🚀"}
    path.write_text("a: 010\n<<: {a: 1, b: no}\nb: !!int 2")
    assert read_settings(path, "it") == {"a": "010", "b": "2"}


def test_json_documents_may_follow_each_other_and_an_alias_is_a_copy():
    assert parse(b'{"a": 1}\n{"a": 2}', "it") == [{"a": 1}, {"a": 2}]
    [[first, second]] = parse(b"[&a {b: []}, *a]", "it")
    assert first["b"] is not second["b"]
