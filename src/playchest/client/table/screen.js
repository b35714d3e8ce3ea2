// The screen on which a game is played.

import { play } from "../app/audio.js";
import { hasFeature, startingFeatures } from "../app/features.js";
import { gameNamed, loadGame } from "../app/games.js";
import { message, t } from "../app/language.js";
import { loaded, NotLoaded, orNotLoaded } from "../app/lazy-load.js";
import { atNextLevels, rememberLevel } from "../app/matching-robot.js";
import { takeUpAgain } from "../app/own-tables.js";
import { go, refresh } from "../app/router.js";
import { settings } from "../app/settings.js";
import { SOUNDS } from "../app/sounds.js";
import { recall, remember } from "../app/stored.js";
import { keep, tokenFor } from "../app/tokens.js";
import { ApiError, allowTakeBacks, look, suggestion } from "../app/transport.js";
import { icon } from "../art/icons.js";
import { assign, button, h } from "../lib/dom.js";
import { pause, skipFlourish } from "../lib/motion.js";
import { afterStillness } from "../lib/press-run.js";
import { loadStyleSheet } from "../lib/style-sheet.js";
import { devicesButton } from "../ui/corner-buttons.js";
import { attempt } from "../ui/dialogs.js";
import { errorNotice, errorScreen } from "../ui/error-screen.js";
import { AutoStep } from "./auto-step.js";
import { hasChoice, helpOnOffer, startingTurn } from "./decisions.js";
import { Frame } from "./frame.js";
import { newsOf } from "./lines.js";
import { firstLook, modeOf, PLAYED, placeOf } from "./modes.js";
import { startGame } from "./open-table.js";
import { followParty, noteParty, playAgain } from "./party.js";
import { Session } from "./session.js";
import { WakeLock } from "./wake-lock.js";

/** @import { Snapshot, Step } from "../app/types.js" */
/** @import { TableAddition } from "../app/features.js" */

/** More missed steps than this are not worth watching. */
const MAX_STEPS_SHOWN = 20;
const BOT_CHOICE_PAUSE_MS = 200;
/** If the hand's move takes longer than this, the child may choose without it. */
const SUGGESTION_WAIT_MS = 2000;

/** @type {import("../app/router.js").ScreenMaker} */
export async function tableScreen(handle, signal) {
  const first = await sitDown(handle).catch((error) => {
    awaitPlace(handle, error, signal);
    throw error;
  });
  takeUpAgain(first);
  if (modeOf(first) !== PLAYED) {
    go(placeOf(handle, modeOf(first)), { replace: true });
    return { element: h("main"), title: "playchest" };
  }
  const [game] = await Promise.all([loadGame(first.game), noteParty(handle, first)]);
  const adding = (await startingFeatures()).flatMap(
    ({ atTable }) => atTable?.(first, signal) ?? [],
  );
  const [Controller, ...additions] = await orNotLoaded(
    Promise.all([loaded(game.client.loadController()), ...adding]),
  );
  const table = new TableScreen(handle, first, Controller, additions, signal);
  await loaded(table.prepare());
  return {
    element: table.frame.element,
    title: t(`${first.game}.title`),
    shown: () => table.begin(),
  };
}

/**
 * What a grown-up has chosen about take-backs holds for a game already begun too.
 * @param {string} handle
 */
async function sitDown(handle) {
  const table = await firstLook(handle, PLAYED);
  const chosen = recall("settings")?.takeBacks;
  if (!table.host || table.over || chosen !== !table.take_backs) return table;
  await allowTakeBacks(handle, chosen);
  return firstLook(handle, PLAYED);
}

/**
 * A guest who has lost her place may get it back, or one at the next table.
 * @type {(handle: string, error: unknown, signal: AbortSignal) => void}
 */
function awaitPlace(handle, error, signal) {
  const isForGood = ["removed", "replaced"].includes(Object(error).reason);
  if (error instanceof ApiError && error.code === "no_place" && !isForGood)
    followParty(signal, handle, { isShutOut: true });
}

/** @param {Snapshot} snapshot */
const arrangement = ({ seats, shared }) => JSON.stringify([seats, shared]);

