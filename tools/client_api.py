"""Write the client's routes and types, from Python's: python -m tools.client_api"""

import json
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, get_args, get_origin, get_type_hints, is_typeddict

from playchest.core.json_type import Json
from playchest.games import GAMES
from playchest.tables.answers import NAMED
from playchest.tables.api import operations

FOLDER = Path(__file__).parents[1] / "src/playchest/client"

_HEAD = "// Derived from {} by `make format`. Do not edit it.\n\n"
_SIMPLE = {"string": "string", "boolean": "boolean", "integer": "number", "number": "number"}
_PYTHON_TYPES = {str: "string", bool: "boolean", int: "number", NoneType: "null"}
_PYTHON_TYPES |= {list: "Array", dict: "Record"}


def files() -> dict[str, str]:
    head = _HEAD.format("tables/api.py")
    drawn = [name for name in GAMES if (FOLDER / "games" / name).is_dir()]
    views = {f"games/{name}/view-type.js": _view(name) for name in drawn}
    return {"app/api-routes.js": head + _routes(), "app/api-types.js": head + _types(), **views}


def _view(game: str) -> str:
    scene = get_type_hints(GAMES[game].display.scene)["return"]
    typedef = f"/** @typedef {{{_annotated_type(scene)}}} View */"
    return f"{_HEAD.format(f'games/{game}/view.py')}{typedef}\n\nexport {{}};\n"


def _annotated_type(hint: Any) -> str:
    if is_typeddict(hint):
        fields = (f"{name}: {_annotated_type(each)}" for name, each in get_type_hints(hint).items())
        return f"{{ {', '.join(fields)} }}"
    parts = list(map(_annotated_type, get_args(hint)))
    if get_origin(hint) is UnionType:
        return " | ".join(parts)
    name = _PYTHON_TYPES[get_origin(hint) or hint]
    return f"{name}<{', '.join(parts)}>" if parts else name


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
