"""The games for one agent, beside bots. Importing this registers each as `playchest/Name-v0`."""

from dataclasses import replace
from typing import Any

from playchest.core.options import checked_count
from playchest.extras import extra
from playchest.games import GAMES

with extra("gymnasium"):
    import gymnasium

from playchest.adapters._agent_games import AgentGames, arrange
from playchest.adapters._single_env import Environment
from playchest.adapters._vector_env import VectorEnvironment

__all__ = ["Environment", "VectorEnvironment", "env", "vector_env"]

_MAX_ENVS, _MAX_STEPS = 2**20, 2**62


def env(
    name: str,
    /,
    *,
    opponents: object = None,
    seat: int | None = None,
    strict: bool = False,
    render_mode: str | None = None,
    **options: int | str,
) -> Environment:
    """A game by name, with any of its options.

    `opponents` is one bot for all other seats, or a list of them. An illegal action changes
    nothing and is flagged in `info`; with `strict` it raises.
    """
    made = Environment(AgentGames(*arrange(name, opponents, options), seat, 1), strict, render_mode)
    spec, given = (
        gymnasium.spec(_id(name)),
        {"opponents": opponents, "seat": seat, "strict": strict},
    )
    made.spec = replace(
        spec, kwargs={**spec.kwargs, **given, "render_mode": render_mode, **options}
    )
    return made


def vector_env(
    name: str,
    /,
    num_envs: int = 1,
    *,
    opponents: object = None,
    seat: int | None = None,
    strict: bool = False,
    render_mode: str | None = None,
    autoreset_mode: object = gymnasium.vector.AutoresetMode.NEXT_STEP,
    max_episode_steps: int | None = None,
    **options: int | str,
) -> VectorEnvironment:
    """So many of `env`, which one compiled kernel steps."""
    count = checked_count("num_envs", num_envs, 1, _MAX_ENVS)
    games = AgentGames(*arrange(name, opponents, options), seat, count)
    limit = max_episode_steps
    if limit is not None:
        limit = checked_count("max_episode_steps", limit, 1, _MAX_STEPS)
    return VectorEnvironment(games, strict, render_mode, autoreset_mode, limit)


def _id(name: str) -> str:
    return f"playchest/{name.capitalize()}-v0"


def _make(game: str, **settings: Any) -> Environment:
    return env(game, **settings)


def _make_vector(game: str, **settings: Any) -> VectorEnvironment:
    return vector_env(game, **settings)


for _name in GAMES:
    gymnasium.register(
        _id(_name),
        entry_point=f"{__name__}:_make",
        vector_entry_point=f"{__name__}:_make_vector",
        kwargs={"game": _name},
    )
