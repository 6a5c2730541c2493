"""Programs from conda-forge, without conda."""

import asyncio
import sys
from collections.abc import Sequence
from pathlib import Path

from minikubelet.controlplane.cache import cached
from minikubelet.model.errors import UserError


def fetch(*specs: str, pins: Sequence[str] = ()) -> Path:
    """The `bin` folder of these packages. `pins` narrow them, and are no part of its name."""
    return cached(
        "+".join(specs), lambda draft, prefix: asyncio.run(_install([*specs, *pins], draft, prefix))
    )


async def _install(specs: list[str], draft: Path, prefix: Path) -> None:
    try:
        import rattler
    except ImportError as error:
        raise UserError(
            "fetching Kubernetes needs the local extra: pip install 'minikubelet[local]', "
            "or name a folder of your own binaries"
        ) from error
    names = ", ".join(specs)
    print(f"Fetching {names} from conda-forge into {prefix.parent}, once", file=sys.stderr)
    client = rattler.Client.default_client()
    try:
        records = await rattler.solve(
            ["conda-forge"],
            specs,
            gateway=rattler.Gateway(draft.with_name("index"), client=client, show_progress=True),
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        await rattler.install(
            records,
            draft,
            cache_dir=draft.with_name("packages"),
            alternative_target_prefix=prefix,
            client=client,
        )
    except Exception as error:  # rattler's errors have no common base
        raise UserError(f"cannot fetch {names}: {' '.join(str(error).split())}") from error
