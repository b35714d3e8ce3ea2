"""Checking what a request holds, with refusals that name the field.

It is no library's, since the static build runs it too: jsonschema needs a compiled extension, and
fastjsonschema would add 0.2 to 0.6 s to that build's start.
"""

import json
from typing import Any

from playchest.core.errors import either, quote
from playchest.core.json_type import Json
from playchest.tables.errors import malformed

_TYPES: dict[str, tuple[tuple[type, ...], str]] = {
    "string": ((str,), "text"),
    "boolean": ((bool,), "true or false"),
    "integer": ((int,), "a whole number"),
    "number": ((int, float), "a number"),
    "array": ((list,), "a list"),
    "object": ((dict,), "a JSON object"),
}


def decode_json(content: bytes | str, what: str = "the request's body") -> object:
    try:
        return json.loads(content)
    except (ValueError, RecursionError) as error:
        raise malformed(f"{what} is not valid JSON") from error


def whole_number(name: str, text: str) -> int:
    """From a path or a query."""
    if not (text.isascii() and text.isdigit() and len(text) < 19):
        raise malformed(f"{name} must be a whole number from 0 up, not {quote(text)}")
    return int(text)


def check(schema: Json, value: object, what: str = "the request") -> Json:
    """The fields of an object that a `json_schema.request` describes, without those that are null.

    It checks types and upper limits. Whatever depends on the game is for the handler to check.
    """
    if not isinstance(value, dict):
        raise malformed(f"{what} must be a JSON object, not {quote(value)}")
    properties = schema["properties"]
    for key in value:
        if key not in properties:
            raise malformed(f"{what} has no field {quote(key)}; use {either(properties)}")
    fields = {}
    for key, field in properties.items():
        if value.get(key) is not None:
            fields[key] = _checked_field(key, field.get("anyOf", [field])[0], value[key])
        elif key in schema["required"]:
            raise malformed(f"{what} needs the field {quote(key)}")
    return fields


def _checked_field(key: str, schema: Json, value: Any) -> Any:
    types, wanted = _TYPES[schema["type"]]
    if type(value) not in types:
        raise malformed(f"{key} must be {wanted}, not {quote(value)}")
    for limit, unit in (("maxLength", "characters"), ("maxItems", "entries")):
        if limit in schema and len(value) > schema[limit]:
            raise malformed(f"{key} may have {schema[limit]} {unit} at most, not {len(value)}")
    if "maximum" in schema and not schema["minimum"] <= value <= schema["maximum"]:
        span = f"from {schema['minimum']} to {schema['maximum']} {schema['description']}"
        raise malformed(f"{key} must be {span}, not {quote(value)}")
    if values := schema.get("additionalProperties"):
        return {
            name: _checked_field(f"{quote(name)} in {key}", values, each)
            for name, each in value.items()
        }
    if (items := schema.get("items")) is None:
        return value
    if "properties" in items:
        return [check(items, item, items["title"]) for item in value]
    types, wanted = _TYPES[items["type"]]
    if any(type(item) not in types for item in value):
        raise malformed(f"{key} must be a list of {wanted}")
    return value
