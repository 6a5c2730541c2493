"""No field of a pod's spec is ignored by accident: each is in one of docs/fields.md's tables."""

import json
import re
from collections import defaultdict

import msgspec.inspect
from kubernetes_asyncio import client

from minikubelet.model.pod import PodSpec
from tests.support.tools import ROOT

HONOURED, IDLE = "Honoured", "No effect"
ALIASES = {"EphemeralContainer": "Container"}


def documented(heading):
    """Pairs of a type and a field, from the first two cells of each row."""
    section = (ROOT / "docs/fields.md").read_text().partition(f"\n## {heading}\n")[2]
    rows = re.findall(r"^\| (.*?) \| (`.*?) \|", section.partition("\n## ")[0], re.MULTILINE)
    return {
        (kind, field)
        for kinds, fields in rows
        for kind in kinds.split(", ")
        for field in re.findall(r"`(\w+)`", fields)
    }


def walk(fields_of):
    """The fields that the model decodes, and the others. `fields_of(type)` gives each field's own
    type, or None for a plain value. What lies below a field that is not decoded is left out."""
    found = defaultdict(set)

    def visit(kind, struct):
        ours = {each.encode_name: each.type for each in struct.fields}
        for field, inner in fields_of(kind).items():
            found[HONOURED if field in ours else IDLE].add((ALIASES.get(kind, kind), field))
            if inner and field in ours:
                visit(inner, struct_in(ours[field]))

    visit("PodSpec", msgspec.inspect.type_info(PodSpec))
    return found


def struct_in(info):
    if isinstance(info, msgspec.inspect.StructType):
        return info
    return struct_in(info.types[0] if hasattr(info, "types") else info.item_type)


def test_every_field_of_the_api_servers_own_schema_is_accounted_for(cluster):
    schemas = json.loads(cluster.kubectl("get", "--raw=/openapi/v3/api/v1"))["components"][
        "schemas"
    ]

    def fields_of(kind):
        properties = schemas[f"io.k8s.api.core.v1.{kind}"]["properties"]
        inner = r'"\$ref": "#/components/schemas/io.k8s.api.core.v1.(\w+)"'
        return {
            field: next(iter(re.findall(inner, json.dumps(schema))), None)
            for field, schema in properties.items()
        }

    found = walk(fields_of)
    assert ("HTTPHeader", "value") in found[HONOURED]  # so it went deep
    for heading in (HONOURED, IDLE):
        assert found[heading] - documented(heading) == set(), heading


def test_the_tables_are_those_of_the_newest_schema():
    """The client's models are generated from the OpenAPI schema of the release that it is for."""

    def fields_of(kind):
        model = getattr(client, f"CoreV1{kind}", None) or getattr(client, f"V1{kind}")
        return {
            model.attribute_map[name]: next(iter(re.findall(r"V1(\w+)", inner)), None)
            for name, inner in model.openapi_types.items()
        }

    found = walk(fields_of)
    assert found[HONOURED] == documented(HONOURED)
    assert found[IDLE] - documented(IDLE) == set()
    assert not found[HONOURED] & documented(IDLE)
