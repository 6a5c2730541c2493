import os

import pytest

from minikubelet.cli.main import application
from minikubelet.cli.options import NO_RUN_OPTIONS
from minikubelet.cli.resolve import settings_of
from minikubelet.cli.sources import gather


@pytest.fixture
def settings_for(monkeypatch, tmp_path):
    """Resolves a command line of `run`, with these variables and this config file's content."""
    for name in list(os.environ):
        if name.startswith("MINIKUBELET_"):
            monkeypatch.delenv(name)

    def read(*flags, config=None, defaults=None, **variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        if config is not None:
            path = tmp_path / "config.yaml"
            path.write_bytes(config if isinstance(config, bytes) else config.encode())
            flags = (*flags, "--config", str(path))
        _, bound, _ = application(()).parse_args(
            ["run", *flags], exit_on_error=False, print_error=False
        )
        return settings_of(gather(bound.arguments.get("options", NO_RUN_OPTIONS), defaults or {}))

    return read
