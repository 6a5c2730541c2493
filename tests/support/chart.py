"""Renders the Helm chart. As a program, it prints the kustomize base."""

import json

import yaml

from tests.support.tools import DEPLOY, run

CHART = DEPLOY / "chart"
BASE = DEPLOY / "base"


def template(*flags, release="minikubelet", namespace="minikubelet", **values):
    flags = "--namespace", namespace, "--values", "-", *flags
    return run("helm", "template", release, CHART, *flags, stdin=json.dumps(values))


def render(*flags, **values):
    """Return the chart's objects by `kind/name`."""
    things = filter(None, yaml.safe_load_all(template(*flags, **values)))
    return {f"{thing['kind']}/{thing['metadata']['name']}": thing for thing in things}


def base():
    return "# Rendered from deploy/chart by `make manifests`.\n" + template("--no-hooks")


if __name__ == "__main__":
    print(base(), end="")
