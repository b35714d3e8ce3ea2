"""The OpenAPI description. `tables` does its own checking, so the tests hold the two together."""

import re

from playchest import __version__
from playchest.core.json_type import Json
from playchest.games import GAMES
from playchest.tables.setup import MAX_BOT_DELAY, MAX_WORD_LENGTH
from playchest.tables.shelf import MAX_SHELF_TOKENS
from playchest.tables.validation import MAX_TEXT_LENGTH
from playchest.web.qr import MAX_QR_TEXT_LENGTH
from playchest.web.settings import Limits

_TEXT, _SWITCH, _OBJECT = {"type": "string"}, {"type": "boolean"}, {"type": "object"}
_WHOLE, _NUMBER, _COUNT = {"type": "integer"}, {"type": "number"}, {"type": "integer", "minimum": 0}


def _text(longest: int) -> Json:
    return {"type": "string", "maxLength": longest}


def _list(items: Json, **more: int) -> Json:
    return {"type": "array", "items": items, **more}


def _or_null(schema: Json) -> Json:
    return {"anyOf": [schema, {"type": "null"}]}


def _given(required: Json | None = None, **optional: Json) -> Json:
    """An object in a request: no other field is taken, and null counts as left out."""
    fields = (required or {}) | {name: _or_null(schema) for name, schema in optional.items()}
    return _told(fields, *optional) | {"additionalProperties": False}


def _told(fields: Json, *optional: str) -> Json:
    required = [name for name in fields if name not in optional]
    return {"type": "object", "properties": fields, "required": required}


def _named(name: str) -> Json:
    return {"$ref": f"#/components/schemas/{name}"}


_SUMMARY = {
    "id": _TEXT,
    "game": _TEXT,
    "options": _OBJECT,
    "seats": _list(
        _told({"name": _TEXT, "picture": _TEXT, "bot": _or_null(_TEXT), "remote": _SWITCH})
    ),
    "bot_delay": _NUMBER,
    "take_backs": _SWITCH,
    "changed_at": _NUMBER,
    "version": _COUNT,
    "over": _SWITCH,
    "ending": _or_null(_TEXT),
    "actor": _or_null(_COUNT),
    "winners": _list(_COUNT),
    "record_ready": _SWITCH,
    "host": _SWITCH,
    "view": _OBJECT,
}
_STEP = {"version": _COUNT, "by": _or_null(_COUNT), "verb": _TEXT, "args": _list(_TEXT)}
_SNAPSHOT = _SUMMARY | {
    "held": _list(_COUNT),
    "shared": _SWITCH,
    "rematch": _or_null(_TEXT),
    "moves": _list(_TEXT),
    "may_take_back": _SWITCH,
    "bot_due_in": _or_null(_NUMBER),
    "log": _list(_TEXT),
    "steps": _list(_told(_STEP | {"view": _OBJECT})),
}
_SCHEMAS = {
    "Snapshot": _told(_SNAPSHOT, "steps"),
    "Shelved": {
        "anyOf": [
            _told(_SUMMARY | {"by_owner": _SWITCH}),
            _told({"id": _TEXT, "unreadable": _TEXT}),
        ]
    },
    "Admission": _told({"id": _TEXT, "token": _TEXT}),
    "Opened": _told({"id": _TEXT, "token": _TEXT, "invites": _OBJECT}),
    "Hint": _told(
        {"version": _COUNT, "best": _TEXT, "code": _TEXT, "reason": _TEXT}
        | {"moves": _list(_told({"move": _TEXT, "win": _NUMBER}))}
    ),
    "Invitation": _told({"code": _or_null(_TEXT)}),
    "Network": _told({"urls": _list(_TEXT), "public": _SWITCH, "open": _SWITCH, "owner": _SWITCH}),
    "Refusal": _told({"detail": _TEXT, "code": _TEXT}),
}


