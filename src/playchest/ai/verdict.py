"""Would it have gone otherwise? The answer in one sentence."""

from typing import NamedTuple

from playchest.ai.moments import WORTH_BLAMING, Course
from playchest.ai.replays import REPLAYS

_BOTH = "with these {noun}, careful play wins {careful} of {all} games and careless play {careless}"
_CAREFUL_WINS = "with these {noun}, careful play wins {careful} of {all} games"
_CAREFUL_LOSES = "with these {noun}, even careful play loses {careful_losses} of {all} games"

VERDICTS = {
    "won_shared": f"You shared the win: {_CAREFUL_WINS}.",
    "won_against_gentle": "You won, and the sleepy robot lets you win.",
    "won_easily": (
        "You won an easy game: "
        "with these {noun}, even careless play wins {careless} of {all} games."
    ),
    "won_by_choice": f"You won by choosing well: {_BOTH}.",
    "won_by_both": f"You won by good choices and good luck: {_BOTH}.",
    "won_by_better_play": f"You played better than the careful robot: {_CAREFUL_WINS}.",
    "won_by_luck": f"You won by luck: {_CAREFUL_LOSES}.",
    "lost_from_start": "This game could not be won, right from the start.",
    "lost_by_luck": f"You lost by bad luck: {_CAREFUL_LOSES}.",
    "lost_by_choice": f"You could have won: {_CAREFUL_WINS}.",
    "lost_by_both": f"No single move lost this game, but {_CAREFUL_WINS}.",
    "lost_despite_good_choices": f"You chose well and still lost: {_CAREFUL_WINS}.",
    "unfinished": "This game is not over yet.",
}

_EASY = 0.7


class Shares(NamedTuple):
    """Of the replays, those that a side wins."""

    careful: float
    careless: float

    @property
    def care_pays(self) -> bool:
        return self.careful > 0.5


def sentence(code: str, shares: Shares, noun: str) -> str:
    careful, careless = (round(REPLAYS * share) for share in shares)
    return VERDICTS[code].format(
        noun=noun, careful=careful, careless=careless, careful_losses=REPLAYS - careful, all=REPLAYS
    )


def verdict_on_win(shares: Shares, course: Course) -> str:
    if shares.careless >= _EASY:
        return "won_easily"
    if shares.care_pays and shares.careful > shares.careless:
        return "won_by_both" if course.mistakes() else "won_by_choice"
    if shares.careless >= 0.5:
        return "won_easily"
    is_better = sum(each.gain_on_steady for each in course.moments) >= WORTH_BLAMING
    return "won_by_better_play" if is_better and not course.mistakes() else "won_by_luck"


def verdict_on_loss(shares: Shares, course: Course) -> str:
    if not course.chances[0]:
        return "lost_from_start"
    if not shares.care_pays:
        return "lost_by_luck"
    if course.mistakes():
        return "lost_by_choice"
    is_sound = all(each.is_sound for each in course.moments)
    return "lost_despite_good_choices" if is_sound else "lost_by_both"
