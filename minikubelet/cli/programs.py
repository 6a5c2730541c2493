"""`--program`: the user's choices, and the proof at start-up that they can be sandboxed."""

import os
import shutil
from pathlib import Path

from msgspec.structs import replace

from minikubelet.cli.sources import Value
from minikubelet.model.errors import UserError
from minikubelet.model.settings import AgentSettings, ProgramChoice, SandboxSettings


def programs_of(value: Value) -> tuple[ProgramChoice, ...]:
    def choice(text: str) -> ProgramChoice:
        image, _, file = (part.strip() for part in text.partition("="))
        if not image or not file:
            raise ValueError(
                f"{text!r} is not IMAGE=PATH, such as example.com/operator=bin/manager"
            )
        path = (value.folder / os.path.expanduser(file)).absolute()  # noqa: PTH111
        if not path.is_file():
            raise ValueError(f"{path} is not a file")
        return ProgramChoice(image, path)

    return tuple(value.parse_all(choice, commas=False))


def with_sandbox(settings: AgentSettings) -> AgentSettings:
    """Refuses unless a sandbox can be made here."""
    if not settings.programs:
        return settings
    from minikubelet.programs import trial
    from minikubelet.programs.machine import SandboxError, require_linux

    configs = settings.cluster.kubeconfig or os.environ.get("KUBECONFIG", "")
    # Under `up`, the kubeconfig's folder is the cluster's.
    private = [Path.home(), *(Path(each).parent for each in configs.split(os.pathsep) if each)]
    try:
        require_linux()
        sandbox = SandboxSettings(_bubblewrap(), tuple(each.resolve() for each in private))
        trial.run(sandbox)
    except SandboxError as error:
        raise UserError(
            f"--program runs only in a sandbox, and none can be made here: {error}. Run the "
            "program yourself, and send its Service to it with `up --route NAMESPACE/SERVICE=PORT`"
        ) from error
    for each in settings.programs:
        trial.examine_now(each.path)
    return replace(settings, sandbox=sandbox)


def _bubblewrap() -> Path:
    from minikubelet.controlplane.conda_forge import fetch
    from minikubelet.programs.bubblewrap import is_recent
    from minikubelet.programs.machine import SandboxError

    if (found := shutil.which("bwrap")) and is_recent(Path(found)):
        return Path(found).absolute()
    try:
        return fetch("bubblewrap>=0.10") / "bwrap"
    except UserError as error:
        raise SandboxError(f"bubblewrap 0.10 or newer is not on PATH, and {error}") from error
