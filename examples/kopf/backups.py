#!/usr/bin/env python3
"""A small operator: it runs a Job for each Backup, and reports when that has succeeded.

Its webhook refuses a Backup that names no database. It knows nothing of minikubelet.
"""

import os

import kopf
from kubernetes_asyncio import client, config


@kopf.on.startup()
def configure(settings, **_):
    config.load_incluster_config()
    settings.admission.server = kopf.WebhookServer(
        addr="0.0.0.0", port=9443, certfile="/certs/tls.crt", pkeyfile="/certs/tls.key"
    )


@kopf.on.validate("example.com", "backups", id="validate")
def validate(spec, **_):
    if not spec.get("database"):
        raise kopf.AdmissionError("spec.database is required")


@kopf.on.create("example.com", "backups")
async def start_job(name, namespace, spec, **_):
    container = {"name": "dump", "image": "postgres:17", "command": ["pg_dump", spec["database"]]}
    job = {
        "metadata": {"name": name, "labels": {"example.com/backup": name}},
        "spec": {"template": {"spec": {"restartPolicy": "OnFailure", "containers": [container]}}},
    }
    kopf.append_owner_reference(job)
    async with client.ApiClient() as api:
        await client.BatchV1Api(api).create_namespaced_job(namespace, job)


@kopf.on.event("batch", "jobs", labels={"example.com/backup": kopf.PRESENT})
async def report(name, namespace, status, type, **_):  # noqa: A002 - kopf's name for it
    if type != "DELETED" and status.get("succeeded"):
        done = [{"op": "add", "path": "/status", "value": {"phase": "Done"}}]
        async with client.ApiClient() as api:
            await client.CustomObjectsApi(api).patch_namespaced_custom_object(
                "example.com", "v1", namespace, "backups", name, done
            )


if __name__ == "__main__":
    kopf.configure()
    kopf.run(standalone=True, namespaces=[os.environ["NAMESPACE"]])
