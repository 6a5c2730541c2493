"""A local program never starts without a real token. A script gets one when it looks."""

from unittest.mock import Mock

import pytest

from minikubelet.model.objects import Fetched
from tests.e2e.manifests import container
from tests.node.rig import Rig

ACCOUNT = "serviceaccounts", "default"
SOURCES = [{"serviceAccountToken": {"path": "token"}}, {"configMap": {"name": "kube-root-ca.crt"}}]


@pytest.fixture
def programs():
    return Mock(serves=lambda image: image == "operator", **{"start().termination_log": bytes})


@pytest.fixture
def rig(programs):
    programs.reset_mock()
    rig = Rig(programs=programs, real_tokens=True)
    rig.objects["configmaps", "kube-root-ca.crt"] = Fetched(True, {"ca.crt": b"real"})
    yield rig
    rig.check()


def create(rig, **fields):
    main = container(**fields, volumeMounts=[{"name": "api", "mountPath": "/api"}])
    volume = {"name": "api", "projected": {"sources": SOURCES}}
    rig.create("app", containers=[main], volumes=[volume])


def test_a_simulated_container_costs_no_request(rig):
    create(rig, image="nginx")
    assert rig.pods["app"]["status"]["phase"] == "Running"
    assert rig.requests == []


def test_a_script_waits_for_the_token_that_it_reads(rig):
    rig.objects[ACCOUNT], rig.latency = Fetched(True, {"token": b"first"}), 1
    create(rig, sh="cat /api/token >/dev/termination-log; exit 1")
    rig.advance(2.5)
    assert rig.main("app").state.terminated.message == "first"


def test_a_program_waits_for_its_token(rig, programs):
    rig.objects[ACCOUNT] = Fetched(False, error="forbidden")
    create(rig, image="operator")
    [status] = rig.pods["app"]["status"]["containerStatuses"]
    assert status["state"]["waiting"]["message"] == "failed to fetch token: forbidden"
    programs.start.assert_not_called()

    rig.objects[ACCOUNT] = Fetched(True, {"token": b"first"})
    rig.advance(5)
    [mount] = programs.start.call_args.args[0].config.mounts
    assert mount.files.read() == {"token": b"first", "ca.crt": b"real"}


def test_a_renewed_token_replaces_the_last_and_a_failure_does_not(rig, programs):
    rig.objects[ACCOUNT] = Fetched(True, {"token": b"first"})
    create(rig, image="operator")
    [mount] = programs.start.call_args.args[0].config.mounts

    def after(answer):
        rig.objects[ACCOUNT] = answer
        rig.advance(2)
        mount.files.refresh(None)
        rig.advance(2)
        return mount.files.read()["token"]

    assert after(Fetched(False, error="timeout")) == b"first"
    assert after(Fetched(True, {"token": b"second"})) == b"second"
