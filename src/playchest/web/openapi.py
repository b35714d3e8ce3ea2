"""The OpenAPI description, derived from the table of operations."""

from collections.abc import Mapping

from playchest import __version__
from playchest.core.json_type import Json
from playchest.tables.answers import NAMED
from playchest.tables.json_schema import COUNT, TEXT, named
from playchest.tables.operation import Operation


def describe_api(operations: Mapping[str, Operation]) -> Json:
    paths: Json = {}
    for name, operation in operations.items():
        paths.setdefault(operation.path, {})[operation.method.lower()] = _describe(name, operation)
    return {
        "openapi": "3.1.0",
        "info": {"title": "playchest", "version": __version__},
        "paths": paths,
        "components": {
            "schemas": NAMED,
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }


def _describe(name: str, operation: Operation) -> Json:
    in_path = {"table_id": TEXT} if operation.is_at_table else {}
    in_path |= dict.fromkeys(operation.path_numbers, COUNT)
    refusal = {"description": "Refused", **_content(named("Refusal"))}
    done = {"description": "Done", **(_content(operation.answer) if operation.answer else {})}
    described: Json = {
        "summary": operation.summary,
        "parameters": [
            *({"name": key, "in": "query", "schema": COUNT} for key in operation.query),
            *({"name": k, "in": "path", "required": True, "schema": v} for k, v in in_path.items()),
        ],
        "responses": {str(operation.status.value): done, "4XX": refusal, "5XX": refusal},
    }
    if operation.body:
        described["requestBody"] = {"required": True, **_content(operation.body)}
    if operation.is_at_table or name == "change_network":
        described["security"] = [{"token": []}]
    return described


def _content(schema: Json) -> Json:
    return {"content": {schema.get("contentMediaType", "application/json"): {"schema": schema}}}
