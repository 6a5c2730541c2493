"""A variable from a Secret that may not be read, or from a stand-in, is never silently empty."""

import pytest

from minikubelet.model.objects import Fetched
from tests.e2e.manifests import container

ENV = [
    {"name": "KEY", "valueFrom": {"secretKeyRef": {"name": "s", "key": "k"}}},
    {"name": "URL", "value": "db://$(KEY)@db"},
    {"name": "PLAIN", "value": ""},
]
ENV_FROM = [{"prefix": "APP_", "configMapRef": {"name": "c"}}]


def outcome(rig, script):
    rig.objects["secrets", "s"] = rig.objects["configmaps", "c"] = Fetched(True, withheld=True)
    main = container(sh=script, env=ENV, envFrom=ENV_FROM)
    rig.create("a", containers=[main], restartPolicy="Never")
    rig.advance(5)
    return rig.status("a").phase, "Guessed" in rig.reasons("a")


@pytest.mark.parametrize(
    "script",
    [
        'test -n "$KEY"',
        'test -z "$KEY"',
        "sh -c ': ${KEY:?}'",
        "exit $((KEY + 1))",
        'echo "$URL"',
        'echo "${APP_MODE:-off}"',
        "printenv KEY",
        "env | grep -q KEY=.",
        "awk 'BEGIN { exit !ENVIRON[\"KEY\"] }'",
        "test -n '$(KEY)'",
    ],
)
def test_to_read_one_is_a_guess(rig, script):
    assert outcome(rig, script) == ("Succeeded", True)


@pytest.mark.parametrize(
    "script", ['test -n "$PLAIN$OTHER"', 'KEY=a APP_MODE=b; test "$KEY" = "$APP_MODE"']
)
def test_other_variables_are_known(rig, script):
    assert outcome(rig, script) == ("Failed", False)
