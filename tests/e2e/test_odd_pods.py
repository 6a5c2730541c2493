"""Pods whose spec or status the real API server treats in a way of its own."""

import pytest

from tests.e2e.manifests import container, pod


@pytest.mark.parametrize("projected", [{}, {"sources": []}])
def test_a_projected_volume_may_have_no_sources(namespace, node, projected):
    """The API server gives `"sources": null` for it."""
    main = container(volumeMounts=[{"name": "v", "mountPath": "/v"}])
    volumes = [{"name": "v", "projected": projected}]
    namespace.apply(pod("a", node=node.name, containers=[main], volumes=volumes))
    namespace.wait("a", "Ready")


@pytest.mark.parametrize("policy", ["OnFailure", "Never"])
def test_a_forced_restart_with_a_post_start_hook_reaches_the_api(namespace, node, policy):
    hook = {"postStart": {"exec": {"command": ["sleep", "2"]}}}
    namespace.apply(pod("a", containers=[container(lifecycle=hook)], restartPolicy=policy))
    namespace.wait("a", "Ready")
    namespace.patch("a", {"spec": {"containers": [{"name": "main", "image": "nginx:2"}]}})
    again = {"status": {"containerStatuses": [{"restartCount": 1, "ready": True}]}}
    namespace.wait("a", again)
