// The games that have a folder here. The browser leaves out any other that the server offers.

export const DRAWN_GAMES = ["throttle", "treasure"];
