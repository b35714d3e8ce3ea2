"""Write the client's view of the table of operations: python -m tools.client_api"""

import json
from pathlib import Path

from playchest.core.json_type import Json
from playchest.tables.answers import NAMED
from playchest.tables.api import operations

FOLDER = Path(__file__).parents[1] / "src/playchest/client/app"

_HEAD = "// Derived from tables/api.py by `make format`. Do not edit it.\n\n"
_SIMPLE = {"string": "string", "boolean": "boolean", "integer": "number", "number": "number"}


def files() -> dict[str, str]:
    return {"api-routes.js": _HEAD + _routes(), "api-types.js": _HEAD + _types()}


def _routes() -> str:
    rows = (
        f"  {name}: {json.dumps([each.method, each.path.lstrip('/')])},\n"
        for name, each in operations().items()
    )
    return f"export const ROUTES = {{\n{''.join(rows)}}};\n"


def _types() -> str:
    lines = [f"@typedef {{{_type(schema)}}} {name}" for name, schema in NAMED.items()]
    lines += ["", "@typedef {object} Operations"]
    for name, each in operations().items():
        numbers = [f"{key}?: number" for key in each.query]
        numbers += [f"{key}: number" for key in each.path_numbers]
        parts = ["table: string"] * each.is_at_table
        parts += [f"parameters?: {{ {', '.join(numbers)} }}"] * bool(numbers)
        if each.body:
            parts.append("file: Blob" if each.read_text else f"body: {_type(each.body)}")
        answer = _type(each.answer) if each.answer else "null"
        lines.append(
            f"@property {{{{ request: {{ {', '.join(parts)} }}, answer: {answer} }}}} {name}"
        )
    comment = "".join(f" * {line}".rstrip() + "\n" for line in lines)
    return f"/**\n{comment} */\n\nexport {{}};\n"


def _type(schema: Json) -> str:
    match schema:
        case {"$ref": reference}:
            return str(reference).rpartition("/")[2]
        case {"anyOf": choices}:
            return " | ".join(map(_type, choices))
        case {"items": items}:
            return f"Array<{_type(items)}>"
        case {"properties": properties, "required": required}:
            fields = (f"{k}{'?' * (k not in required)}: {_type(v)}" for k, v in properties.items())
            return f"{{ {', '.join(fields)} }}"
        case {"additionalProperties": values}:
            return f"Record<string, {_type(values)}>"
        case {"type": "object"}:
            return "any"
    return _SIMPLE.get(schema["type"], "null")


if __name__ == "__main__":
    for name, content in files().items():
        (FOLDER / name).write_text(content, "utf-8", newline="\n")
