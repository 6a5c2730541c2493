"""A small operator: it runs a Job for each Backup, and reports when that has succeeded.

It knows nothing of minikubelet.
"""

import kopf
from kubernetes_asyncio import client, config


@kopf.on.create("example.com", "backups")
async def start_job(name, namespace, spec, **_):
    container = {"name": "dump", "image": "postgres:17", "command": ["pg_dump", spec["database"]]}
    job = {
        "metadata": {"name": name, "labels": {"example.com/backup": name}},
        "spec": {"template": {"spec": {"restartPolicy": "OnFailure", "containers": [container]}}},
    }
    kopf.append_owner_reference(job)
    async with await config.new_client_from_config() as api:
        await client.BatchV1Api(api).create_namespaced_job(namespace, job)


@kopf.on.event("batch", "jobs", labels={"example.com/backup": kopf.PRESENT})
async def report(name, namespace, status, type, **_):  # noqa: A002 - kopf's name for it
    if type != "DELETED" and status.get("succeeded"):
        done = [{"op": "add", "path": "/status", "value": {"phase": "Done"}}]
        async with await config.new_client_from_config() as api:
            await client.CustomObjectsApi(api).patch_namespaced_custom_object(
                "example.com", "v1", namespace, "backups", name, done
            )
