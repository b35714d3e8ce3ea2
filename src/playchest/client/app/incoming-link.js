// What a link brings along: the owner key from the launcher, an invitation, or a teacher's settings.

import { allFeatures } from "./features.js";
import { loaded } from "./lazy-load.js";
import { holdOwnerKey } from "./tokens.js";
import { join } from "./transport.js";

/**
 * Takes it out of the address, so that it is not bookmarked or passed on.
 * @returns {Promise<HTMLElement | void>} A notice for the home screen.
 */
export async function receiveLink() {
  const [, kind, value] = location.hash.match(/^#(owner|join|settings)=(.*)$/) ?? [];
  if (!kind) return;
  // Until joining has worked the code stays in the address, so trying again or reloading retries.
  if (kind === "join") return history.replaceState(null, "", `#/table/${await join(value)}`);
  const features = kind === "settings" ? await allFeatures() : [];
  history.replaceState(null, "", "#/");
  const receive = features.find((feature) => feature.receiveSettings)?.receiveSettings;
  if (receive) return loaded(receive(value));
  if (kind === "owner" && /^[\w-]+$/.test(value)) holdOwnerKey(value);
}