def describe_api(limits: Limits) -> Json:
    paths: Json = {}
    for route, operation in (_server_operations() | _table_operations(limits)).items():
        method, path = route.split()
        in_path = [
            {"name": name, "in": "path", "required": True, "schema": _path_schema(name)}
            for name in re.findall(r"\{(\w+)\}", path)
        ]
        operation["parameters"] += in_path
        if in_path or route == "PUT /api/network":
            operation["security"] = [{"token": []}]
        paths.setdefault(path, {})[method.lower()] = operation
    return {
        "openapi": "3.1.0",
        "info": {"title": "playchest", "version": __version__},
        "paths": paths,
        "components": {
            "schemas": _SCHEMAS,
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }


def _path_schema(name: str) -> Json:
    return _COUNT if name == "seat" else _TEXT


def _operation(
    summary: str, answer: Json | None, body: Json | None = None, query: str = "", status: int = 200
) -> Json:
    def content(schema: Json) -> Json:
        kind = "text/plain" if schema is _TEXT else "application/json"
        return {"content": {kind: {"schema": schema}}}

    refusal = {"description": "Refused", **content(_named("Refusal"))}
    done = {"description": "Done", **(content(answer) if answer else {})}
    return {
        "summary": summary,
        "parameters": [{"name": name, "in": "query", "schema": _COUNT} for name in query.split()],
        "responses": {str(status): done, "4XX": refusal, "5XX": refusal},
        **({"requestBody": {"required": True, **content(body)}} if body else {}),
    }


def _server_operations() -> Json:
    return {
        "GET /healthz": _operation("Whether the server is ready", _OBJECT),
        "GET /openapi.json": _operation("This description", _OBJECT),
        "GET /api/games": _operation(
            "The games, options and bots", _told({"games": _list(_OBJECT)})
        ),
        "GET /api/network": _operation("Where other devices find the server", _named("Network")),
        "PUT /api/network": _operation(
            "Open or close it to the home network", _named("Network"), _given({"open": _SWITCH})
        ),
        "POST /api/qr": _operation(
            "A QR code", _told({"rows": _list(_TEXT)}), _given({"text": _text(MAX_QR_TEXT_LENGTH)})
        ),
    }


def _table_operations(limits: Limits) -> Json:
    table, snapshot, text = "/api/tables/{table_id}", _named("Snapshot"), _text(MAX_TEXT_LENGTH)
    sitter = {"bot": _text(MAX_WORD_LENGTH), "remote": _SWITCH}
    seat = _given(None, name=_text(limits.name_length), picture=_text(MAX_WORD_LENGTH), **sitter)
    opening = _given(
        {"game": {"enum": list(GAMES)}, "seats": _list(seat, minItems=1)},
        options=_OBJECT,
        bot_delay=_NUMBER | {"minimum": 0, "maximum": MAX_BOT_DELAY},
        take_backs=_SWITCH,
    )
    shelf = _told({"tables": _list(_named("Shelved")), "more": _SWITCH, "owner": _SWITCH})
    tokens = _given({"tokens": _list(_TEXT, maxItems=MAX_SHELF_TOKENS)}, skip=_COUNT)
    return {
        "POST /api/tables": _operation("Open a table", _named("Opened"), opening, status=201),
        "POST /api/records": _operation("Open a record", _named("Opened"), _TEXT, status=201),
        "POST /api/join": _operation(
            "Take up an invitation", _named("Admission"), _given({"code": text}, nonce=text)
        ),
        "POST /api/shelf": _operation("The tables that some tokens open", shelf, tokens),
        f"GET {table}": _operation("Look at a table", snapshot, query="seat since"),
        f"DELETE {table}": _operation("Delete a table", None, status=204),
        f"POST {table}/moves": _operation(
            "Make a move", snapshot, _given({"version": _WHOLE, "move": text}), "seat"
        ),
        f"POST {table}/take-backs": _operation(
            "Take a choice back", snapshot, _given({"version": _WHOLE}), "seat"
        ),
        f"POST {table}/resignation": _operation(
            "End a game that can no longer be won", snapshot, _given({"version": _WHOLE})
        ),
        f"GET {table}/record": _operation("The game's record", _TEXT),
        f"GET {table}/hint": _operation("Advice for the seat on turn", _named("Hint")),
        f"GET {table}/suggestion": _operation(
            "The moves that steady likes best", _told({"version": _COUNT, "moves": _list(_TEXT)})
        ),
        f"GET {table}/review": _operation("Luck and choices", _told({"sides": _list(_OBJECT)})),
        f"POST {table}/branches": _operation(
            "Play on from an earlier move", _named("Opened"), _given({"moves": _COUNT}), status=201
        ),
        f"PUT {table}/seats/{{seat}}": _operation(
            "Give a seat to a guest, a bot or the host",
            _named("Invitation"),
            _given(None, **sitter),
        ),
        f"POST {table}/onlookers": _operation("A new code for onlookers", _named("Invitation")),
        f"POST {table}/rematch": _operation("Start or follow the rematch", _named("Admission")),
    }
