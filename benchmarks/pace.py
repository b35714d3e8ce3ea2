"""A simulated child plays beside a robot in Chromium, by touch, against a real server on loopback.

python benchmarks/pace.py timing    taps, choices and seconds at true speed and default settings
python benchmarks/pace.py hand      how many Treasure games are won by following the teaching hand
"""

import argparse
import asyncio
import json
import statistics
import tempfile
from itertools import groupby, pairwise
from pathlib import Path
from typing import Any, NamedTuple

from playwright.async_api import Browser, async_playwright
from server_load import LOOPBACK, server
from static_site import CHROMIUM_FLAGS, find_chromium

from playchest import read_record
from playchest.core.unseen import states_of
from playchest.games import GAMES

_THINKING_SECONDS = 0.8
_MAX_TAPS = 400
_GAMES_AT_ONCE = 3

# Notes when the table starts and stops waiting for the child, and when each move is sent.
_WATCH = """{
  window.timeline = [];
  const note = (what) => timeline.push([what, performance.now() / 1000]);
  const fetchNow = fetch;
  window.fetch = (url, options) => {
    if (String(url).endsWith("/moves")) note("move");
    return fetchNow(url, options);
  };
  let last = "";
  new MutationObserver(() => {
    const isReady = document.querySelector(".table.ready");
    const isRobots = document.querySelector('.roster li + li[aria-current="true"]');
    const now = document.querySelector(".table[data-final]") ? "over"
      : isReady ? "ready" : isRobots ? "robot" : document.querySelector(".table") ? "busy" : "";
    if (now !== last) note((last = now));
  }).observe(document, { subtree: true, childList: true, attributes: true });
}"""
_HURRY = "{ const wait = setTimeout; window.setTimeout = (act, ms = 0) => wait(act, ms / 8); }"
_NEXT = """(target) => document.querySelector(
  `.over.ready, .ready [aria-label="End the game"], .ready ${target}`) && (
  document.querySelector('.over.ready, .ready [aria-label="End the game"]') ? "end" : "tap")"""
_GLOWING = "new Set([...document.querySelectorAll('.lit')].map((each) => each.ariaLabel)).size"
_RECORD = """async () => {
  const { record } = await import("./app/transport.js");
  return record(location.hash.split("/").pop());
}"""


class Played(NamedTuple):
    taps: int
    choices: int
    """The taps for which two or more different things glowed."""
    record: str
    timeline: list[tuple[str, float]]

    @property
    def is_won(self) -> bool:
        return 0 in read_record(self.record).winners

    @property
    def turns(self) -> int:
        """The robot's too."""
        states = states_of(read_record(self.record))
        return len(list(groupby(each.view(0).scene()["turn"] for each in states)))

    @property
    def seconds(self) -> float:
        return self.timeline[-1][1] - self.timeline[0][1]

    @property
    def waiting(self) -> float:
        spans = pairwise(each for each in self.timeline if each[0] != "move")
        return sum(end - start for (what, start), (_, end) in spans if what != "ready")

    @property
    def robot_feeds(self) -> int:
        """Such a turn has a third move, and so takes longer."""
        state = read_record(self.record)
        moves = zip(states_of(state), state.log, strict=False)
        return sum(then.actor == 1 and move == "feed" for then, move in moves)

    @property
    def robot_turns(self) -> list[float]:
        """From the sending of the child's last move until the child can act again."""
        turns, sent, is_robots = [], 0.0, False
        for what, at in self.timeline:
            if what == "ready" and is_robots:
                turns.append(at - sent)
            sent = at if what == "move" else sent
            is_robots = what == "robot" or (is_robots and what != "ready")
        return turns


async def play(browser: Browser, url: str, game: str, is_first: bool, hurry: bool) -> Played:
    """A first game follows the hand alone. A later one taps the first thing that glows."""
    stored: dict[str, Any] = {} if is_first else {"taught": {game: True}}
    if hurry:
        stored["settings"] = {"pace": "quick"}
    context = await browser.new_context(
        viewport={"width": 360, "height": 640},
        has_touch=True,
        locale="en-GB",
        reduced_motion="reduce" if hurry else "no-preference",
    )
    for key, value in stored.items():
        await context.add_init_script(f"localStorage['playchest.{key}'] = '{json.dumps(value)}'")
    await context.add_init_script(_WATCH + (_HURRY if hurry else ""))
    page = await context.new_page()
    await page.goto(url)
    await page.locator(".box").nth(list(GAMES).index(game)).tap()
    await page.locator(".start").tap()

    target = "[data-pointed]" if is_first else ".lit"
    taps = choices = 0
    while await (await page.wait_for_function(_NEXT, arg=target)).json_value() == "tap":
        await asyncio.sleep(0 if hurry else _THINKING_SECONDS)
        choices += await page.evaluate(_GLOWING) > 1
        await page.locator(f".ready {target}").first.tap()
        taps += 1
        assert taps < _MAX_TAPS, "the game does not end"
    played = Played(taps, choices, await page.evaluate(_RECORD), await page.evaluate("timeline"))
    await context.close()
    return played


async def play_many(
    browser: Browser, url: str, game: str, is_first: bool, hurry: bool, games: int
) -> list[Played]:
    at_once = asyncio.Semaphore(_GAMES_AT_ONCE)

    async def play_one() -> Played:
        async with at_once:
            return await play(browser, url, game, is_first, hurry)

    return await asyncio.gather(*(play_one() for _ in range(games)))


async def timing(browser: Browser, url: str, games: int) -> None:
    print(f"Means of {games} games. Waiting is in seconds too.")
    for game in GAMES:
        for is_first in (True, False):
            played = await play_many(browser, url, game, is_first, False, games)
            figures = ("turns", "taps", "choices", "seconds", "waiting")
            means = [statistics.mean(getattr(each, name) for each in played) for name in figures]
            turns = sorted(turn for each in played for turn in each.robot_turns)
            print(
                f"{game}, {'first' if is_first else 'later'} game:",
                *(f"{mean:.1f} {name}," for mean, name in zip(means, figures, strict=True)),
                f"{means[-1] / means[0]:.2f} s of waiting a turn,",
                f"robot's turns: median {statistics.median(turns):.2f} s of {len(turns)},",
                f"longest {', '.join(f'{turn:.2f}' for turn in turns[:-4:-1])} s,",
                f"{sum(each.robot_feeds for each in played)} with the snack",
                flush=True,
            )


async def hand(browser: Browser, url: str, games: int) -> None:
    played = await play_many(browser, url, "treasure", is_first=True, hurry=True, games=games)
    wins = sum(each.is_won for each in played)
    print(f"Following the hand won {wins} of {games} games")


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["timing", "hand"])
    parser.add_argument("--games", type=int, help="6 of each kind for timing, and 100 for hand")
    parser.add_argument("--chromium", default=find_chromium())
    args = parser.parse_args()
    measure, games = (timing, 6) if args.what == "timing" else (hand, 100)
    with tempfile.TemporaryDirectory() as folder, server(Path(folder)) as running:
        async with async_playwright() as playwright:
            launch = playwright.chromium.launch
            browser = await launch(executable_path=args.chromium, args=CHROMIUM_FLAGS)
            await measure(browser, f"http://{LOOPBACK}:{running.port}/", args.games or games)


if __name__ == "__main__":
    asyncio.run(main())
