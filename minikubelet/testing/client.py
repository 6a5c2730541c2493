"""The helpers that a cluster and a namespace share: apply, read, change and wait."""

import asyncio
import subprocess
import textwrap
from collections.abc import Callable, Sequence
from http import HTTPStatus
from urllib.parse import urlencode

import msgspec
import yaml

from minikubelet.kube.discovery import Resource
from minikubelet.testing.api import Api, ApiError, Json
from minikubelet.testing.manifests import Manifest, objects
from minikubelet.testing.waiting import DELETED, PATIENCE, State, holds

# "deployment/web", a pod's bare name, or an object that the server returned.
Target = str | Json
REPORTED = 5  # objects of a kind that a failed wait describes


class Client:
    """Acts on objects in one namespace, and on those that belong to none."""

    def __init__(self, api: Api, namespace: str) -> None:
        self._api, self._namespace = api, namespace

    def apply(self, manifest: Manifest) -> list[Json]:
        """Create or update each object, and return them as the server has them."""
        return [self._apply(thing)[0] for thing in objects(manifest)]

    def get(self, target: Target) -> Json:
        return self._api.get(self._path(target))

    def get_all(self, kind: str, selector: str = "") -> list[Json]:
        return self._api.items(self._api.resource(kind), self._namespace, labelSelector=selector)[0]

    def patch(self, target: Target, patch: Json | list[Json], subresource: str = "") -> Json:
        """Send a list as a JSON patch, and a dictionary as a strategic merge patch."""
        path = self._path(target, subresource)

        def send(kind: str) -> Json:
            _, reply = self._api.request("PATCH", path, patch, f"application/{kind}-patch+json")
            return msgspec.json.decode(reply, type=Json)

        try:
            return send("json" if isinstance(patch, list) else "strategic-merge")
        except ApiError as error:
            if error.status != HTTPStatus.UNSUPPORTED_MEDIA_TYPE:
                raise
        return send("merge")  # all that a custom resource takes

    def delete(self, target: Target, grace: int | None = None) -> None:
        """Ask for deletion, dependents included, and return without waiting for it."""
        options = {"gracePeriodSeconds": grace, "propagationPolicy": "Background"}
        self._api.request("DELETE", self._path(target), options)

    def events(self, target: Target) -> list[Json]:
        """Return the events about every object that has had this kind and name, oldest first."""
        resource, name, namespace = self._resolve(target)
        about = f"involvedObject.kind={resource.kind},involvedObject.name={name}"
        where = namespace if resource.namespaced else "default"
        found, _ = self._api.items(self._api.resource("events"), where, fieldSelector=about)
        return sorted(found, key=lambda event: int(event["metadata"]["resourceVersion"]))

    def logs(self, target: Target, container: str = "", *, previous: bool = False) -> str:
        """Return a pod's log. With `previous`, that of the attempt before its last restart."""
        query = urlencode({"container": container, "previous": previous})
        _, text = self._api.request("GET", f"{self._path(target, 'log')}?{query}")
        return text.decode(errors="replace")

    def exec(
        self, target: Target, *command: str, container: str = "", stdin: str = ""
    ) -> subprocess.CompletedProcess[str]:
        """Run a command in a pod, and return its `returncode`, `stdout` and `stderr`."""
        resource, name, namespace = self._resolve(target)
        flags = [f"--namespace={namespace}", f"--container={container}", f"--stdin={bool(stdin)}"]
        line = ["exec", "--quiet", *flags, f"{resource.plural}/{name}", "--", *command]
        return self._run_kubectl(line, stdin, PATIENCE)

    def request(self, method: str, path: str, body: object = None) -> str:
        """Send any request to the API server, and return the text of its reply."""
        return self._api.request(method, path, body)[1].decode()

    def kubectl(self, *args: str, stdin: str = "", timeout: float = PATIENCE) -> str:
        """Run kubectl and return its output. Fail the test, with its errors, if it fails."""
        __tracebackhide__ = True
        run = self._run_kubectl(args, stdin, timeout)
        if run.returncode:
            raise AssertionError(f"kubectl {' '.join(args)}: exit {run.returncode}: {run.stderr}")
        return run.stdout

    @property
    def kubectl_command(self) -> list[str]:
        """The start of a kubectl command line, for tests that run it themselves."""
        return [*self._api.kubectl, f"--namespace={self._namespace}"]

    def wait(self, target: Target, state: State = None, timeout: float = PATIENCE) -> Json:
        """Wait until the object exists and is in `state`, and return it as it then was.

        A state is a phase ("Succeeded"), a condition ("Ready", "Ready=False"), "Deleted", a part
        of the object as a dictionary, or a function of the object.
        """
        __tracebackhide__ = True
        resource, name, namespace = self._resolve(target)
        count = 0 if state == DELETED else 1
        query = {"fieldSelector": f"metadata.name={name}"}
        what = f"{resource.kind.lower()}/{name}"
        return next(iter(self._wait(what, resource, namespace, query, state, count, timeout)), {})

    def wait_all(
        self,
        kind: str,
        state: State = None,
        *,
        count: int,
        selector: str = "",
        timeout: float = PATIENCE,
    ) -> list[Json]:
        """Wait until exactly `count` objects match the selector, each in `state`."""
        __tracebackhide__ = True
        resource, query = self._api.resource(kind), {"labelSelector": selector}
        what = f"exactly {count} {resource.plural} {selector}".strip()
        return self._wait(what, resource, self._namespace, query, state, count, timeout)

    async def wait_async(
        self,
        target: Target,
        state: State = None,
        timeout: float = PATIENCE,  # noqa: ASYNC109 - its end gives a report, not a bare TimeoutError
    ) -> Json:
        """`wait`, leaving the event loop free for the program under test."""
        __tracebackhide__ = True
        return await asyncio.to_thread(self.wait, target, state, timeout)

    def _run_kubectl(
        self, args: Sequence[str], stdin: str, timeout: float
    ) -> subprocess.CompletedProcess[str]:
        command = [*self.kubectl_command, *args]
        return subprocess.run(
            command, input=stdin, capture_output=True, text=True, timeout=timeout, check=False
        )

    def _wait(
        self,
        what: str,
        resource: Resource,
        namespace: str,
        query: dict[str, str],
        state: State,
        count: int,
        timeout: float,
    ) -> list[Json]:
        __tracebackhide__ = True
        found: list[Json] = []
        for found in self._api.follow(resource, namespace, timeout, **query):
            if len(found) == count and all(holds(state, thing) for thing in found):
                return found
        wanted = "to exist" if state is None else f"to be {getattr(state, '__name__', state)}"
        lines = [f"waited {timeout:g} s for {what} {wanted}; found {len(found)}"]
        lines += self._describe(found, lambda thing: holds(state, thing))
        if resource.kind != "Pod":  # what a Deployment or a Job lacks shows in its pods
            pods, _ = self._api.items(self._api.resource("pods"), namespace)
            lines += self._describe(pods, lambda pod: holds("Ready", pod))
        raise AssertionError("\n".join(lines))

    def _describe(self, things: list[Json], is_fine: Callable[[Json], bool]) -> list[str]:
        lines = []
        for thing in sorted(things, key=is_fine)[:REPORTED]:
            lines.append(f"{thing['kind'].lower()}/{thing['metadata']['name']}:")
            events = [
                f"{event.get('type')} {event.get('reason')}: {event.get('message')}"
                for event in self.events(thing)
            ]
            facts = {"status": thing.get("status"), "events": events}
            lines.append(textwrap.indent(yaml.safe_dump(facts, sort_keys=False, width=200), "  "))
        return lines

    def _apply(self, thing: Json) -> tuple[Json, bool]:
        """Return the stored object, and whether it is new."""
        options = "fieldManager=pytest&fieldValidation=Strict"
        path = self._path(thing)
        if thing.get("metadata", {}).get("name"):
            kind = "application/apply-patch+yaml"
            status, reply = self._api.request("PATCH", f"{path}?{options}&force=true", thing, kind)
        else:
            status, reply = self._api.request("POST", f"{path}?{options}", thing)
        return msgspec.json.decode(reply, type=Json), status == HTTPStatus.CREATED

    def _resolve(self, target: Target) -> tuple[Resource, str, str]:
        """Return the target's resource, name and namespace."""
        if isinstance(target, str):
            kind, _, name = target.rpartition("/")
            return self._api.resource(kind or "pod"), name, self._namespace
        metadata = target.get("metadata", {})
        resource = self._api.resource(f"{target['apiVersion']}/{target['kind']}")
        return resource, metadata.get("name", ""), metadata.get("namespace") or self._namespace

    def _path(self, target: Target, subresource: str = "") -> str:
        resource, name, namespace = self._resolve(target)
        return resource.path(namespace, name, subresource)
