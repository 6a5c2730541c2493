"""The identity that agents have in the tests: a service account with the chart's own roles."""

import json

from tests.support.chart import render

RBAC = "rbac.authorization.k8s.io"
ACCOUNT = "agent"
EVERYTHING = {
    "staticPods": {"any": ""},
    "config": {"adopt": ["any=one"], "devices": ["any=1"], "device-classes": True},
}


def agent_kubeconfig(home, folder, rules=None, **values):
    """Make an account in the namespace `home`, and return the path of a kubeconfig for it.

    Its rights are `rules`, or else the chart's under `values`, by default with every feature.
    """
    name = role_name(home)
    roles = render(**EVERYTHING | values) if rules is None else {}
    everywhere = roles["ClusterRole/minikubelet"]["rules"] if roles else rules
    home.apply({"apiVersion": "v1", "kind": "ServiceAccount", "metadata": {"name": ACCOUNT}})
    owner, _ = home.apply(_bound("ClusterRole", everywhere, home, {"name": name}))
    if roles:
        role = roles["Role/minikubelet"]
        reference = {key: owner[key] for key in ("apiVersion", "kind")}
        owners = [reference | {"name": name, "uid": owner["metadata"]["uid"]}]
        for thing in _bound("Role", role["rules"], home, {"name": name, "ownerReferences": owners}):
            place = f"namespaces/{role['metadata']['namespace']}/{thing['kind'].lower()}s"
            home.request("POST", f"/apis/{RBAC}/v1/{place}", thing)
    config = json.loads(home.kubectl("config", "view", "--minify", "--flatten", "-o", "json"))
    token = home.kubectl("create", "token", ACCOUNT, "--duration=12h").strip()
    config["users"][0]["user"] = {"token": token}
    path = folder / f"{home.name}.kubeconfig"
    path.write_text(json.dumps(config))
    return path


def role_name(home):
    return f"minikubelet-{home.name}"


def _bound(kind, rules, home, metadata):
    named = {"apiVersion": f"{RBAC}/v1", "metadata": metadata}
    binding = {
        "roleRef": {"apiGroup": RBAC, "kind": kind, "name": metadata["name"]},
        "subjects": [{"kind": "ServiceAccount", "name": ACCOUNT, "namespace": home.name}],
    }
    return [named | {"kind": kind, "rules": rules}, named | {"kind": f"{kind}Binding"} | binding]