class TableScreen {
  #handle;
  #first;
  #signal;
  #client;
  #controller;
  /** @type {Session | undefined} */
  #session;
  #additions;
  #autoStep;
  #wakeLock;
  /** @type {Snapshot | null} The one being shown or offered. */
  #current = null;
  #undoButton = button(
    "round",
    t("table.take_back"),
    () => this.#act(() => this.#session?.takeBack()),
    icon("undo"),
  );
  /** Where the party was last known to have gone. */
  #movedTo;
  /** @type {typeof import("./hints.js") | undefined} */
  #hints;
  /** @type {Promise<void> | undefined} The goal, while it is being shown again. */
  #reminder;
  /** @type {unknown} The view that the board shows. */
  #view = null;

  /**
   * @param {string} handle
   * @param {Snapshot} first
   * @param {import("../app/types.js").ControllerClass} Controller
   * @param {TableAddition[]} additions
   * @param {AbortSignal} signal
   */
  constructor(handle, first, Controller, additions, signal) {
    const game = gameNamed(first.game);
    this.#handle = handle;
    this.#first = first;
    this.#movedTo = first.host ? first.moved_to : null;
    this.#additions = additions;
    this.#signal = signal;
    this.#client = game.client;
    this.#autoStep = new AutoStep(signal);
    this.#wakeLock = new WakeLock(signal);
    const mayShare = first.host && first.shared && hasFeature("devices");
    const tool = mayShare ? devicesButton(() => go(`devices/${first.id}`)) : null;
    const tools = [...additions.flatMap((addition) => addition.tools()), tool];
    this.frame = new Frame(game, first.seats, signal, {
      learners: first.over ? [] : first.held,
      tools,
    });
    if (first.shared) this.frame.roster.showDevices(first.held, first.host);
    this.#controller = new Controller(this.frame, {
      geometry: game.geometry,
      isOnlooker: first.held.length === 0,
      byHand: settings().byHand,
      play: (move) => this.#act(() => this.#session?.play(move)),
      playAutomatically: (move, offer, isLong) => this.#playAutomatically(move, offer, isLong),
      lookAs: (seat) => look(handle, { seat }),
      resign: () => this.#act(() => this.#session?.resign()),
      againButton: () => this.#againButton(),
      point: (seat, place) => {
        this.#session?.point(place);
        this.#controller.showPointing?.(seat, place);
      },
    });
    this.frame.hold(this.#controller.board);
    this.frame.busy();
  }

  async prepare() {
    await this.#controller.prepare?.();
  }

  begin() {
    const { frame } = this;
    /** @type {import("./session.js").Listener} */
    const listener = {
      show: (snapshot) => this.#show(snapshot),
      presence: ({ seats }) => frame.roster.showPresent(seats),
      pointed: (seat, place) => this.#controller.showPointing?.(seat, place),
      overtaken: () =>
        frame.refuseTap({ speech: message("table.overtaken"), picture: icon("hmm") }),
      transientError: errorNotice(frame.element),
      fatalError: (error) => {
        frame.element.replaceWith(errorScreen(error).element);
        awaitPlace(this.#handle, error, this.#signal);
      },
    };
    this.#session = new Session(this.#handle, PLAYED, this.#first, listener, this.#signal);
  }

  #againButton() {
    const { host, shared, game, options, seats } = this.#first;
    const again = async () => {
      if (!this.#current?.over) await this.#session?.resign();
      const station = recall("station");
      if (shared) await attempt(() => playAgain(this.#handle));
      else if (station)
        await attempt(async () => (await loaded(import("./station.js"))).startAfresh(station));
      else await startGame(game, options, atNextLevels(seats, this.#current));
    };
    const control = button("big yes lit", t("table.again"), again, icon("again"));
    return host ? afterStillness(control) : null;
  }

  /** @param {() => void} send */
  #act(send) {
    this.#rest();
    this.frame.acted();
    send();
    if (settings().hints) this.#loadHints();
  }

  /** Play goes on without them, if they cannot be fetched. */
  async #loadHints() {
    const styled = loadStyleSheet(new URL("advice.css", import.meta.url));
    this.#hints ??= await import("./hints.js").catch(() => undefined);
    await styled;
  }

  /** @type {import("../app/types.js").Table["playAutomatically"]} */
  #playAutomatically = (move, offer, isLong) => {
    const isLesson = this.frame.offer({ ...offer, goesOn: true });
    const length = isLong || this.frame.hasHelp ? "long" : "short";
    this.#autoStep.start(isLesson ? "lesson" : length, () => {
      this.#rest();
      this.frame.cover(null);
      this.#session?.playForced(move);
    });
  };

  #rest() {
    this.#current = null;
    this.#autoStep.cancel();
    this.#controller.rest();
    this.frame.busy();
  }

  /** @param {Snapshot} snapshot */
  async #show(snapshot) {
    const { frame } = this;
    if (arrangement(snapshot) !== arrangement(this.#first)) return refresh();
    this.#wakeLock.follow(snapshot);
    const steps = snapshot.steps ?? [];
    this.#goAlong(snapshot);
    if (frame.element.classList.contains("over")) return;
    this.#current = null;
    if (this.#reminder) skipFlourish();
    await this.#reminder;
    this.#rest();
    this.#current = snapshot;
    const suggested = this.#fetchSuggestion(snapshot);
    const isWatching = steps.every(({ by }) => by === null || frame.players[by].isBot);
    if (isWatching && helpOnOffer(snapshot, this.#client, settings()).takeBack)
      frame.offerHelp(this.#undoButton);
    for (const [index, step] of steps.entries()) {
      const isTakenBackFurther = step.verb === "take_back" && steps[index + 1]?.verb === step.verb;
      if (steps.length > MAX_STEPS_SHOWN || isTakenBackFurther) continue;
      // If a bot's choice arrives with its dice or card, those are still seen first.
      const isBots = step.by !== null && frame.players[step.by].isBot;
      if (isBots && steps[index - 1]?.by === null) await pause(BOT_CHOICE_PAUSE_MS);
      if (frame.hasLeft) return;
      await this.#showStep(step);
      if (recall("opening")?.id === snapshot.id)
        remember("opening", { id: snapshot.id, version: step.version });
    }
    if (frame.hasLeft) return;
    if (recall("opening")?.id === snapshot.id) remember("opening", null);
    this.#view = snapshot.view;
    this.#controller.board.draw(snapshot.view);
    if (snapshot.over) return this.#finish(snapshot);
    const tour = this.#controller.tours(snapshot).find((name) => frame.tutorial.takeLesson(name));
    if (tour) await this.#showTour(tour, snapshot);
    if (settings().hints && hasChoice(snapshot, this.#client)) await this.#loadHints();
    if (suggested) await Promise.race([suggested, pause(SUGGESTION_WAIT_MS)]);
    this.#offer(snapshot);
  }

  /**
   * The host may come back to an old table, and stay.
   * @param {Snapshot} snapshot
   */
  #goAlong({ moved_to: id, host }) {
    const isNews = id !== this.#movedTo;
    this.#movedTo = id;
    if (!id || !isNews) return;
    if (!host) followParty(this.#signal, this.#handle);
    else go(`table/${keep({ id, token: tokenFor(this.#handle) }, true)}`, { replace: true });
  }

  /**
   * Play goes on without it, if it cannot be fetched.
   * @param {string} name
   * @param {Snapshot} snapshot
   */
  #showTour(name, snapshot) {
    this.frame.follow(snapshot.view);
    this.frame.display();
    return orNotLoaded(this.#controller.showTour(name, snapshot)).catch((error) => {
      if (!(error instanceof NotLoaded)) throw error;
    });
  }

  /** @param {Snapshot} snapshot */
  #goalButton(snapshot) {
    const showAgain = async () => {
      this.#rest();
      this.frame.cover(null);
      this.#current = snapshot;
      this.#reminder = this.#showTour("goal", snapshot);
      await this.#reminder;
      this.#reminder = undefined;
      if (this.#current === snapshot) this.#offer(snapshot);
    };
    return button("round badged", t("table.goal"), showAgain, icon("cup"), icon("hmm"));
  }

  /**
   * In a first game, for the teaching hand. Without an answer it points at no choice.
   * @param {Snapshot} snapshot
   */
  #fetchSuggestion(snapshot) {
    const isWanted = this.frame.tutorial.isTeaching && hasChoice(snapshot, this.#client);
    if (!isWanted || this.#controller.mustHideAdvice?.(snapshot)) return null;
    return suggestion(this.#handle).then(
      ({ version, moves }) => {
        if (this.#current === snapshot && version === snapshot.version)
          this.#controller.suggest(moves);
      },
      () => {},
    );
  }

  /** @param {Step} step */
  async #showStep(step) {
    const { frame } = this;
    if (!this.#view) frame.follow(step.view);
    frame.announce(newsOf(this.#client, step, frame.names, this.#view));
    if (step.verb === "take_back") {
      play(SOUNDS.undo);
      this.#controller.board.draw(step.view);
    } else if (step.verb !== "resign") {
      await this.#controller.animate(step);
    }
    // The last view may hold secrets, which the finale reveals in its own time.
    if (!step.view.ending) frame.follow(step.view);
    this.#view = step.view;
  }

  /** @param {Snapshot} snapshot */
  #offer(snapshot) {
    const { frame } = this;
    frame.follow(snapshot.view);
    const help = helpOnOffer(snapshot, this.#client, settings());
    const turn = startingTurn(snapshot, this.#client);
    frame.offerHelp(
      turn !== null && this.#goalButton(snapshot),
      help.hint &&
        this.#hints?.hintButton(
          this.#handle,
          gameNamed(snapshot.game),
          snapshot,
          frame,
          this.#controller,
        ),
      help.takeBack && this.#undoButton,
    );

    const question = this.#controller.question?.(snapshot, () => this.#offer(snapshot));
    if (question) return void frame.offer(question);
    const goOn = () => this.#controller.offer(snapshot);
    if (turn === null) return goOn();
    play(SOUNDS.yourTurn);
    /** @param {TableAddition[]} additions */
    const beforeTurn = ([next, ...others]) =>
      next ? next.beforeTurn(frame, snapshot.view.turn, turn, () => beforeTurn(others)) : goOn();
    beforeTurn(this.#additions);
  }

  /** @param {Snapshot} snapshot */
  async #finish(snapshot) {
    const { frame } = this;
    frame.tutorial.finish(this.#controller.essentials);
    rememberLevel(snapshot);
    assign(frame.element, { "data-final": true });
    frame.offer({ prompt: { speech: message("table.over"), picture: icon("flag") } });
    frame.busy();
    const { showEnding } = await orNotLoaded(import("./ending.js"));
    const again = () => this.#againButton();
    await orNotLoaded(showEnding(this.#handle, snapshot, frame, this.#controller, again));
  }
}
