"""Writing to the terminal. Text is never read as markup or as escape codes."""

import sys
from collections.abc import Sequence

from rich.console import Console
from rich.text import Text

from playchest.core.game import View, position_of, spec_of
from playchest.core.text import printable

_STYLES = {
    "orange": "dark_orange",
    "purple": "medium_purple1",
    "blue": "dodger_blue1",
    "grey": "grey58",
}
_WITHOUT_BOX_DRAWING = str.maketrans("│─└┌┐┘├┬┤┴", "|-'..'+T+^")


class BadInput(Exception):
    """Ends the command with this message and exit status 2."""


def warn(text: str) -> None:
    print(f"playchest: warning: {printable(text)}", file=sys.stderr, flush=True)


class Terminal:
    def __init__(self) -> None:
        self.console = Console(soft_wrap=True)
        if self.console.no_color:  # plain text, without even bold
            self.console = Console(soft_wrap=True, color_system=None)

    def say(self, text: str = "", style: str = "") -> None:
        self.console.print(Text(self._encodable(text), style))

    def ask(self, prompt: str) -> str:
        """Raises EOFError when the input has ended, or was closed."""
        if sys.stdin is None:
            raise EOFError
        answer = self.console.input(Text(self._encodable(prompt), "bold"))
        if not self.console.is_terminal:
            self.say()
        return answer.strip()

    def draw(self, view: View, names: Sequence[str]) -> None:
        self.say()
        for spans in spec_of(view.game).display.picture(position_of(view), names):
            line = Text()
            for text, colour in spans:
                line.append(self._encodable(text), colour and _STYLES.get(colour, colour))
            line.rstrip()
            self.console.print(line)
        self.say()

    def announce_end(self, view: View, names: Sequence[str]) -> None:
        if ending := position_of(view).ending:
            self.say(spec_of(view.game).rules.endings[ending])
        winners = [names[seat] for seat in sorted(view.winners)]
        verb = "wins" if len(winners) == 1 else "win"
        self.say(f"{' and '.join(winners)} {verb}!" if winners else "Nobody wins.", "bold")

    def _encodable(self, text: str) -> str:
        unicode = self.console.encoding.startswith("utf")
        return printable(text if unicode else text.translate(_WITHOUT_BOX_DRAWING))
