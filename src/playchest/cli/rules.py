"""`playchest rules`."""

from textwrap import wrap

from playchest.ai.bot import all_levels
from playchest.cli.house_rules import GameName
from playchest.cli.terminal import Terminal
from playchest.core.game import Game, spec_of
from playchest.core.options import Option, write_value
from playchest.games import load_untrusted

_WIDTH = 88
_BOTS = {
    "gentle": "Plays badly on purpose, so that a small child wins most games.",
    "random": "Makes any legal move.",
    "careless": "Like steady, but makes one choice in four blindly; careless:0.4 sets that share.",
    "steady": "Plays as a sensible beginner would.",
    "expert": "Plays as well as playchest can.",
}


def rules(game: GameName) -> None:
    """Show a game's rules, options, presets and bots."""
    loaded, terminal = load_untrusted(game.lower(), {}), Terminal()
    spec = spec_of(loaded)
    tell_rules(terminal, loaded)
    presets = {
        name: ", ".join(f"{key}={write_value(value)}" for key, value in changes.items())
        or "The defaults."
        for name, changes in spec.presets.items()
    }
    options = {f"{each.name}={write_value(each.default)}": _about(each) for each in spec.options}
    _tell_table(terminal, "Options, with their defaults (--set OPTION=VALUE)", options)
    _tell_table(terminal, "Presets (--preset NAME)", presets)
    bots = {level: _BOTS.get(level, "") for level in all_levels(loaded)}
    _tell_table(terminal, "Bots (--seats Ada,LEVEL)", bots)


def tell_rules(terminal: Terminal, game: Game) -> None:
    terminal.say(spec_of(game).title, "bold")
    for line in wrap(spec_of(game).summary, _WIDTH):
        terminal.say(line)


def _about(option: Option) -> str:
    values = (
        "true or false" if option.is_switch else f"{option.low} to {option.at_most or option.high}"
    )
    return f"{values:14}{option.meaning}"


def _tell_table(terminal: Terminal, title: str, rows: dict[str, str]) -> None:
    if rows:
        terminal.say()
        terminal.say(title, "bold")
        width = max(map(len, rows))
        for name, text in rows.items():
            terminal.say(f"  {name:{width}}  {text}".rstrip())
