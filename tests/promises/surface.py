"""Descriptions of all that is public. A release's folder has what they gave at that commit."""

import inspect
import json
import pickle
import subprocess
from base64 import b64encode
from hashlib import sha256
from importlib import import_module
from pathlib import Path
from random import Random

from typer.main import get_command

import playchest
from playchest.adapters.pettingzoo import env
from playchest.cli.main import app
from playchest.lab import simulate
from playchest.tables.api import operations
from playchest.web.openapi import describe_api
from tests.support.games import playthrough

MODULES = (
    "playchest",
    "playchest.lab",
    "playchest.adapters.gymnasium",
    "playchest.adapters.pettingzoo",
    "playchest.adapters.policy",
    "playchest.adapters.openspiel",
)
# The docs name these classes as results, and never as things to construct.
CONSTRUCTED = ("IllegalMove", "OptionError", "RecordError", "BotError", "PolicyBot")
CONSTRUCTED += ("pettingzoo.Environment",)


def python_surface():
    """Each public name and member, with its parameters if it is called."""
    found = {}
    for module in map(import_module, MODULES):
        for name in module.__all__:
            thing, full = getattr(module, name), f"{module.__name__}.{name}"
            found[full] = _parameters(thing.__init__ if full.endswith(CONSTRUCTED) else thing)
            own = {**vars(thing), **thing.__annotations__} if inspect.isclass(thing) else {}
            found |= {f"{full}.{key}": _parameters(own[key]) for key in own if key[0] != "_"}
    return found


def _parameters(thing):
    if not inspect.isfunction(thing):
        return []
    parameters = inspect.signature(thing).parameters.values()
    return [f"{each.kind.name} {each.replace(annotation=each.empty)}" for each in parameters]


def command_surface():
    """Each command's flags, arguments and environment variables."""
    main = get_command(app)
    return {
        name: sorted(
            str(word) for each in command.params for word in (*each.opts, each.envvar) if word
        )
        for name, command in {"": main, **main.commands}.items()
    }


def api_surface(description):
    """Each route's status, parameters and JSON fields, from the OpenAPI description."""

    def fields(schema, path):
        if "$ref" in schema:
            schema = description["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
        for each in schema.get("anyOf", ()):
            yield from fields(each, path)
        if "items" in schema:
            yield from fields(schema["items"], path)
        for name, each in schema.get("properties", {}).items():
            is_needed = path.startswith("body") and name in schema["required"]
            yield f"{path}.{name}{' (required)' * is_needed}"
            yield from fields(each, f"{path}.{name}")

    def facts(operation):
        yield from (f"{each['in']}.{each['name']}" for each in operation["parameters"])
        status = min(operation["responses"])
        parts = {"body": operation.get("requestBody", {}), status: operation["responses"][status]}
        for path, part in parts.items():
            for kind, content in part.get("content", {}).items():
                yield f"{path} {kind}"
                yield from fields(content["schema"], path)
        yield status

    return {
        f"{method.upper()} {path}": " ".join(
            sorted({each.replace(" ", "_") for each in facts(operation)})
        )
        for path, operations in description["paths"].items()
        for method, operation in operations.items()
    }


def behaviour():
    """What seeded programs get: action numbers, observations, and the games of a simulation."""
    found = {}
    for name in ("throttle", "treasure"):
        environment, rng, seen = env(name, players=3), Random(1), sha256()
        environment.reset(seed=1)
        while environment.game_state.actor is not None:
            observation = environment.last()[0]
            seen.update(observation["observation"].tobytes() + observation["action_mask"].tobytes())
            environment.step(rng.choice(list(observation["action_mask"].nonzero()[0])))
        results = simulate(name, ["steady", "random", "steady"], 300, seed=1, jobs=1)
        found[name] = {
            "actions": sha256("\n".join(environment.moves).encode()).hexdigest(),
            "observations": seen.hexdigest(),
            "record": sha256(playchest.write_record(environment.game_state).encode()).hexdigest(),
            "simulation": [*results.wins, results.steps],
        }
    return found


def pickles():
    found = []
    for name in ("throttle", "treasure"):
        state = playthrough(playchest.load(name), 5)[30]
        things = {"state": state, "view": state.view(1)}
        pickled = {key: b64encode(pickle.dumps(each)).decode() for key, each in things.items()}
        found.append({"record": playchest.write_record(state), **pickled})
    return found


def record_release():
    commit = subprocess.check_output(["git", "rev-parse", "--short", "HEAD"], text=True).strip()
    (folder := Path(__file__).with_name(commit)).mkdir()
    parts = {
        "python": python_surface(),
        "commands": command_surface(),
        "routes": api_surface(describe_api(operations())),
        "behaviour": behaviour(),
        "pickles": pickles(),
    }
    for name, content in parts.items():
        (folder / f"{name}.json").write_text(json.dumps(content, indent=1) + "\n", "utf-8")
    print(f"Wrote {folder}")


if __name__ == "__main__":
    record_release()
