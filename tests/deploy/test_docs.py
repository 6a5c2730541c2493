"""The tables of the manual say what the chart and the agent have."""

import re

import yaml

from minikubelet.kube.stats import Stats
from minikubelet.node.observe.metrics import DEFINITIONS
from minikubelet.server.metrics import FleetMetrics
from tests.support.chart import CHART, render
from tests.support.rights import EVERYTHING
from tests.support.tools import ROOT


def rows(page, heading):
    """The cells of each table row under a second-level heading."""
    section = (ROOT / "docs" / page).read_text().partition(f"\n## {heading}\n")[2]
    lines = section.partition("\n## ")[0].splitlines()
    return [line.split("|")[1:] for line in lines if line.startswith("| `")]


def names(cell):
    return re.findall(r"`([\w/]+)`", cell)


async def test_every_metric_is_listed():
    text = (await FleetMetrics(list, Stats(), []).render()).decode()
    served = {*re.findall(r"# TYPE (minikubelet_\w+)", text)}
    served |= {definition.name for definition in DEFINITIONS.values()}
    assert {name for row in rows("monitoring.md", "Metrics") for name in names(row[0])} == served


def test_every_alert_is_listed():
    (group,) = yaml.safe_load((CHART / "alerts.yaml").read_bytes())["groups"]
    listed = [name for row in rows("monitoring.md", "Alerts") for name in names(row[0])]
    assert listed == [rule["alert"] for rule in group["rules"]]


def test_every_right_is_listed():
    things = render(**EVERYTHING)
    rules = things["ClusterRole/minikubelet"]["rules"] + things["Role/minikubelet"]["rules"]
    assert {
        (resource, verb)
        for row in rows("cluster.md", "Rights")
        for resource in names(row[0])
        for verb in re.findall(r"\w+", row[1])
    } == {(each, verb) for rule in rules for each in rule["resources"] for verb in rule["verbs"]}
