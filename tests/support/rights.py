"""The identity that agents have in the tests: a service account with a role of its own."""

import json

RBAC = "rbac.authorization.k8s.io"


def agent_rules():
    return [{"apiGroups": ["*"], "resources": ["*"], "verbs": ["*"]}]


def agent_kubeconfig(home, folder, rules=None):
    """Make an account in the namespace `home`, and return the path of a kubeconfig for it."""
    named = {"apiVersion": f"{RBAC}/v1", "metadata": {"name": f"minikubelet-{home.name}"}}
    binding = {
        "roleRef": {"apiGroup": RBAC, "kind": "ClusterRole", "name": named["metadata"]["name"]},
        "subjects": [{"kind": "ServiceAccount", "name": "agent", "namespace": home.name}],
    }
    home.apply(
        [
            {"apiVersion": "v1", "kind": "ServiceAccount", "metadata": {"name": "agent"}},
            named | {"kind": "ClusterRole", "rules": agent_rules() if rules is None else rules},
            named | {"kind": "ClusterRoleBinding"} | binding,
        ]
    )
    config = json.loads(home.kubectl("config", "view", "--minify", "--flatten", "-o", "json"))
    token = home.kubectl("create", "token", "agent", "--duration=12h").strip()
    config["users"][0]["user"] = {"token": token}
    path = folder / f"{home.name}.kubeconfig"
    path.write_text(json.dumps(config))
    return path
