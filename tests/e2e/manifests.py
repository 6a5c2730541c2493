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


def claim_template(name, device_class):
    """For one device."""
    request = {"name": "device", "exactly": {"deviceClassName": device_class}}
    return {
        "apiVersion": "resource.k8s.io/v1",
        "kind": "ResourceClaimTemplate",
        "metadata": {"name": name},
        "spec": {"spec": {"devices": {"requests": [request]}}},
    }


def claiming(name, template):
    """A pod that logs the devices that it gets."""
    use = {"claims": [{"name": "device"}]}
    main = container(sh="echo $ALLOCATED_DEVICES; sleep 86400", resources=use)
    claims = [{"name": "device", "resourceClaimTemplateName": template}]
    return pod(name, containers=[main], resourceClaims=claims)
