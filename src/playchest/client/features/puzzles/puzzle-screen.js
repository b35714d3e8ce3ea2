// Solving a puzzle, with the game's own board and controls.

import { play } from "../../app/audio.js";
import { hasWords, message, t } from "../../app/language.js";
import { loaded } from "../../app/lazy-load.js";
import { atPace } from "../../app/settings.js";
import { SOUNDS } from "../../app/sounds.js";
import { ApiError } from "../../app/transport.js";
import { icon } from "../../art/icons.js";
import { button, picture, svg } from "../../lib/dom.js";
import { pause } from "../../lib/motion.js";
import { RETRY_MS } from "../../table/connection.js";
import { newsOf } from "../../table/lines.js";
import { showTour } from "../../table/tour.js";
import { WakeLock } from "../../table/wake-lock.js";
import { errorNotice, errorScreen } from "../../ui/error-screen.js";
import { MAGNIFIER } from "./art.js";
import { progress } from "./progress.js";
import { PuzzleFrame } from "./puzzle-frame.js";
import { tryPuzzle } from "./requests.js";

/** @import { Snapshot, Step } from "../../app/types.js" */
/** @import { Puzzle, Visit } from "./types.js" */

/** Before each move that she does not make herself. */
const WATCHING_MS = 700;

/** @type {import("./types.js").StoneScreen} */
export async function puzzleScreen(visit, signal) {
  const puzzle = /** @type {Puzzle} */ (visit.stone.puzzle);
  const [start, Controller] = await Promise.all([
    tryPuzzle(puzzle),
    loaded(visit.game.client.loadController()),
  ]);
  const frame = await PuzzleFrame.load(visit, start.seats.length, signal);
  const first = await tryPuzzle(puzzle, frame.attempt.moves);
  const screen = new PuzzleScreen(visit, frame, Controller, first, signal);
  return { element: frame.element, title: t("puzzles.title"), shown: () => screen.begin() };
}

class PuzzleScreen {
  #visit;
  #puzzle;
  #frame;
  #controller;
  /** After her last move that was right. */
  #standing;
  #isOffered = false;
  #toCome;
  #rings = svg("g", { class: "rings", "aria-hidden": "true" });
  #wakeLock;
  #showFault;
  #signal;

