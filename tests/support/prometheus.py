"""A real Prometheus on loopback, with the configuration and the alerts of deploy/."""

import contextlib
import json
import urllib.error
import urllib.request
from urllib.parse import urlencode, urlsplit

import yaml

from minikubelet.controlplane.process import Child, free_ports
from minikubelet.testing import eventually
from tests.support.tools import DEPLOY, tool

CONFIG = DEPLOY / "prometheus" / "prometheus.yaml"
_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Prometheus:
    def __init__(self, port):
        self.url = f"http://127.0.0.1:{port}"

    def api(self, route, **query):
        try:
            with _direct.open(f"{self.url}/api/v1/{route}?{urlencode(query)}", timeout=30) as reply:
                return json.load(reply)["data"]
        except urllib.error.HTTPError as error:
            raise AssertionError(f"{route} {query}: {error.read().decode()}") from None

    def query(self, expression):
        """Return the labels and the value of each series."""
        found = self.api("query", query=expression)["result"]
        return [(series["metric"], float(series["value"][1])) for series in found]

    def by(self, label, expression):
        """Return the sums that are not zero, by the value of one label."""
        sums = self.query(f"sum by ({label}) ({expression}) != 0")
        return {labels.get(label): value for labels, value in sums}


def shipped_config():
    """deploy/'s configuration, at a test's pace."""
    config = yaml.safe_load(CONFIG.read_bytes())
    config["global"] = {"scrape_interval": "500ms", "evaluation_interval": "500ms"}
    config["rule_files"] = [str((CONFIG.parent / file).resolve()) for file in config["rule_files"]]
    return config


def scraping(folder, *nodes):
    """A Prometheus that scrapes these agents under the job `minikubelet`, for a `with` block."""
    config = shipped_config()
    (job,) = config["scrape_configs"]
    del job["kubernetes_sd_configs"], job["relabel_configs"]
    job["static_configs"] = [{"targets": [urlsplit(node.metrics_url).netloc for node in nodes]}]
    return running(folder, config)


@contextlib.contextmanager
def running(folder, config):
    """Start Prometheus, and wait until it has scraped its targets."""
    file = folder / "prometheus.yaml"
    file.write_text(yaml.safe_dump(config))
    (port,) = free_ports(0)
    command = [
        str(tool("prometheus")),
        f"--config.file={file}",
        f"--storage.tsdb.path={folder / 'tsdb'}",
        f"--web.listen-address=127.0.0.1:{port}",
    ]
    child, server = Child("prometheus", command, folder / "prometheus.log"), Prometheus(port)

    def has_scraped():
        if child.exit_code is not None:
            raise RuntimeError(child.describe())
        with contextlib.suppress(OSError):
            targets = server.api("targets")["activeTargets"]
            assert len(server.query("up == 1")) == len(targets), targets
            return targets

    try:
        eventually(has_scraped)
        yield server
    finally:
        child.stop()
