"""How long `make_node` waits for its agent."""

from types import SimpleNamespace

import pytest

from minikubelet.testing import node


def test_it_waits_for_as_long_as_nodes_appear(tmp_path, monkeypatch):
    def times_out(_check):
        raise AssertionError

    counts = [10, 20, 20]
    monkeypatch.setattr(node, "eventually", times_out)
    monkeypatch.setattr(node, "Child", lambda *_: SimpleNamespace(describe=lambda: "stuck"))
    client = SimpleNamespace(get_all=lambda *_: [{}] * counts.pop(0))
    with pytest.raises(AssertionError, match="stuck"):
        node.Node(client, tmp_path, {"node_name": "a"}, {}).start()
    assert not counts
