"""Short ways to write JSON Schema."""

from playchest.core.json_type import Json

TEXT: Json = {"type": "string"}
SWITCH: Json = {"type": "boolean"}
OBJECT: Json = {"type": "object"}
NUMBER: Json = {"type": "number"}
WHOLE: Json = {"type": "integer"}
COUNT: Json = {"type": "integer", "minimum": 0}
PLAIN_TEXT: Json = {"type": "string", "contentMediaType": "text/plain"}
"""As a whole body or answer, which is then not JSON."""


def text(max_length: int) -> Json:
    return {"type": "string", "maxLength": max_length}


def list_of(items: Json, **limits: int) -> Json:
    return {"type": "array", "items": items, **limits}


def map_of(values: Json) -> Json:
    return {"type": "object", "additionalProperties": values}


def any_of(*schemas: Json) -> Json:
    return {"anyOf": list(schemas)}


def or_null(schema: Json) -> Json:
    return any_of(schema, {"type": "null"})


def named(name: str) -> Json:
    """One of `answers.NAMED`."""
    return {"$ref": f"#/components/schemas/{name}"}


def answer(required: Json, **optional: Json) -> Json:
    """An object that is sent, and may gain fields."""
    return {"type": "object", "properties": required | optional, "required": list(required)}


def request(required: Json | None = None, /, **optional: Json) -> Json:
    """An object that is received: no other field is taken, and null counts as left out."""
    nullable = {name: or_null(schema) for name, schema in optional.items()}
    return answer(required or {}, **nullable) | {"additionalProperties": False}
