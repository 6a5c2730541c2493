"""Short ways to write the manifests that end-to-end tests apply."""


def container(name="main", *, sh=None, image="nginx", requests=None, **fields):
    """A container that runs until stopped, or runs the script `sh`."""
    if sh is not None:
        image, fields["command"] = "busybox:1.36", ["sh", "-c", sh]
    if requests:
        fields["resources"] = {"requests": requests}
    return {"name": name, "image": image} | fields


def pod(name, *, node=None, sh=None, requests=None, labels=None, annotations=None, **spec):
    """A pod for the scheduler to place or, given a node's name, bound to it."""
    defaults = {
        "containers": [container(sh=sh, requests=requests)],
        "terminationGracePeriodSeconds": 1,
    }
    return {
        "apiVersion": "v1",
        "kind": "Pod",
        "metadata": {"name": name, "labels": labels or {}, "annotations": annotations or {}},
        "spec": defaults | ({"nodeName": node} if node else {}) | spec,
    }


def deployment(name, replicas=1, **options):
    """A Deployment of `pod(**options)`, whose pods have the label app=NAME."""
    template = pod(name, labels={"app": name}, **options)
    del template["apiVersion"], template["kind"], template["metadata"]["name"]
    return {
        "apiVersion": "apps/v1",
        "kind": "Deployment",
        "metadata": {"name": name},
        "spec": {
            "replicas": replicas,
            "selector": {"matchLabels": {"app": name}},
            "template": template,
        },
    }


def scripted(**keys):
    """Annotations: `scripted(run_for="3s")`."""
    return {f"minikubelet/{key.replace('_', '-')}": str(value) for key, value in keys.items()}