  /**
   * @param {Visit} visit
   * @param {PuzzleFrame} frame
   * @param {import("../../app/types.js").ControllerClass} Controller
   * @param {Snapshot} first
   * @param {AbortSignal} signal
   */
  constructor(visit, frame, Controller, first, signal) {
    this.#visit = visit;
    this.#signal = signal;
    this.#puzzle = /** @type {Puzzle} */ (visit.stone.puzzle);
    this.#frame = frame;
    this.#standing = this.#asSeen(first);
    this.#wakeLock = new WakeLock(signal);
    this.#showFault = errorNotice(frame.element);
    this.#controller = new Controller(frame, {
      geometry: visit.game.geometry,
      isOnlooker: false,
      byHand: true,
      play: (move) => this.#try(move),
      playAutomatically: (move) => this.#try(move),
      lookAs: async () => this.#standing,
      resign() {},
      againButton: () => null,
      point() {},
    });
    this.#toCome = visit.part.toCome(this.#puzzle, frame.players);
    frame.showTask(this.#toCome, this.#goal(), () => this.#isOffered && this.#tellGoal());
    frame.hold(this.#controller.board);
    this.#draw();
  }

  async begin() {
    const { part, stone } = this.#visit;
    // A board lays itself out for its room, and only then knows where things lie.
    await new Promise((laidOut) => {
      const observer = new ResizeObserver(() => laidOut(this.#ring([])));
      observer.observe(this.#controller.board.element);
      this.#signal.addEventListener("abort", () => observer.disconnect());
    });
    await this.#frame.awaitTurn();
    const isNew = !progress().puzzles[stone.place];
    const isUntried = !this.#frame.attempt.moves.length && !this.#frame.attempt.slips;
    this.#frame.tutorial.isTeaching = isNew && part.guided.includes(stone.id);
    if (isNew && isUntried) await this.#teach();
    this.#offer();
    if (!this.#frame.tutorial.isTeaching) this.#tellGoal();
  }

  /** @type {(snapshot: Snapshot) => Snapshot} */
  #asSeen(snapshot) {
    const view = this.#visit.part.withoutAdvice?.(snapshot.view) ?? snapshot.view;
    const seats = this.#frame.seats.map((seat) => ({ ...seat, remote: false }));
    return { ...snapshot, view, seats, held: [0] };
  }

  #goal() {
    return this.#visit.part.goal(this.#puzzle, this.#frame.players);
  }

  /** @param {Snapshot} snapshot */
  #goalAreas({ view, log }) {
    return this.#visit.part.goalAreas(this.#controller.board, view, this.#puzzle, log);
  }

  #tellGoal() {
    this.#frame.sayAloud(this.#goal());
    this.#ring(this.#goalAreas(this.#standing), "passing");
  }

  async #teach() {
    const [{ game, part, stone }, { board }] = [this.#visit, this.#controller];
    const [key, { view }] = [`puzzles.lesson.${game.name}.${stone.id}`, this.#standing];
    await part.explainGame?.(this.#controller, this.#standing, stone.id);
    if (!hasWords(key) || this.#frame.hasLeft) return;
    this.#showPlayers();
    const prompt = { speech: message(key, part.values?.()), picture: this.#goal().picture };
    const areas = part.lessonAreas?.(board, view, stone.id) ?? this.#goalAreas(this.#standing);
    await showTour(this.#frame, board.element, [{ prompt, areas }]);
  }

  #draw() {
    const { view, log } = this.#standing;
    const [verb] = this.#puzzle.chance[0].split(" ");
    this.#controller.board.draw(view);
    this.#frame.follow(view);
    this.#showPlayers();
    this.#markInHand(log.filter((move) => move.startsWith(`${verb} `)).length - 1);
  }

  #showPlayers() {
    this.#visit.part.showPlayers?.(
      this.#controller.board,
      this.#standing.view,
      this.#frame.players,
    );
  }

  /** @param {number} index Of the card or the throw. */
  #markInHand(index) {
    for (const [at, each] of this.#toCome.entries()) {
      each.classList.toggle("spent", at < index);
      each.setAttribute("aria-current", String(at === index));
    }
  }

  /** @type {(areas: import("../../table/tour.js").Area[], kind?: string) => void} */
  #ring(areas, kind = "") {
    this.#rings.replaceChildren(
      ...areas.map((area) => svg("rect", { ...area, rx: 30, class: kind })),
    );
    this.#controller.board.element.append(this.#rings);
  }

  #offer() {
    const [frame, controller, snapshot] = [this.#frame, this.#controller, this.#standing];
    const { solution = [] } = snapshot.puzzle ?? {};
    if (frame.hasLeft) return;
    const showPlace = () => {
      const { board } = controller;
      this.#ring(this.#visit.part.whereToLook(board, snapshot.view, this.#puzzle, solution));
      frame.sayAloud({ speech: message("puzzles.look_here"), picture: picture(MAGNIFIER) });
    };
    const showMove = () => {
      this.#ring([]);
      controller.showHint(solution[0]);
      frame.announce(this.#visit.game.client.showMove(solution[0], snapshot.view).speech);
      frame.sayAloud({ speech: message("puzzles.this_move"), picture: icon("bulb") });
    };
    this.#wakeLock.follow(snapshot);
    this.#isOffered = true;
    frame.offerHelp(snapshot.moves.length > 1 && frame.hintButton(showPlace, showMove));
    if (frame.tutorial.isTeaching) controller.suggest(solution.slice(0, 1));
    controller.offer(snapshot);
    this.#showPlayers();
  }

  /** @param {string} move */
  async #try(move) {
    if (!this.#isOffered) return;
    const [frame, moves] = [this.#frame, [...this.#frame.attempt.moves, move]];
    this.#isOffered = false;
    this.#controller.rest();
    this.#ring([]);
    frame.busy();
    frame.acted();
    const after = await this.#ask(moves);
    if (!after) return;
    const { outcome } = after.puzzle ?? {};
    if (outcome === "solved") frame.noteSolved();
    else frame.note(outcome ? { slips: frame.attempt.slips + 1 } : { moves });
    await this.#showSteps(after.steps ?? [], outcome === "failed");
    if (frame.hasLeft) return;
    if (outcome === "solved") return frame.showSolved();
    if (outcome === "failed") return this.#showFailure(after);
    this.#standing = this.#asSeen(after);
    this.#draw();
    this.#offer();
  }

  /** Until an answer comes. @param {string[]} moves */
  async #ask(moves) {
    while (!this.#frame.hasLeft) {
      try {
        const snapshot = await tryPuzzle(this.#puzzle, moves);
        this.#showFault(null);
        return snapshot;
      } catch (error) {
        if (!(error instanceof ApiError && error.isTransient))
          return void this.#frame.element.replaceWith(errorScreen(error).element);
        this.#showFault(error);
        await pause(RETRY_MS);
      }
    }
  }

  /** @type {(steps: Step[], isWrong: boolean) => Promise<void>} The first is her own move. */
  async #showSteps(steps, isWrong) {
    const [frame, { client }] = [this.#frame, this.#visit.game];
    let [before, inHand] = [this.#standing.view, this.#toCome.findIndex(isInHand)];
    let hasInvited = !isWrong;
    for (const [at, step] of steps.entries()) {
      if (frame.hasLeft) return;
      if (step.verb === client.firstMove) continue;
      if (step.by === null) this.#markInHand(++inHand);
      else if (at) await pause(atPace(WATCHING_MS));
      if (at && !hasInvited) {
        frame.sayAloud({ speech: message("puzzles.watch"), picture: icon("eyes") });
        hasInvited = true;
      }
      frame.announce(newsOf(client, step, frame.names, before));
      await this.#controller.animate(step);
      if (at < steps.length - 1) frame.follow(step.view);
      before = step.view;
    }
  }

  /** @param {Snapshot} failed */
  #showFailure(failed) {
    const [frame, { view }] = [this.#frame, failed];
    const { speech, picture } = this.#visit.part.failure(this.#puzzle, view, frame.players);
    const again = () => {
      play(SOUNDS.undo);
      frame.busy();
      frame.acted();
      this.#ring([]);
      this.#draw();
      this.#offer();
      this.#tellGoal();
    };
    frame.follow(view, [0]);
    this.#ring(this.#goalAreas(failed));
    frame.offer({
      prompt: { speech: [speech, message("puzzles.try_again")].flat(), picture },
      aloud: true,
      main: [button("big yes lit", t("puzzles.again"), again, icon("undo"))],
    });
  }
}

/** @param {HTMLElement} outcome */
const isInHand = (outcome) => outcome.matches("[aria-current=true]");
