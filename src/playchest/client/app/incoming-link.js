// What a link brings along: the owner key from the launcher, an invitation, or a teacher's settings.

import { allFeatures } from "./features.js";
import { orNotLoaded } from "./lazy-load.js";
import { holdOwnerKey, isOwnInvitation } from "./tokens.js";
import { join } from "./transport.js";

/**
 * Takes it out of the address, so that it is not bookmarked or passed on.
 * @returns {Promise<HTMLElement | void>} A notice for the home screen.
 */
export async function receiveLink() {
  const [, kind, value] = location.hash.match(/^#(owner|join|settings|station)=(.*)$/) ?? [];
  if (!kind) return;
  // Until joining has worked the code stays in the address, so trying again or reloading retries.
  if (kind === "join" && !isOwnInvitation(value)) return joinBy(value);
  const features = kind === "owner" ? [] : await allFeatures();
  history.replaceState(null, "", "#/");
  const receive = features.map(({ links }) => links?.[kind]).find(Boolean);
  if (receive) return orNotLoaded(receive(value));
  if (kind === "owner" && /^[\w-]+$/.test(value)) holdOwnerKey(value);
}

/** @param {string} code */
export async function joinBy(code) {
  history.replaceState(null, "", `#/table/${await join(code)}`);
}
