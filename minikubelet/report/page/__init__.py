"""One HTML file that holds its data, its scripts and Plotly, and may fetch nothing."""

import base64
import hashlib
from collections.abc import Sequence
from importlib import resources
from string import Template

import msgspec
from plotly.offline import get_plotlyjs  # type: ignore[import-untyped]

from minikubelet.report.run import Run

_SCRIPTS = ("text.js", "figures.js", "charts.js", "timeline.js", "tables.js", "main.js")


def page(runs: Sequence[Run]) -> str:
    scripts = {"plotly": get_plotlyjs(), "script": "\n".join(map(_asset, _SCRIPTS))}
    return Template(_asset("page.html")).substitute(
        scripts,
        allowed=" ".join(map(_fingerprint, scripts.values())),
        style=_asset("page.css"),
        # Users' text is only in here, where nothing but a "<" could end the element.
        runs=msgspec.json.encode(runs).decode().replace("<", r"\u003c"),
    )


def _asset(name: str) -> str:
    return resources.files(__name__).joinpath(name).read_text(encoding="utf-8")


def _fingerprint(script: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()}'"
