"""A game's review, as text."""

from playchest.ai.hint import as_percent
from playchest.ai.moments import Moment, Swing
from playchest.ai.review import Review, review
from playchest.cli.terminal import Terminal
from playchest.core.game import State, View, spec_of
from playchest.core.unseen import states_of

_BAR = 40


def tell_review(terminal: Terminal, state: State, names: list[str]) -> None:
    states = states_of(state)
    for side in review(state):
        terminal.say()
        terminal.say(f"Review for {' and '.join(names[seat] for seat in side.seats)}", "bold")
        terminal.say(side.verdict)
        if side.key_moment:
            _tell_key_moment(terminal, side, side.key_moment, states, names)
        for moment in side.best_choices:
            why = f": {moment.reason}" if moment.move == moment.best else ""
            place = f"{moment.move}, at move {moment.index + 1}"
            terminal.say(f"{names[moment.seat]} did well to play {place}{why}.")
        terminal.say()
        _tell_chances(terminal, side, states)
        for moment in side.turning_points:
            if not side.key_moment or moment.index != side.key_moment.index:
                _heading(terminal, f"Turning point, at move {moment.index + 1}")
                _tell_choice(terminal, moment, states[moment.index], names)
        if not side.turning_points:
            terminal.say("No choice made much difference.")
    terminal.say()
    terminal.say(
        "A choice is judged by what its player knew. Rivals' moves count as luck.", "grey58"
    )


def _heading(terminal: Terminal, text: str) -> None:
    terminal.say()
    terminal.say(text, "bold")


def _tell_key_moment(
    terminal: Terminal, side: Review, swing: Swing, states: list[State], names: list[str]
) -> None:
    _heading(terminal, f"What mattered most, at move {swing.index + 1}")
    then, after = states[swing.index : swing.index + 2]
    if swing.cause == "choice":
        moment = next(each for each in side.moments if each.index == swing.index)
        _tell_choice(terminal, moment, then, names)
        return
    terminal.draw(View(after.game, None, after.log), names)
    actors = [each.actor for each in states[: swing.index + 1]]
    mover = next(actor for actor in reversed(actors) if isinstance(actor, int))
    verb = "got" if swing.cause == "chance" else "played"
    change = f"{as_percent(swing.before)} to {as_percent(swing.after)}"
    terminal.say(f"{names[mover]} {verb} {after.log[-1]}: from {change}.")
    if swing.cause == "fair_choice":
        terminal.say("With the other cards hidden, no move was clearly better.")


def _tell_choice(terminal: Terminal, moment: Moment, then: State, names: list[str]) -> None:
    terminal.draw(then.view(moment.seat), names)
    terminal.say(f"{names[moment.seat]} played {moment.move} ({as_percent(moment.after)}).")
    terminal.say(f"Better was {moment.best} ({as_percent(moment.before)}): {moment.reason}.")


def _tell_chances(terminal: Terminal, side: Review, states: list[State]) -> None:
    """One bar for each real choice. Running totals are rounded, so that the columns add up."""
    terminal.say(f"{'move':>4}  {'':16} {'luck':>4} {'choice':>6}  chance of winning")
    shared, start = spec_of(states[0].game).shared_moves, round(100 * side.start)
    shown, paid, costs = start, 0, 0.0
    for moment in side.moments:
        costs += moment.cost
        if len(set(states[moment.index].moves()) - shared) > 1 or moment.cost:
            chance, cost = round(100 * side.chances[moment.index + 1]), round(100 * costs) - paid
            terminal.say(_row(f"{moment.index + 1:4}  {moment.move}", shown, cost, chance))
            shown, paid = chance, paid + cost
    result = round(100 * side.result)
    terminal.say(_row(f"{'':4}  in the end", shown, 0, result))
    terminal.say(
        f"From {start}% to {result}%: luck {result - start + paid:+} points, choices {-paid:+}."
    )


def _row(label: str, last: int, cost: int, chance: int) -> str:
    bar = "#" * round(_BAR * chance / 100) + "x" * round(_BAR * cost / 100)
    return (
        f"{label:22} {chance - last + cost:+4} {f'{-cost:+}' if cost else '':>6}  {chance:3}% {bar}"
    )
